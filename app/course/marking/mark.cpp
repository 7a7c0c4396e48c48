#include "app/course/marking/mark.h"

#include "app/base/csv.h"
#include "app/review/findings.h"

namespace nq {

Mark Mark::of(const Judgement& judgement, const RunAnalysis& analysis, bool isOfOneRun) {
    Mark mark{.state = judgement.state(),
              .n = judgement.toShow().n,
              .tests = static_cast<int>(judgement.launch.numbers().size()),
              .passed = judgement.passed(),
              .task = judgement.launch.sentence(),
              .findings = {.verdict = judgement.summary()}};
    QStringList words{judgement.summary()};
    if (mark.state == State::Wrong) {
        const Fault fault = analysis.fault.value_or(Fault());
        mark.kind = fault.kind;
        mark.line = fault.line;
        mark.isGuess = fault.line > 0 && !fault.isCertain;
        mark.sourceLine = analysis.source.line(fault.line).trimmed();
        isOfOneRun = isOfOneRun && analysis.verdict.state == State::Wrong &&
                     analysis.verdict.number() != judgement.toShow().number();
        mark.n = isOfOneRun ? analysis.verdict.n : mark.n;
        const Findings& found = mark.findings =
            Findings::of(isOfOneRun ? analysis.verdict.text() : judgement.summary(), analysis);
        words = {found.verdict,
                 analysis.verdict.n != mark.n ? tr("With n = %1:").arg(analysis.verdict.n)
                                              : QString(),
                 found.fact, found.line, found.remark};
    }
    const Project& project = analysis.source.project;
    if (!project.isEmpty()) {
        words << (mark.line > 0 ? tr("Line %1 is in %2.").arg(mark.line).arg(project.recorded)
                  : mark.state != State::Right && project.startsElsewhere()
                      ? tr("It was started from %1, and any line is in %2.")
                            .arg(project.start, project.recorded)
                      : tr("It was started from %1.").arg(project.start));
    }
    mark.text = words.join(u' ').simplified();
    return mark;
}

QString Mark::titleOf(Fault::Kind kind) {
    const std::array faults{tr("Uses one list where it needs separate copies"),
                            tr("Does not undo a move"),
                            tr("Accepts an attacked square"),
                            tr("Skips a safe square"),
                            tr("Accepts an unfinished board"),
                            tr("Searches well, but gives a wrong result"),
                            tr("Fails with an error"),
                            tr("Does not end"),
                            tr("Wrong, and the cause was not found")};
    static_assert(std::tuple_size_v<decltype(faults)> == Names<Fault::Kind>::list.size());
    return faults[qToUnderlying(kind)];
}

std::size_t Mark::fingerprintOf(const Source& source) {
    return qHashMulti(0, source.text, source.project.others.values());
}

QString csvHeader(bool isOfStudents) {
    return QStringLiteral("file,verdict,n,kind,line,text") +
           (isOfStudents ? ",student,passed,tests" : "");
}

QString csvRow(const ClassRow& row) {
    const Mark mark =
        row.mark.value_or(Mark{.text = tr("Marking was stopped before this was judged.")});
    const auto number = [](int value) { return value > 0 ? QString::number(value) : QString(); };
    QStringList cells{
        row.handIn.file,   std::array{"right", "wrong", ""}[qToUnderlying(mark.state)],
        number(mark.n),    mark.kind ? QString(nameOf(*mark.kind)) : QString(),
        number(mark.line), mark.text};
    if (!row.handIn.student.isEmpty())
        cells << row.handIn.student << (mark.tests > 0 ? QString::number(mark.passed) : QString())
              << number(mark.tests);
    return csvLine(cells);
}

} // namespace nq
