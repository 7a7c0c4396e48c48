#pragma once

#include <functional>
#include <stop_token>

namespace nq {

/// Runs `work` on the calling thread and on as many more, up to `threads` in all, as the system
/// grants. If one of them throws, `quit` is set, and the exception comes out once all have ended.
void runOnThreads(int threads, std::stop_source& quit, const std::function<void()>& work);

} // namespace nq
