#include "solver/threads.h"

#include <algorithm>
#include <mutex>
#include <thread>
#include <vector>

namespace nq {

int coreCount() {
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

bool mustStop(const std::stop_token& stop) {
    return stop.stop_requested();
}

void runOnThreads(int threads, std::stop_source& quit, const std::function<void()>& work) {
    std::mutex mutex;
    std::exception_ptr firstFailure;
    const auto guarded = [&] {
        try {
            work();
        } catch (...) {
            quit.request_stop();
            const std::scoped_lock lock(mutex);
            if (!firstFailure)
                firstFailure = std::current_exception();
        }
    };
    std::vector<std::jthread> helpers;
    try {
        for (int i = 1; i < threads; ++i)
            helpers.emplace_back(guarded);
    } catch (const std::exception&) {
        // The threads that did start share the work.
    }
    guarded();
    helpers.clear();
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

} // namespace nq
