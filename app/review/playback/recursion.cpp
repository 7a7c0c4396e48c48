#include "app/review/playback/recursion.h"

namespace nq {

namespace {

/// Copies the part of a tree that a focus needs, however many calls the whole has.
struct TreeExcerpt {
    /// The limits on the siblings at each side of the focus, and on all nodes.
    static constexpr std::size_t mostSiblings = 30;
    static constexpr std::size_t mostNodes = 700;

    Count solutionsBefore(int event) const {
        const auto& items = recursion.results.items;
        return std::ranges::lower_bound(items, event, {}, &StoredResults::Item::event) -
               items.begin();
    }

    Branch branchOf(int node) const {
        const Recording& recording = recursion.recording;
        const CallTree::Node& call = recursion.tree.nodes()[node];
        const int start = recursion.tree.startOf(node);
        Branch branch{.level = call.level,
                      .firstStep = node == 0 ? 1 : stepOf(start + 1),
                      .solutionsBefore = solutionsBefore(start)};
        const bool hasReturned = call.frame != none && recording.hasReturned(call.frame);
        // An exception, or a generator that is dropped, ends a call with no step of its own.
        branch.complete =
            hasReturned || (node > 0 && call.lastEvent + 1 < std::ssize(recording.events));
        const Count last = stepOf(call.lastEvent) + (branch.complete && !hasReturned ? 1 : 0);
        branch.below = {.steps = last - branch.firstStep - (branch.complete ? 1 : 0),
                        .placements = call.size - 1,
                        .solutions = solutionsBefore(call.lastEvent + 1) - branch.solutionsBefore};
        return branch;
    }

    void add(int node, int parent) {
        Branch branch = branchOf(node);
        branch.opened = focus.holds(branch) ||
                        (focus.needsChildren(branch) && tree.branches.size() < mostNodes);
        const int self = tree.add(branch, recursion.labels.of(node), parent);
        if (recursion.tree.nodes()[node].frame != none)
            tree.labels[self].firstStepOfCall = stepOf(recursion.tree.startOf(node) + 1);
        if (!branch.opened)
            return;
        const std::vector<CallTree::Node>& nodes = recursion.tree.nodes();
        std::vector<int> children;
        for (int child = node + 1; child < node + nodes[node].size; child += nodes[child].size)
            children.push_back(child);
        const auto centre = static_cast<std::size_t>(
            std::ranges::upper_bound(
                children, focus.centre(), {},
                [this](int child) { return stepOf(recursion.tree.startOf(child) + 1); }) -
            children.begin());
        const std::size_t near = tree.branches.size() < mostNodes ? mostSiblings : 3;
        for (std::size_t child = 0; child < children.size(); ++child) {
            if (child + near < centre || child > centre + near)
                tree.merge(branchOf(children[child]), 1, self);
            else
                add(children[child], self);
        }
    }

    const Recursion& recursion;
    const TreeFocus& focus;
    const std::function<Count(int)>& stepOf;
    LabelledTree tree;
};

} // namespace

Recursion::Recursion(const RunAnalysis& analysis)
    : recording(*analysis.recording), tables(analysis), tree(analysis),
      results(StoredResults::in(analysis, tree)), grid(GridReading::of(analysis, tree, tables)),
      labels(recording, tree, results, grid) {}

LabelledTree Recursion::labelledTree(const TreeFocus& focus,
                                     const std::function<Count(int)>& stepOf) const {
    TreeExcerpt excerpt{*this, focus, stepOf, labels.emptyTree()};
    excerpt.add(0, none);
    return std::move(excerpt.tree);
}

} // namespace nq
