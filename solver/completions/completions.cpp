#include "solver/completions/completions.h"

#include "solver/completions/completion_search.h"
#include "solver/threads.h"

namespace nq {
namespace {

constexpr Count pulsesPerReport = 32;
constexpr Count pulsesPerProbe = 8;

} // namespace

Completion findCompletion(const Position& position, const ProgressAndStop& progress,
                          std::uint64_t seed) {
    Random random(seed);
    Completion result;
    const auto keep = [&result](const Queens& queens) {
        result = {Completion::Outcome::Found, queens};
        return false;
    };
    // One bad early choice can hold a search for hours on a board that is full of solutions. So
    // short searches from the start run beside the long one, which alone can prove there is none.
    Count pulses = 0;
    const auto probe = [&](double fraction) {
        if (++pulses % pulsesPerProbe == 0)
            CompletionSearch(position, &random).run(keep, [](double) { return false; });
        if (result.outcome == Completion::Outcome::Found)
            return false;
        return pulses % pulsesPerReport != 0 || progress.proceed(fraction);
    };
    if (CompletionSearch(position, &random).run(keep, probe))
        result.outcome = Completion::Outcome::Impossible;
    return result;
}

CompletionCount countCompletions(const Position& position, const std::stop_token& stop,
                                 const CompletionProgress& progress) {
    Count count = 0;
    Count pulses = 0;
    const bool exact = CompletionSearch(position).run(
        [&count](const Queens&) {
            ++count;
            return true;
        },
        [&](double fraction) {
            if (progress && ++pulses % pulsesPerReport == 0)
                progress(count, fraction);
            return !mustStop(stop);
        });
    return {count, exact};
}

} // namespace nq
