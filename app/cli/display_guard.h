#pragma once

#include <QtGlobal>

namespace nq {

/// Qt aborts when it finds no display or no plugin for it. While this object lives, that is one
/// clear line and exit 2.
class DisplayGuard {
public:
    DisplayGuard();
    DisplayGuard(const DisplayGuard&) = delete;
    DisplayGuard& operator=(const DisplayGuard&) = delete;
    ~DisplayGuard();

private:
    QtMessageHandler previous_;
};

} // namespace nq
