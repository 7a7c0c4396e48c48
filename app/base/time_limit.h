#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

namespace nq {

/// A stop token that fires when its time is up, or when an outer token does.
class TimeLimit {
public:
    explicit TimeLimit(std::chrono::milliseconds time, const std::stop_token& outer = {})
        : onOuterStop_(outer, Stopper{source_}), timer_([this, time](const std::stop_token& ended) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(lock, ended, time, [] { return false; });
              source_.request_stop();
          }) {}

    std::stop_token token() const { return source_.get_token(); }

private:
    struct Stopper {
        std::stop_source& source;
        void operator()() const { source.request_stop(); }
    };

    std::stop_source source_;
    std::stop_callback<Stopper> onOuterStop_;
    std::jthread timer_;
};

} // namespace nq
