#pragma once

#include "app/judge/built_program.h"
#include "app/judge/verdicts/size_verdict.h"

namespace nq {

/// Tells what is a program's own fault from what comes of this machine, or of the way it is run.
class FailureClassifier {
public:
    FailureClassifier(const BuiltProgram& program, const Launch& launch)
        : program_(program), submission_(program.submission()), launch_(launch) {}

    /// The verdict on a run that failed or passed a limit; nothing for any other.
    std::optional<SizeVerdict> verdictOn(const ProgramRun& run) const;
    /// Why a run could not go as its author meant; empty if nothing shows that.
    QString hindrance(const ProgramRun& run) const;
    /// What confinement refused it, in a sentence; empty if nothing is known.
    QString refusal(const ProgramRun& run) const;
    bool wantsMoreInput(const ProgramRun& run) const;

private:
    QString excuseFor(const Diagnostic& diagnostic) const;
    QString excuseForLimit(const ProgramRun& run) const;
    QString namedInSource(const QStringList& paths) const;
    static std::optional<Diagnostic> faultOfDiagnostic(const ProgramRun& run);

    const BuiltProgram& program_;
    const Submission& submission_;
    const Launch& launch_;
};

} // namespace nq
