#include "solver/browser/fiber.h"

#include <emscripten.h>

#include <memory>
#include <utility>

extern "C" {
void nq_start_fiber(void (*run)(void*), void* fiber, void* stackTop, bool isUrgent);
void nq_suspend(int milliseconds, bool isUrgent);
}

namespace nq::fiber {

namespace {

/// Short enough for two turns and a frame's own work to fit into one frame.
constexpr double turnMilliseconds = 4;
constexpr std::size_t stackBytes = 1 << 20;

struct Fiber {
    std::function<void()> work;
    bool isUrgent = false;
    alignas(16) std::byte stack[stackBytes];
};

Fiber* running = nullptr;
double turnEnds = 0;
/// A fiber cannot free the stack that it stands on, so the next to end does.
std::unique_ptr<Fiber> ended;

void beginTurn(Fiber* fiber) {
    running = fiber;
    turnEnds = emscripten_get_now() + turnMilliseconds;
}

void run(void* argument) {
    auto* fiber = static_cast<Fiber*>(argument);
    beginTurn(fiber);
    std::exchange(fiber->work, {})();
    running = nullptr;
    ended.reset(fiber);
}

} // namespace

void start(std::function<void()> work, bool isUrgent) {
    auto* fiber = new Fiber;
    fiber->work = std::move(work);
    fiber->isUrgent = isUrgent;
    nq_start_fiber(run, fiber, std::end(fiber->stack), isUrgent);
}

void wait(std::chrono::milliseconds time) {
    if (Fiber* fiber = std::exchange(running, nullptr)) {
        nq_suspend(static_cast<int>(time.count()), fiber->isUrgent);
        beginTurn(fiber);
    }
}

void giveWay() {
    if (running != nullptr && emscripten_get_now() > turnEnds)
        wait({});
}

} // namespace nq::fiber
