#pragma once

#include "app/run/timeline.h"
#include "solver/tree_outline.h"

namespace nq {

/// Runs with up to this many placements are drawn whole, and as nodes unless asked otherwise.
inline constexpr Count placementsOfSmallRun = 200;

/// The number of queens that a search places for one solution.
int treeLevels(const Trace& trace);

/// The part of a timeline's search tree that one view wants to see, fetched from the worker.
class TreeModel : public QObject {
    Q_OBJECT

public:
    explicit TreeModel(Timeline& timeline);

    /// Empty until the run's first answer has arrived.
    const TreeOutline& tree() const { return *tree_; }
    /// For a worker to read.
    std::shared_ptr<const TreeOutline> sharedTree() const { return tree_; }
    /// `open` is called on the worker thread.
    void request(Count limit, std::function<bool(const Branch&)> open);
    bool busy() const { return channel_.busy(); }

signals:
    void changed();

private:
    Timeline& timeline_;
    std::shared_ptr<const TreeOutline> tree_ = std::make_shared<TreeOutline>();
    Channel channel_{Channel::Priority::Low};
};

} // namespace nq
