#include "app/study/tree_model.h"

namespace nq {

int treeLevels(const Problem& problem) {
    return std::max(1, problem.n - problem.pinned.size());
}

TreeModel::TreeModel(Timeline& timeline) : timeline_(timeline) {
    connect(&timeline, &Timeline::runStarted, this, &TreeModel::reset);
}

void TreeModel::request(Count limit, std::function<bool(const Branch&)> open) {
    if (!applies(timeline_.problem(), Feature::Tree))
        return;
    channel_.post(
        [index = timeline_.index(), limit, open = std::move(open)](Task& task) {
            return std::make_shared<const Outline>(outline(*index, limit, open, task.stop()));
        },
        [this](std::shared_ptr<const Outline> tree) {
            tree_ = std::move(tree);
            emit changed();
        });
}

void TreeModel::reset() {
    channel_.cancel();
    tree_ = std::make_shared<Outline>();
    emit changed();
}

} // namespace nq
