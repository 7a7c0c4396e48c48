#include "solver/goal.h"

#include <algorithm>

namespace nq {
namespace {

Goal countReaches(Count Tally::*counter, Count number) {
    return {[=](const Step& step) { return step.tally.*counter >= number; },
            [=](const Step& step, const Tally& size) {
                return step.tally.*counter + size.*counter >= number;
            }};
}

bool isStillFree(const Rules& rules, const Node& node, Square square) {
    return has(node.emptyRows, square.row) && has(rules.free(node, square.row), square.col);
}

/// A search that abandons every branch as soon as it attacks the square.
bool leadsTo(const Rules& rules, const Node& node, Square square) {
    if (!isStillFree(rules, node, square) || rules.wipedOutRow(node) != none)
        return false;
    const int row = rules.nextRow(node);
    for (Mask free = rules.free(node, row); free != 0;) {
        if (row == square.row || leadsTo(rules, rules.child(node, {row, takeLowest(free)}), square))
            return true;
    }
    return false;
}

} // namespace

Goal Goal::step(Count number) {
    return countReaches(&Tally::steps, number);
}

Goal Goal::solution(Count number) {
    return countReaches(&Tally::solutions, number);
}

Goal Goal::placement(Count number) {
    return countReaches(&Tally::placements, number);
}

Goal Goal::anySolution() {
    return {[](const Step& step) { return step.kind == Kind::Solution; },
            [](const Step&, const Tally& size) { return size.solutions > 0; }};
}

Goal Goal::board(const Queens& solution) {
    return {[=](const Step& step) {
                return step.kind == Kind::Solution && step.node.queens == solution;
            },
            [=](const Step& step, const Tally&) { return solution.includes(step.node.queens); }};
}

Goal Goal::queenOn(const SquareSet& squares, const Problem& problem) {
    const auto marked = [=](Square square) { return squares.contains(square); };
    const auto reached = [=](const Step& step) {
        return step.kind == Kind::Scatter ? std::ranges::any_of(step.node.queens.squares(), marked)
                                          : (step.kind == Kind::Place || step.kind == Kind::Move) &&
                                                step.square.col != step.from && marked(step.square);
    };
    const auto mayLieBelow = [rules = Rules(problem), list = squares.squares()](const Step& step,
                                                                                const Tally& size) {
        // The pruned search cannot be interrupted, so larger subtrees are entered on suspicion.
        const bool small = size.placements < (rules.looksAhead() ? 50'000 : 1'000'000);
        return std::ranges::any_of(list, [&](Square square) {
            return small ? leadsTo(rules, step.node, square)
                         : isStillFree(rules, step.node, square);
        });
    };
    return {reached, mayLieBelow};
}

Goal Goal::nothing() {
    return {[](const Step&) { return false; }, [](const Step&, const Tally&) { return false; }};
}

} // namespace nq
