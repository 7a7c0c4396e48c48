#include "solver/threads.h"

#include "solver/browser/fiber.h"

namespace nq {

int coreCount() {
    return 1;
}

void runOnThreads(int, std::stop_source&, const std::function<void()>& work) {
    work();
}

bool mustStop(const std::stop_token& stop) {
    fiber::giveWay();
    return stop.stop_requested();
}

} // namespace nq
