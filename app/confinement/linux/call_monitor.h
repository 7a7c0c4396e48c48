#pragma once

#include "app/confinement/child.h"
#include "app/confinement/linux/process_group.h"

#include <QSet>

struct seccomp_notif;

namespace nq {

/// Answers the system calls that the filter cannot judge by itself, and reports what was refused.
/// It decides by numbers alone: a path in the child's memory could change after it has been read.
class CallMonitor {
public:
    CallMonitor(const Child& child, const ProcessGroup& group, int input, int calls);

    /// False if the child has too many threads to be given another.
    bool answerCall();

private:
    bool maySignal(const seccomp_notif& call, bool takesGroups) const;
    void noteFile(const seccomp_notif& call, const QByteArray& name);

    const Child& child_;
    const ProcessGroup& group_;
    int input_;
    int calls_;
    QStringList readable_;
    QSet<QString> reported_;
    bool hasReadPastInput_ = false;
    /// An upper bound on the number of the child's threads.
    int threadsAtMost_ = 1;
};

} // namespace nq
