#pragma once

#include "app/playback/timeline.h"

namespace nq {

/// The attacking pairs at each step of a local search, from the first.
std::vector<int> conflictsOf(const Problem& problem);

/// Those of a timeline's run, computed in the background. Empty for a run that has a tree.
class ConflictHistory : public QObject {
    Q_OBJECT

public:
    explicit ConflictHistory(const Timeline& timeline);

    const std::vector<int>& conflicts() const { return conflicts_; }

signals:
    void changed();

private:
    void compute(const Problem& problem);

    std::vector<int> conflicts_;
    Channel channel_{Channel::Priority::Low};
};

} // namespace nq
