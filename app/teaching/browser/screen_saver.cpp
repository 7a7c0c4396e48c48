#include "app/base/browser/page.h"
#include "app/teaching/screens.h"

namespace nq {

std::shared_ptr<void> keepScreenAwake() {
    page::call("keepAwake");
    return {nullptr, [](void*) { page::call("letSleep"); }};
}

} // namespace nq
