#include "app/review/findings.h"

#include "app/judge/notebook.h"

namespace nq {

namespace {

QString howLineIsKnown(const Fault& fault, bool isOfTests) {
    const QString line = QString::number(fault.line);
    QStringList others;
    for (const int suspect : fault.suspects)
        others << QString::number(suspect);
    others.removeAll(line);
    const QString rest = fault.isCertain || others.isEmpty() ? QString()
                         : others.size() == 1
                             ? tr("Line %1 is a suspect too.").arg(others[0])
                             : tr("Lines %1 and %2 are suspects too.").arg(others[0], others[1]);
    if (fault.passed == 0)
        return fault.isCertain || fault.line == 0
                   ? QString()
                   : tr("Line %1 is the likeliest cause, but that is not proven.").arg(line) +
                         u' ' + rest;
    const QString passes =
        fault.passed == 1
            ? tr("A change at or near line %1 makes this result right.").arg(line)
            : (isOfTests ? tr("A change at or near line %1 passes all %2 tests.")
                         : tr("A change at or near line %1 makes all %2 sizes right."))
                  .arg(line, QString::number(fault.passed));
    return passes + u' ' +
           (fault.passed < Blame::fewestTestsForProof
                ? tr("So few tests do not prove that the fault is on that line.") + u' '
                : QString()) +
           rest;
}

} // namespace

Findings Findings::of(const QString& verdict, const RunAnalysis& analysis) {
    Findings found{.verdict = verdict, .remark = analysis.remark};
    if (!analysis.fault)
        return found;
    if (analysis.blame) {
        found.hint = analysis.blame->hint;
        found.repair = analysis.blame->repair;
    }
    const Sentence& fact = analysis.fault->sentence;
    // A reason has no full stop where it stands alone.
    found.fact = fact.text + u' ' + fact.reason + (fact.reason.endsWith(u'.') ? "" : ".");
    found.line = (howLineIsKnown(*analysis.fault, analysis.verdict.test > 0).trimmed() + u' ' +
                  Notebook::whereIs(analysis.fault->line, analysis.source.text))
                     .trimmed();
    const SizeVerdict& run = analysis.verdict;
    if (run.diagnostic && (run.cause || fact.reason.startsWith(run.diagnostic->text)))
        found.verdict = run.call.isEmpty() ? QString() : tr("For %1.").arg(run.call);
    return found;
}

} // namespace nq
