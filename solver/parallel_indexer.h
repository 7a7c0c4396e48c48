#pragma once

#include "solver/index.h"
#include "solver/threads.h"

#include <limits>
#include <list>

namespace nq {

inline constexpr Count noLimit = std::numeric_limits<Count>::max();
/// The furthest that a person can ask to go: beyond any step that can be reached, and far from
/// overflow.
inline constexpr Count largestStep = Count{1} << 62;

/// How much of a run is measured: the tally at the last step that is cheap to reach.
struct Extent {
    Tally tally;
    bool complete = false;

    bool operator==(const Extent&) const = default;
};

/// Measures a run from its start to its end on any number of threads, filling its index.
///
/// A scout runs ahead through the top of the tree and cuts it into jobs of a few milliseconds. The
/// front follows, adding up finished jobs in order, so what is known is always a prefix of the run.
class ParallelIndexer {
public:
    /// Called by one thread at a time, whenever the extent has grown.
    using Listener = std::function<void(const Extent&)>;

    /// The index must outlive it.
    explicit ParallelIndexer(Index& index);

    /// Lends the calling thread until no job is left or it is stopped. A later call carries on.
    void work(const std::stop_token& stop, const Listener& listener);
    /// Works on several threads until the run is measured, or until `enough` returns true.
    Extent run(int threads, const std::function<bool(const Extent&)>& enough = {},
               const std::stop_token& stop = {});

private:
    struct Job {
        enum class State : std::uint8_t { Waiting, Running, Measured, HoldsEnd };

        Search start;
        State state = State::Waiting;
        Tally size;
    };

    Job* claimJob();
    void measureJob(Job& job, std::unique_lock<std::mutex>& lock, const std::stop_token& stop);
    bool isJob(const Step& step) const;
    void advanceFront();
    Extent extent() const { return {front_.step().tally, front_.finished()}; }

    Index& index_;
    std::mutex mutex_;
    Search scout_;
    Search front_;
    std::list<Job> jobs_;
    /// Ends the jobs that lie past the last step of a first-solution run.
    std::stop_source over_;
};

} // namespace nq
