#pragma once

#include "app/base/files.h"
#include "app/lecture/saved_run.h"

#include <QtGlobal>

#include <variant>

namespace nq {

/// What the command line asks of the window.
struct WindowRequest {
    /// With no run, link or problem, the window opens where it was left.
    std::optional<SavedRun> run;
    /// The file that the run came from.
    FileVersion file;
    QString link;
    /// A program, a notebook or a class's download.
    QString work;
    /// To watch, at that step.
    std::optional<Problem> problem;
    Count step = 1;
    bool play = false;
};

/// Runs a subcommand and gives its exit code, or else says how to open the window. It needs no
/// display, and no application object may exist.
std::variant<int, WindowRequest> runCommandLine(int argc, char** argv);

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
