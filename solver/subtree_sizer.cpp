#include "solver/subtree_sizer.h"

#include "solver/estimate.h"
#include "solver/kernels/measure.h"

#include <cmath>

namespace nq {
namespace {

constexpr Count effortWorthKeeping = 64'000;
// The kernel gets subtrees that look this small, and gives up on those that prove far larger.
constexpr double effortOfSmallSubtree = 400'000;
constexpr Count effortBudget = 3'000'000;
constexpr int rowsThatAreUsuallySmall = 10;

Problem searchedByKernel(Problem problem) {
    if (problem.strategy == Strategy::BruteForce)
        problem.strategy = Strategy::Backtracking;
    return problem;
}

Lookahead lookaheadOf(Strategy strategy) {
    return strategy == Strategy::FewestOptions    ? Lookahead::FewestOptions
           : strategy == Strategy::ArcConsistency ? Lookahead::ArcConsistency
                                                  : Lookahead::ForwardChecking;
}

} // namespace

SubtreeSizer::SubtreeSizer(const Rules& rules)
    : rules_(rules), kernelRules_(searchedByKernel(rules.problem())),
      effortPerPlacement_(rules.seeksPartners() ? 40
                          : rules.looksAhead()  ? 4
                                                : 1) {}

double SubtreeSizer::effortBelow(const Node& node, int probes) const {
    const std::optional<Node> from = tested(node);
    return from ? estimateBelow(kernelRules_, *from, probes).placements *
                      static_cast<double>(effortPerPlacement_)
                : 0;
}

std::optional<Tally> SubtreeSizer::sizeBelow(const Node& node) const {
    if (!works() || (std::popcount(node.emptyRows) > rowsThatAreUsuallySmall &&
                     effortBelow(node, 4) > effortOfSmallSubtree))
        return std::nullopt;
    const std::optional<Node> from = tested(node);
    if (!from)
        return ofBruteForce(node, 0);

    const OpenRows rows = kernelRules_.openRows(*from);
    const Count budget = effortBudget / effortPerPlacement_;
    const std::optional<SubtreeCounts> counts =
        rules_.looksAhead()
            ? measureAhead(rows, budget, lookaheadOf(rules_.problem().strategy))
            : measureRows(rows, budget,
                          {kernelRules_.tests(Line::Falling), kernelRules_.tests(Line::Rising)});
    if (!counts)
        return std::nullopt;

    // Every queen placed is also removed.
    const auto [placements, solutions, wipeouts, checks] = *counts;
    if (rules_.testsLast())
        return ofBruteForce(node, solutions);
    if (rules_.looksAhead())
        return Tally{2 * placements + wipeouts + solutions, placements, placements, solutions,
                     checks};
    // Every node but a full board tries n squares.
    const Count tries = rules_.problem().n * (placements + 1 - solutions);
    return Tally{tries + placements + solutions, tries, placements, solutions, tries};
}

Count SubtreeSizer::stepsWorthKeeping() const {
    const int n = rules_.problem().n;
    // Brute force makes a little over three steps for each full board.
    if (rules_.testsLast())
        return std::llround(4 * std::pow(n, rowsThatAreUsuallySmall + 1));
    return effortWorthKeeping / effortPerPlacement_ * (rules_.looksAhead() ? 3 : n);
}

std::optional<Node> SubtreeSizer::tested(const Node& node) const {
    if (!rules_.testsLast())
        return node;
    Node withSets = node;
    for (int row = 0; row < node.queens.size(); ++row) {
        if (node.queens[row] == none)
            continue;
        if (has(withSets.sets.taken(row), node.queens[row]))
            return std::nullopt;
        withSets.sets.add({row, node.queens[row]});
    }
    return withSets;
}

Tally SubtreeSizer::ofBruteForce(const Node& node, Count solutions) const {
    Count boards = 1;
    Count placements = 0;
    for (Mask rows = node.emptyRows; rows != 0;)
        placements += boards *= std::popcount(rules_.free(node, takeLowest(rows)));
    return {2 * placements + boards, placements, placements, solutions, placements};
}

} // namespace nq
