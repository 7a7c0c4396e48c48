// For callers that can wait, such as subcommands and exports: measuring and seeking on all cores.
#pragma once

#include "solver/supervision.h"
#include "solver/survey.h"

namespace nq {

/// Measures until `counter` has come to `target`, the run ends, or it is stopped. Progress rests on
/// an estimate, and stays at 0 where none can be made.
Extent measure(Index& index, const Supervision& supervision, Count Tally::*counter = &Tally::steps,
               Count target = noLimit, int threads = coreCount());

/// The last step, if the run is shorter. Nothing if it was stopped.
std::optional<Search> reachStepOrEnd(Index& index, Count number, const Supervision& supervision);
/// Without a number, the last step. Nothing if it was stopped; a Failure if the run is shorter.
std::optional<Search> reachStep(Index& index, std::optional<Count> number,
                                const Supervision& supervision);

} // namespace nq
