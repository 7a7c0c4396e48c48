#pragma once

#include <QList>

#include <csignal>
#include <optional>

namespace nq {

/// A supervisor's child and all that it has started. Confined, none of them can leave the group.
class ProcessGroup {
public:
    struct Usage {
        qint64 workedMs = 0;
        qint64 memory = 0;
        /// The files that have been deleted, and take up room because they are still in use.
        qint64 unlinkedBytes = 0;
        int threads = 0;
        bool isAwake = false;
    };

    explicit ProcessGroup(pid_t first) : first_(first) {}

    pid_t id() const { return first_; }
    /// `member` is the id of a process or a thread.
    bool contains(pid_t member) const;
    Usage usage() const;
    /// Collects the orphans that have ended. Tells how the first process ended, if it has.
    std::optional<siginfo_t> reap() const;
    /// Kills them all, and waits until they are gone.
    void end() const;

private:
    pid_t first_;
};

} // namespace nq
