#pragma once

#include <QtGlobal>

namespace nq {

/// As it starts, Qt warns of locales and aborts when it finds no display or no plugin for it. While
/// this object lives, the warnings are dropped, and an abort is one clear line and exit 2.
class StartupGuard {
public:
    StartupGuard();
    StartupGuard(const StartupGuard&) = delete;
    StartupGuard& operator=(const StartupGuard&) = delete;
    ~StartupGuard();

private:
    QtMessageHandler previous_;
};

} // namespace nq
