#include "app/review/review.h"

#include "app/base/failure.h"
#include "app/recording/recorded_run.h"
#include "app/review/printed_count.h"
#include "app/review/square_test_audit.h"
#include "solver/threads.h"

#include <atomic>
#include <numeric>

namespace nq {

namespace {

/// Only a recording shows whether a number beside the boards is meant to count them.
void settleCount(Judgement& judgement, const std::stop_token& stop) {
    const auto doubted = std::ranges::find_if(judgement.verdicts, &SizeVerdict::mayHaveWrongCount);
    if (doubted == judgement.verdicts.end())
        return;
    const RecordedRun run = RecordedRun::of(judgement, *doubted, stop);
    const QList<Count>& numbers = run.verdict.possibleCounts;
    const auto count = std::ranges::find_if(numbers, [&](Count number) {
        return isCountOfSolutions(number, doubted->report->boards, *run.recording,
                                  judgement.program->submission().source);
    });
    if (count != numbers.end())
        judgement.takeForCount(count - numbers.begin());
}

/// A table of answers does about as much for a large input as for a small one.
QString objectionToLookingUp(const Judgement& judgement, const std::stop_token& stop) {
    const std::vector<SizeVerdict>& verdicts = judgement.verdicts;
    const auto workOf = [&](const SizeVerdict& verdict) {
        const auto recording = RecordedRun::of(judgement, verdict, stop).recording;
        return std::accumulate(recording->timesRun.begin(), recording->timesRun.end(), Count{0});
    };
    const Count least = verdicts.size() > 1 ? workOf(verdicts.front()) : 0;
    // A chain of ifs runs a little longer for each answer that it goes past.
    const Count enough = least + 8 * std::ssize(verdicts);
    const bool grows = least == 0 || std::ranges::any_of(verdicts, [&](const SizeVerdict& verdict) {
                           return (verdict.test > 1 || verdict.n > 3) && workOf(verdict) > enough;
                       });
    return grows ? QString()
                 : tr("Its work does not grow with its input, so it seems to look the "
                      "answers up, and the task asks for a search.");
}

QString objectionTo(const Judgement& judgement, const std::stop_token& stop) {
    const Task& task = judgement.launch.task;
    if (task.isSet && judgement.launch.hasOwnSize)
        return tr("The program sets n itself, and the task asks for one that works for any n.");
    QString objection = task.mustSearch ? objectionToLookingUp(judgement, stop) : QString();
    if (objection.isEmpty() && task.audit != Task::Audit::None)
        objection = objectionToTest(judgement, task.audit, stop);
    return objection;
}

} // namespace

Review review(const std::shared_ptr<const Submission>& submission, const Task& task,
              const std::stop_token& stop, const ReviewStages& stages) {
    Judgement judgement = Judgement::of(submission, task, stop, stages.someVerdicts);
    settleCount(judgement, stop);
    if (judgement.state() == SizeVerdict::State::Right)
        judgement.objection = objectionTo(judgement, stop);
    throwIfStopped(stop);
    RunAnalysis analysis{submission->source, judgement.toShow(), judgement.launch.mode()};
    if (stages.judged && !stages.judged(judgement))
        return {judgement, analysis};
    // Each of the two may have to wait for a compiler.
    std::optional<MutantRunner> mutants;
    QString failure;
    const std::array<std::function<void()>, 2> jobs{
        [&] {
            failure = failureOf([&] {
                analysis = RunAnalysis::of(judgement, stop, stages.someRecording);
                if (stages.recorded && Blame::canBeFound(judgement))
                    stages.recorded(analysis);
            });
        },
        [&] {
            failureOf([&] {
                if (Blame::canBeFound(judgement))
                    mutants.emplace(judgement, stop);
            });
        }};
    std::atomic<std::size_t> next = 0;
    std::stop_source failed;
    runOnThreads(std::min(submission->threads(), 2), failed, [&] {
        for (std::size_t job = 0; (job = next++) < jobs.size();)
            jobs[job]();
    });
    // The verdict stands without a line.
    Blame blame;
    if (mutants && analysis.fault)
        failureOf([&] { blame = Blame::find(judgement, *mutants, analysis.fault->suspects); });
    analysis.mark(blame);
    if (!failure.isEmpty())
        analysis.remark = failure;
    return {std::move(judgement), std::move(analysis)};
}

} // namespace nq
