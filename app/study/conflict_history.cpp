#include "app/study/conflict_history.h"

namespace nq {

std::vector<int> conflictsOf(const Problem& problem) {
    std::vector<int> conflicts{0};
    for (Search search(problem); !search.finished();) {
        search.next();
        conflicts.push_back(search.step().conflicts);
    }
    return conflicts;
}

ConflictHistory::ConflictHistory(const Timeline& timeline) {
    connect(&timeline, &Timeline::runStarted, this,
            [this, &timeline] { compute(timeline.problem()); });
}

void ConflictHistory::compute(const Problem& problem) {
    channel_.cancel();
    conflicts_.clear();
    emit changed();
    if (applies(problem, Feature::Tree))
        return;
    channel_.post([problem](Task&) { return conflictsOf(problem); },
                  [this](std::vector<int> conflicts) {
                      conflicts_ = std::move(conflicts);
                      emit changed();
                  });
}

} // namespace nq
