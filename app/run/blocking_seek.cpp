#include "app/run/blocking_seek.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

namespace nq {

Extent measure(const Trace& trace, const ProgressAndStop& progress, Count Tally::*counter,
               Count target, int threads) {
    const std::optional<double> steps = progress.onProgress ? trace.estimateSteps() : std::nullopt;
    const auto enough = [&](const Extent& extent) {
        const double ofRun = steps ? static_cast<double>(extent.tally.steps) / *steps : 0;
        const double ofTarget =
            static_cast<double>(extent.tally.*counter) / static_cast<double>(target);
        progress.proceed(std::min(.99, std::max(ofRun, ofTarget)));
        return extent.tally.*counter >= target;
    };
    return trace.measurer()(threads, enough, progress.stop);
}

std::unique_ptr<Walker> reachStepOrEnd(const Trace& trace, Count number,
                                       const ProgressAndStop& progress) {
    // Early steps are reached sooner by walking than by starting threads.
    constexpr Count nearby = 100'000;
    if (number > nearby)
        measure(trace, progress, &Tally::steps, number);
    std::unique_ptr<Walker> walker = trace.start();
    const bool reached = walker->walk(Goal::step(number), progress.stop);
    return reached || trace.isLast(walker->step()) ? std::move(walker) : nullptr;
}

std::unique_ptr<Walker> reachStep(const Trace& trace, std::optional<Count> number,
                                  const ProgressAndStop& progress) {
    std::unique_ptr<Walker> walker = reachStepOrEnd(trace, number.value_or(noLimit), progress);
    if (walker && number && walker->step().number() < *number) {
        throw Failure(tr("Step %1 is past the end: this run has %2.")
                          .arg(grouped(*number), Wording::steps(walker->step().number())));
    }
    return walker;
}

Step stepAtTick(const Trace& trace, Count tick, const std::stop_token& stop) {
    const std::unique_ptr<Walker> walker = trace.start();
    walker->walk(Goal::placement(tick), stop);
    const Step placed = walker->step();
    // A whole board is scattered in one step, which is not due before its last queen is.
    if (placed.tally.placements > tick)
        return trace.seek(Goal::step(placed.number() - 1), stop).value_or(placed);
    return walker->walk(Goal::placement(tick + 1), stop) ? placed : walker->step();
}

std::vector<Question> questionsFrom(const Trace& trace, Count step, const std::stop_token& stop) {
    constexpr std::size_t questionsInARound = 10;
    std::vector<Question> round;
    const std::unique_ptr<Walker> walker = trace.start();
    for (; round.size() < questionsInARound && walker->walk(Goal::step(step), stop); ++step) {
        for (Question& question : trace.questionsAfter(walker->step())) {
            step = std::max(step, question.answerStep - 1);
            round.push_back(std::move(question));
        }
    }
    round.resize(std::min<std::size_t>(round.size(), questionsInARound));
    return round;
}

std::vector<int> conflictsOf(const Trace& trace) {
    std::vector<int> conflicts{0};
    for (const std::unique_ptr<Walker> walker = trace.start(); walker->next();)
        conflicts.push_back(walker->step().conflicts);
    return conflicts;
}

} // namespace nq
