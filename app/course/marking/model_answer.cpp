#include "app/course/marking/model_answer.h"

#include "app/base/failure.h"
#include "app/judge/judgement.h"

namespace nq {

Task taskOfModel(const Source& model, const Task& asked, bool confined,
                 const std::stop_token& stop) {
    const auto submission = Submission::of(model, confined, stop);
    bool hasTests = false;
    failureOf([&] {
        hasTests = Launch::guesses(submission->outline, model.language, asked).front().hasTests();
    });
    if (!hasTests && !asked.hasTests() && !asked.wanted && !submission->outline.isAboutQueens)
        throw Failure(Task::tr("The model answer does not look like N-Queens. Give the calls to "
                               "test it with, in the form or with --call."));
    const Judgement found = Judgement::of(submission, asked, stop);
    Task task = found.launch.settled(found.launch.task);
    for (const SizeVerdict& verdict : found.verdicts) {
        if (verdict.test > 0 && task.tests[verdict.test - 1].expected.isUndefined())
            task.tests[verdict.test - 1].expected = verdict.given;
    }
    if (!task.hasTests() && !task.sizes && found.launch.sizes.first > 0)
        task.sizes = found.launch.sizes;
    if (const Judgement again = Judgement::of(submission, task, stop);
        again.state() != SizeVerdict::State::Right)
        throw Failure(
            Task::tr("The model answer does not pass its own task. %1").arg(again.summary()));
    return task;
}

} // namespace nq
