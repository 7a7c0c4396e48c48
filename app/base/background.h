#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>

namespace nq {

/// Runs jobs in the background, one at a time: on a thread, or in a browser as a fiber. Destroying
/// it waits for the running job only where there are threads.
class Worker {
public:
    explicit Worker(bool isUrgent);
    ~Worker();
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    /// Takes the place of any job that is waiting; an empty one only removes that. Throws if the
    /// system refuses a thread.
    void setNext(std::function<void()> job);

private:
    struct State;
    std::shared_ptr<State> state_;
};

/// A stop token that fires when its time is up, or when an outer token does.
class TimeLimit {
public:
    explicit TimeLimit(std::chrono::milliseconds time, const std::stop_token& outer = {})
        : onOuterStop_(outer, Stopper{source_}), timer_(stopAfter(time, source_)) {}

    std::stop_token token() const { return source_.get_token(); }

private:
    struct Stopper {
        std::stop_source& source;
        void operator()() const { source.request_stop(); }
    };

    /// The timer runs for as long as the result is kept.
    static std::shared_ptr<void> stopAfter(std::chrono::milliseconds time, std::stop_source source);

    std::stop_source source_;
    std::stop_callback<Stopper> onOuterStop_;
    std::shared_ptr<void> timer_;
};

} // namespace nq
