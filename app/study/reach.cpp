#include "app/study/reach.h"

#include "app/playback/failure.h"
#include "app/playback/wording.h"
#include "solver/estimate.h"

namespace nq {

Extent measure(Index& index, const Supervision& supervision, Count Tally::*counter, Count target,
               int threads) {
    const Rules& rules = index.rules();
    const bool estimable = index.problem().mode == Mode::All && rules.subtreesAreIndependent();
    const double steps = estimable ? estimateBelow(rules, rules.root(), 2000).steps : 0;
    const auto enough = [&](const Extent& extent) {
        const double ofRun = estimable ? static_cast<double>(extent.tally.steps) / steps : 0;
        const double ofTarget =
            static_cast<double>(extent.tally.*counter) / static_cast<double>(target);
        supervision.proceed(std::min(.99, std::max(ofRun, ofTarget)));
        return extent.tally.*counter >= target;
    };
    return Survey(index).run(threads, enough, supervision.stop);
}

std::optional<Search> reachStepOrEnd(Index& index, Count number, const Supervision& supervision) {
    // Early steps are reached sooner by walking than by starting threads.
    constexpr Count nearby = 100'000;
    if (number > nearby)
        measure(index, supervision, &Tally::steps, number);
    Search search(index.problem());
    const bool reached = index.walk(search, Goal::step(number), supervision.stop);
    return reached || search.finished() ? std::optional(search) : std::nullopt;
}

std::optional<Search> reachStep(Index& index, std::optional<Count> number,
                                const Supervision& supervision) {
    std::optional<Search> search = reachStepOrEnd(index, number.value_or(noLimit), supervision);
    if (search && number && search->step().number() < *number) {
        throw Failure(Wording::tr("Step %1 is past the end: this run has %2.")
                          .arg(grouped(*number), Wording::steps(search->step().number())));
    }
    return search;
}

} // namespace nq
