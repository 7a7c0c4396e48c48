#include "app/run/reach.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

namespace nq {

Extent measure(const Trace& trace, const Supervision& supervision, Count Tally::*counter,
               Count target, int threads) {
    const std::optional<double> steps = supervision.progress ? trace.estimateSteps() : std::nullopt;
    const auto enough = [&](const Extent& extent) {
        const double ofRun = steps ? static_cast<double>(extent.tally.steps) / *steps : 0;
        const double ofTarget =
            static_cast<double>(extent.tally.*counter) / static_cast<double>(target);
        supervision.proceed(std::min(.99, std::max(ofRun, ofTarget)));
        return extent.tally.*counter >= target;
    };
    return trace.measurer()(threads, enough, supervision.stop);
}

std::unique_ptr<Walker> reachStepOrEnd(const Trace& trace, Count number,
                                       const Supervision& supervision) {
    // Early steps are reached sooner by walking than by starting threads.
    constexpr Count nearby = 100'000;
    if (number > nearby)
        measure(trace, supervision, &Tally::steps, number);
    std::unique_ptr<Walker> walker = trace.start();
    const bool reached = walker->walk(Goal::step(number), supervision.stop);
    return reached || trace.isLast(walker->step()) ? std::move(walker) : nullptr;
}

std::unique_ptr<Walker> reachStep(const Trace& trace, std::optional<Count> number,
                                  const Supervision& supervision) {
    std::unique_ptr<Walker> walker = reachStepOrEnd(trace, number.value_or(noLimit), supervision);
    if (walker && number && walker->step().number() < *number) {
        throw Failure(Wording::tr("Step %1 is past the end: this run has %2.")
                          .arg(grouped(*number), Wording::steps(walker->step().number())));
    }
    return walker;
}

std::vector<int> conflictsOf(const Trace& trace) {
    std::vector<int> conflicts{0};
    for (const std::unique_ptr<Walker> walker = trace.start(); walker->next();)
        conflicts.push_back(walker->step().conflicts);
    return conflicts;
}

} // namespace nq
