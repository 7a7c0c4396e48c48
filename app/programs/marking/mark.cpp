#include "app/programs/marking/mark.h"

namespace nq {

namespace {

/// A fault's reason has no full stop where it stands alone.
QString withFullStop(const QString& text) {
    return text.isEmpty() || text.endsWith(u'.') ? text : text + u'.';
}

QStringList wordsOfFault(const Judgement& judgement, const RunAnalysis& analysis,
                         const Fault& fault) {
    const SizeVerdict& verdict = analysis.verdict;
    const bool repeatsVerdict = verdict.diagnostic && !verdict.diagnostic->isOfText &&
                                fault.sentence.reason.startsWith(verdict.diagnostic->text);
    QStringList words;
    if (!repeatsVerdict)
        words << judgement.summary();
    else if (!verdict.call.isEmpty())
        words << Mark::tr("For %1.").arg(verdict.call);
    if (verdict.n != judgement.toShow().n)
        words << Mark::tr("With n = %1:").arg(verdict.n);
    return words << fault.sentence.text << withFullStop(fault.sentence.reason)
                 << analysis.certainty();
}

} // namespace

Mark Mark::of(const Judgement& judgement, const RunAnalysis& analysis) {
    Mark mark{judgement.state(), judgement.toShow().n};
    QStringList words{judgement.summary()};
    if (const std::optional<Fault>& fault = analysis.fault; mark.state == State::Wrong) {
        mark.kind = fault ? fault->kind : Fault::Kind::Unknown;
        if (fault) {
            mark.line = fault->line;
            mark.isGuess = !fault->caveat().isEmpty();
            words = wordsOfFault(judgement, analysis, *fault);
        }
        words << analysis.remark;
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

std::size_t Mark::fingerprintOf(const Source& source) {
    return qHashMulti(0, source.text, source.project.others.values());
}

} // namespace nq
