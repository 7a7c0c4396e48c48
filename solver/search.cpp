#include "solver/search.h"

namespace nq {

LocalSearch::LocalSearch(const Problem& problem)
    : rules_(problem), board_(problem.n, problem.seed) {
    step_.node = rules_.root();
    step_.tally.steps = 1;
}

void LocalSearch::next() {
    ++step_.tally.steps;
    step_.square = {};
    step_.from = none;
    if (board_.solved()) {
        step_.kind = Kind::Solution;
        ++step_.tally.solutions;
        return;
    }
    if (board_.gaveUp()) {
        step_.kind = Kind::Done;
        return;
    }

    const MinConflicts::Move move = board_.move();
    step_.kind = Kind::Move;
    step_.square = move.to;
    step_.from = move.from;
    step_.conflicts = board_.conflicts();
    step_.restarts = board_.restarts();
    step_.tally = step_.tally + Tally{.tries = 1, .placements = 1, .checks = move.checks};

    step_.node = rules_.root();
    for (int row = 0; row < rules_.problem().n && board_.columns()[row] != none; ++row)
        rules_.place(step_.node, {row, board_.columns()[row]});
}

bool endsRun(const Step& step, Mode mode) {
    return step.kind == Kind::Done || (step.kind == Kind::Solution && mode == Mode::First);
}

Search::Search(const Problem& problem) : search_(TreeSearch(problem)), mode_(problem.mode) {
    if (problem.strategy != Strategy::MinConflicts)
        return;
    if (problem.variant == Variant::Textbook)
        search_ = TextbookRepair(problem);
    else
        search_ = LocalSearch(problem);
}

} // namespace nq
