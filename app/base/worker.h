#pragma once

#include <functional>
#include <memory>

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

} // namespace nq
