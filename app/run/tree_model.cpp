#include "app/run/tree_model.h"

namespace nq {

int treeLevels(const Trace& trace) {
    return std::max(1, static_cast<int>(trace.levels.size()));
}

TreeModel::TreeModel(Timeline& timeline) : timeline_(timeline) {
    connect(&timeline, &Timeline::runReplaced, this, [this] {
        channel_.cancel();
        tree_ = std::make_shared<TreeOutline>();
    });
    connect(&timeline, &Timeline::runStarted, this, &TreeModel::changed);
}

void TreeModel::request(Count limit, std::function<bool(const Branch&)> open) {
    if (!timeline_.trace()->hasTree)
        return;
    channel_.post(
        [trace = timeline_.trace(), limit, open = std::move(open)](Job& job) {
            return std::make_shared<const TreeOutline>(trace->outline(limit, open, job.stop()));
        },
        [this](std::shared_ptr<const TreeOutline> tree) {
            tree_ = std::move(tree);
            emit changed();
        });
}

} // namespace nq
