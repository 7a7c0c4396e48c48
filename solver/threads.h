// How long work shares the machine. The desktop has threads; in a browser, work takes turns.
#pragma once

#include <functional>
#include <stop_token>

namespace nq {

int coreCount();

/// Runs `work` on the calling thread and on as many more, up to `threads` in all, as the system
/// grants. If one of them throws, `quit` is set, and the exception comes out once all have ended.
void runOnThreads(int threads, std::stop_source& quit, const std::function<void()>& work);

/// Long work asks this every millisecond or so. Where there are no threads, the window and other
/// work have their turns meanwhile.
bool mustStop(const std::stop_token& stop);

} // namespace nq
