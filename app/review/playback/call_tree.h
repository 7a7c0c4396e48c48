#pragma once

#include "app/review/run_analysis.h"

namespace nq {

/// The calls of a recording's recursive functions, without their helpers. With no recursion, it has
/// every call. The recording must outlive it.
class CallTree {
public:
    struct Node {
        /// `none` for a root that stands for the whole program.
        int frame = none;
        int parent = none;
        /// -1 for the root.
        int level = -1;
        /// With the nodes below it, which follow it.
        int size = 1;
        /// The last event of this call, or of a call below it.
        int lastEvent = 0;
    };

    explicit CallTree(const RunAnalysis& analysis);

    /// Parents come before their children.
    const std::vector<Node>& nodes() const { return nodes_; }
    int levels() const { return levels_; }
    /// The node that an event is of, or in whose helper it is; `none` if it is outside the tree.
    int nodeAt(int event) const { return nodeOfFrame_[recording_.events[event].frame]; }
    /// False for a root that only starts the recursion.
    bool isRecursive(int node) const { return node > 0 || isRootRecursive_; }
    /// The first call of a recursive function; `none` if no function is called.
    int firstCall() const { return isRootRecursive_ ? 0 : nodes_.size() > 1 ? 1 : none; }
    /// The event at which it begins, with its arguments.
    int startOf(int node) const {
        return nodes_[node].frame == none ? 0 : recording_.frames[nodes_[node].frame].firstEvent;
    }
    /// Null if it has returned nothing.
    const Value* resultOf(int node) const;

private:
    /// The innermost frame from which all of these are called.
    int commonCaller(const std::vector<int>& frames) const;

    const Recording& recording_;
    std::vector<Node> nodes_;
    std::vector<int> nodeOfFrame_;
    int levels_ = 1;
    bool isRootRecursive_ = false;
};

} // namespace nq
