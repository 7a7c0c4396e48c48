#pragma once

#include "app/programs/child.h"
#include "app/programs/recording.h"
#include "app/programs/toolchain.h"

#include <QJsonValue>
#include <QTemporaryDir>

#include <atomic>
#include <stop_token>

namespace nq {

/// What a compiler or a run complained of.
struct Complaint {
    QString text;
    int line = 0;
};

/// One run of a person's program.
struct ProgramRun {
    Child::Outcome outcome;
    /// What the entry returned, if one was called.
    QJsonValue returned;
    std::optional<Complaint> error;
};

/// A program, built in a scratch folder that lasts as long as this does. Any thread may run it.
/// All of it throws Failure.
class Workbench {
    Q_DECLARE_TR_FUNCTIONS(nq::Workbench)
public:
    Workbench(const Source& source, const QString& entry, const std::stop_token& stop);

    const Source& source() const { return source_; }
    const QString& entry() const { return entry_; }
    const std::optional<Complaint>& compileError() const { return compileError_; }

    ProgramRun run(int n, const std::stop_token& stop) const;
    /// `arriving` sees the recording as it grows, and may end it by returning false.
    Recording record(int n, const std::stop_token& stop,
                     const std::function<bool(const Recording&)>& arriving) const;

private:
    Child childFor(QStringList command, int n, std::chrono::seconds time) const;

    Source source_;
    QString entry_;
    Toolchain tools_;
    QTemporaryDir folder_;
    mutable std::atomic<int> runs_ = 0;
    std::optional<Complaint> compileError_;
};

} // namespace nq
