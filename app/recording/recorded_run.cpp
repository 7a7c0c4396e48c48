#include "app/recording/recorded_run.h"

#include "app/base/failure.h"

namespace nq {

namespace {

/// More of an endless run shows nothing new.
constexpr int linesOfEndlessRun = 20'000;
/// A random program may well agree the next time.
constexpr int triesOfRandomProgram = 5;

/// Nothing if the run disagrees with the verdict.
std::optional<RecordedRun> recordOnce(const Judgement& judgement, const BuiltProgram& copy,
                                      const SizeVerdict& verdict, const std::stop_token& stop,
                                      const RecordedRun::Arriving& arriving,
                                      const StreamReader::IsEnough& isEnough) {
    const Submission& submission = copy.submission();
    std::vector<int> numbers = verdict.wrongOnlyAfter;
    numbers.push_back(verdict.number());
    StreamReader reader(copy.copy(), submission.source.language, isEnough);
    bool hasRoom = true;
    const ProgramRun run = copy.record(
        numbers, isEnough ? INT_MAX : Recording::mostLines,
        verdict.endless ? Limits::toRecordItsStart : Limits::toRecord, stop,
        [&](const QByteArray& piece) {
            hasRoom = hasRoom && reader.add(piece);
            if (hasRoom && arriving && !submission.outline.usesChance)
                arriving(reader.soFar());
            return !verdict.endless || (hasRoom && reader.soFar().lines < linesOfEndlessRun);
        });
    RecordedRun recorded{
        std::make_shared<Recording>(reader.finish(
            run.outcome.output, hasRoom && run.outcome.end == Child::End::Exited, run.outputStart)),
        verdict};
    if (run.outcome.end == Child::End::Stopped || run.outcome.passedLimit())
        return recorded;
    const SizeVerdict again = judgement.judge->stoppedBy(stop).verdictOn(run);
    if (again.state != verdict.state)
        return std::nullopt;
    // A time that it prints differs from run to run, and so may the words of an error.
    const bool failsAlike = again.diagnostic.has_value() == verdict.diagnostic.has_value();
    const bool isSame =
        failsAlike && (again.result == verdict.result ||
                       (again.why == verdict.why && !submission.outline.usesChance));
    if (!isSame && !verdict.cause) {
        recorded.verdict = again;
        recorded.remark = tr("The program gave a different result when it was run again to be "
                             "recorded. The verdict is the same.");
    }
    return recorded;
}

} // namespace

RecordedRun RecordedRun::of(const Judgement& judgement, const SizeVerdict& verdict,
                            const std::stop_token& stop, const Arriving& arriving,
                            const StreamReader::IsEnough& isEnough) {
    if (!verdict.wasTried || (verdict.diagnostic && verdict.diagnostic->isCompileError))
        return {.verdict = verdict};
    std::optional<RecordedRun> recorded;
    const QString failure = failureOf([&] {
        const BuiltProgram& copy = judgement.program->probedCopy(stop);
        if (copy.compileError())
            throw Failure(
                tr("The program does not compile once the code that records it is added."));
        const int tries = copy.submission().outline.usesChance ? triesOfRandomProgram : 1;
        for (int tried = 0; tried < tries && !recorded; ++tried)
            recorded = recordOnce(judgement, copy, verdict, stop, arriving, isEnough);
        if (!recorded)
            throw Failure(tr("The program gives a different result while it is being recorded."));
    });
    return recorded.value_or(RecordedRun{
        .verdict = verdict,
        .remark = failure.isEmpty() ? QString() : tr("There is no recording. %1").arg(failure)});
}

} // namespace nq
