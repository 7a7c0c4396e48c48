#pragma once

#include "app/base/file_version.h"
#include "app/lecture/saved_run.h"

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

} // namespace nq
