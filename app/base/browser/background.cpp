#include "app/base/background.h"

#include "solver/browser/fiber.h"

#include <QTimer>

#include <utility>

namespace nq {

struct Worker::State {
    bool isUrgent = false;
    bool isRunning = false;
    std::function<void()> waiting;
};

Worker::Worker(bool isUrgent) : state_(std::make_shared<State>(State{isUrgent})) {}

Worker::~Worker() {
    state_->waiting = {};
}

void Worker::setNext(std::function<void()> job) {
    state_->waiting = std::move(job);
    if (!state_->waiting || std::exchange(state_->isRunning, true))
        return;
    fiber::start(
        [state = state_] {
            while (state->waiting)
                std::exchange(state->waiting, {})();
            state->isRunning = false;
        },
        state_->isUrgent);
}

std::shared_ptr<void> TimeLimit::stopAfter(std::chrono::milliseconds time,
                                           std::stop_source source) {
    auto timer = std::make_shared<QTimer>();
    timer->callOnTimeout([source]() mutable { source.request_stop(); });
    timer->start(time);
    return timer;
}

} // namespace nq
