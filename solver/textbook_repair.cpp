#include "solver/textbook_repair.h"

#include "solver/lookahead.h"
#include "solver/min_conflicts.h"

namespace nq {
namespace {

/// One of the numbers in a set.
int anyOf(Mask choices, Random& random) {
    for (int skipped = random.below(std::popcount(choices)); skipped > 0; --skipped)
        takeLowest(choices);
    return lowest(choices);
}

} // namespace

TextbookRepair::TextbookRepair(const Problem& problem) : rules_(problem), random_(problem.seed) {
    step_.node = rules_.root();
    step_.tally.steps = 1;
}

void TextbookRepair::next() {
    ++step_.tally.steps;
    if (step_.kind == Kind::Score)
        return moveToBest();
    step_.square = {};
    step_.from = none;
    if (step_.kind == Kind::Start) {
        scatter();
    } else if (step_.conflicts == 0) {
        step_.kind = Kind::Solution;
        ++step_.tally.solutions;
    } else if (repairs_ < patience(rules_.problem().n)) {
        scoreRow();
    } else if (step_.restarts < MinConflicts::maxRestarts) {
        ++step_.restarts;
        scatter();
    } else {
        step_.kind = Kind::Done;
    }
}

void TextbookRepair::scatter() {
    const int n = rules_.problem().n;
    Queens queens(n);
    for (int row = 0; row < n; ++row)
        queens.put({row, random_.below(n)});
    step_.kind = Kind::Scatter;
    step_.tally = step_.tally + Tally{.tries = n, .placements = n};
    repairs_ = 0;
    show(queens);
}

void TextbookRepair::scoreRow() {
    const int row = anyOf(attackedRows(step_.node.queens), random_);
    step_.kind = Kind::Score;
    step_.square = {row, step_.node.queens[row]};
    step_.tally.checks += rules_.problem().n;
    ++repairs_;
}

void TextbookRepair::moveToBest() {
    Queens queens = step_.node.queens;
    step_.kind = Kind::Move;
    step_.from = step_.square.col;
    step_.square.col = anyOf(leastAttacked(queens, step_.square.row), random_);
    step_.tally = step_.tally + Tally{.tries = 1, .placements = 1};
    queens.put(step_.square);
    show(queens);
}

void TextbookRepair::show(const Queens& queens) {
    step_.node = rules_.root();
    for (const Square queen : queens.squares())
        rules_.place(step_.node, queen);
    step_.conflicts = static_cast<int>(clashes(SquareSet(queens)).size());
}

} // namespace nq
