#include "app/base/background.h"

#include <QThread>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace nq {

namespace {

void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // Here Qt's priorities do nothing, except the idle one, which starves on a busy machine.
    // Linux applies a nice value to the calling thread alone, and to the threads that it starts.
    setpriority(PRIO_PROCESS, 0, 19);
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

} // namespace

struct Worker::State {
    void serve(const std::stop_token& closing) {
        if (!isUrgent)
            yieldToTheWindow();
        std::unique_lock lock(mutex);
        while (wakeUp.wait(lock, closing, [this] { return waiting != nullptr; })) {
            std::function<void()> job = std::exchange(waiting, {});
            lock.unlock();
            std::exchange(job, {})();
            lock.lock();
        }
    }

    bool isUrgent = false;
    std::mutex mutex;
    std::condition_variable_any wakeUp;
    std::function<void()> waiting;
    /// Declared last, so that it ends before the other members are destroyed.
    std::jthread thread;
};

Worker::Worker(bool isUrgent) : state_(std::make_shared<State>()) {
    state_->isUrgent = isUrgent;
}

Worker::~Worker() = default;

void Worker::setNext(std::function<void()> job) {
    if (job && !state_->thread.joinable())
        state_->thread = std::jthread(
            [state = state_.get()](const std::stop_token& closing) { state->serve(closing); });
    const std::scoped_lock lock(state_->mutex);
    state_->waiting = std::move(job);
    state_->wakeUp.notify_one();
}

std::shared_ptr<void> TimeLimit::stopAfter(std::chrono::milliseconds time,
                                           std::stop_source source) {
    return std::make_shared<std::jthread>(
        [time, source = std::move(source)](const std::stop_token& ended) {
            std::mutex mutex;
            std::unique_lock lock(mutex);
            std::condition_variable_any().wait_for(lock, ended, time, [] { return false; });
            std::stop_source(source).request_stop();
        });
}

} // namespace nq
