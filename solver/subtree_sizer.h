#pragma once

#include "solver/rules.h"

namespace nq {

/// Sizes the subtrees of a run with the kernel that suits its rules, without stepping through them.
class SubtreeSizer {
public:
    explicit SubtreeSizer(const Rules& rules);

    /// False if a subtree has no size of its own.
    bool works() const { return rules_.subtreesAreIndependent(); }
    /// A guess at how long the work below a node takes to measure, in the time that the kernel
    /// takes over one placement of plain backtracking.
    double effortBelow(const Node& node, int probes) const;
    /// Nothing if that would take more than a millisecond or so.
    std::optional<Tally> sizeBelow(const Node& node) const;
    /// A subtree of so many steps takes about a tenth of a millisecond.
    Count stepsWorthKeeping() const;

private:
    /// The node with its sets, as a search that tests would have it. Nothing if two queens clash.
    std::optional<Node> tested(const Node& node) const;
    Tally ofBruteForce(const Node& node, Count solutions) const;

    Rules rules_;
    /// The search that the kernel makes. For brute force, that is only to count the solutions.
    Rules kernelRules_;
    Count effortPerPlacement_;
};

} // namespace nq
