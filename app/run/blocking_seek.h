// For callers that can wait, such as subcommands and exports: measuring and seeking on all cores.
#pragma once

#include "app/run/trace.h"
#include "solver/parallel_indexer.h"
#include "solver/progress_and_stop.h"

#include <memory>

namespace nq {

/// Measures until `counter` has come to `target`, the run ends, or it is stopped. Progress rests on
/// an estimate, and stays at 0 where none can be made.
Extent measure(const Trace& trace, const ProgressAndStop& progress,
               Count Tally::*counter = &Tally::steps, Count target = noLimit,
               int threads = coreCount());

/// The last step, if the run is shorter. Null if it was stopped.
std::unique_ptr<Walker> reachStepOrEnd(const Trace& trace, Count number,
                                       const ProgressAndStop& progress);
/// Without a number, the last step. Null if it was stopped; a Failure if the run is shorter.
std::unique_ptr<Walker> reachStep(const Trace& trace, std::optional<Count> number,
                                  const ProgressAndStop& progress);

/// The step of the given placement, or the last step if the run places no queen after that one.
Step stepAtTick(const Trace& trace, Count tick, const std::stop_token& stop);

/// A round of Predict. No question comes before the answer to the last one has been shown.
std::vector<Question> questionsFrom(const Trace& trace, Count step, const std::stop_token& stop);

/// The attacking pairs at each step of a local search, from the first.
std::vector<int> conflictsOf(const Trace& trace);

} // namespace nq
