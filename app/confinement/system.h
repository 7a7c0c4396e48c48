// All of confinement that differs between systems. Linux and the browser have a folder each, and
// the rest one file.
#pragma once

#include "app/confinement/child.h"

#include <memory>

namespace nq {

/// A Child under way. Destroying this ends it, and waits until it is gone.
class RunningChild {
public:
    /// The files of its standard streams.
    struct Streams {
        QString input, output, errors;
    };

    /// Throws Failure.
    RunningChild(const Child& child, const ScratchFolder& scratch, const Streams& streams);
    RunningChild(const RunningChild&) = delete;
    RunningChild& operator=(const RunningChild&) = delete;
    ~RunningChild();

    /// Waits a moment, and notes what has happened. False once it has ended. Throws Failure.
    bool poll();

    Child::Outcome outcome;
    /// The processor time of all its processes, and the time in which none of them wanted any.
    std::chrono::milliseconds working{}, waiting{};

private:
    struct Process;
    std::unique_ptr<Process> process_;
};

/// Why this system cannot confine a process; empty if it can.
QString whyNoConfinement();

/// Sees to it that the folder goes even if this process is killed. Let go of the result only once
/// the folder has been removed.
std::shared_ptr<void> guardAgainstLeaving(const QString& folder);
void removeFolder(const QString& folder);

/// Confinement starts helpers, which are further copies of this program. So `main` begins with
/// this call, which in a helper never returns.
void serveIfHelper(int argc, char** argv);

} // namespace nq
