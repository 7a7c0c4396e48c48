#pragma once

#include "app/algorithms/computed_trace.h"

namespace nq::test {

inline Moment momentAt(const Problem& problem, Count step) {
    const SharedTrace trace = ComputedTrace::of(problem);
    return trace->moment(trace->seek(Goal::step(step)).value(), {});
}

/// Min-conflicts in each variant for n = 1, then for n = 2, and so on.
inline Problem repairOf(int number) {
    return {.n = number / 2 + 1,
            .strategy = Strategy::MinConflicts,
            .variant = static_cast<Variant>(number % 2)};
}

/// Every place of a run, by plain stepping.
inline std::vector<Moment> momentsOf(const Trace& trace, bool byLine) {
    std::vector<Moment> moments;
    for (Search search(trace.coordinates.oriented(trace.problem));; search.next()) {
        const Script script = trace.script(search.step());
        for (int line = 0; line < (!byLine ? 1 : script.idle ? 0 : script.size()); ++line)
            moments.push_back(
                trace.moment(search.step(), byLine ? std::optional(line) : std::nullopt));
        if (search.finished())
            return moments;
    }
}

} // namespace nq::test
