#include "app/base/failure.h"

#include "solver/threads.h"

#include <system_error>

namespace nq {

QString failureOf(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const Failure& failure) {
        return failure.message();
    } catch (const std::bad_alloc&) {
        return tr("There is not enough memory for this.");
    } catch (const std::system_error&) {
        return tr("The system refuses another thread.");
    }
}

void throwIfStopped(const std::stop_token& stop) {
    if (mustStop(stop))
        throw Failure(tr("Stopped."));
}

} // namespace nq
