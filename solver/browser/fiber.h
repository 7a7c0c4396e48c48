// Work with a stack of its own, which shares the page's one thread. web/fibers.js takes the turns.
#pragma once

#include <chrono>
#include <functional>

namespace nq::fiber {

/// The work begins at a later turn, and must not throw.
void start(std::function<void()> work, bool isUrgent);
/// Lets the page and other fibers run, for at least so long. Outside a fiber it does nothing.
void wait(std::chrono::milliseconds time);
/// Lets the page and other fibers run, if this fiber's turn is over.
void giveWay();

} // namespace nq::fiber
