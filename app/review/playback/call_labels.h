#pragma once

#include "app/review/playback/grid_reading.h"
#include "app/review/playback/stored_results.h"
#include "app/run/labelled_tree.h"

#include <unordered_map>

namespace nq {

/// What is written on a recording's tree. A node shows the cell that its call goes to, or else the
/// path that has been built, or else the arguments that vary. What it is made from must outlive it.
class CallLabels {
public:
    CallLabels(const Recording& recording, const CallTree& tree, const StoredResults& results,
               const std::optional<GridReading>& grid);

    NodeLabel of(int node) const;
    /// A tree with no nodes yet, and with all that holds for the whole run.
    LabelledTree emptyTree() const;

private:
    /// A list or a text that grows from a call to its children. With a length, only that many items
    /// of it count, as in a C array or a list whose items are swapped.
    struct Path {
        int name = none;
        int length = none;
    };

    /// The nodes whose parents are calls of the same function.
    std::vector<int> sampleOfChildren() const;
    void findPath(const std::vector<int>& sample, const std::vector<int>& varying);
    void findRepeats();
    std::optional<Value> pathAt(const Path& path, int node) const;
    /// How many items `child` adds to `parent`; `none` if it does not begin with them.
    int growthOf(const Value& parent, const Value& child) const;
    /// The arguments that are not the same in all calls, as "2,3" or as "i=2 j=3".
    QString argumentsOf(int node, bool onlyChanged) const;
    void describeChoice(NodeLabel& label, int node) const;

    const Recording& recording_;
    const CallTree& tree_;
    const StoredResults& results_;
    const std::optional<GridReading>& grid_;
    std::optional<Path> path_;
    /// Places in the recording's names.
    std::vector<int> arguments_;
    bool showsCells_ = false;
    bool hasResults_ = false;
    /// By node.
    std::vector<NodeLabel::Note> notes_;
    /// By node, its first place among the results.
    std::unordered_map<int, int> firstResult_;
};

} // namespace nq
