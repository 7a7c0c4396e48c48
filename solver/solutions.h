// A run's solutions, in the order that it finds them.
#pragma once

#include "solver/index.h"

namespace nq {

/// Hands each solution to `found` until that returns false, in constant memory.
void forEachSolution(Index& index, const std::function<bool(const Queens&)>& found,
                     const std::stop_token& stop = {});

/// The steps that find the solutions with these numbers, which must ascend. Those past the end of
/// the run are left out.
std::vector<Step> solutionSteps(Index& index, std::span<const Count> numbers,
                                const std::stop_token& stop = {});

/// The first step at which a run with a mistake does something that the right run does not.
/// Nothing if the two agree to the end, or if stopped.
std::optional<Count> firstWrongStep(const Problem& problem, const std::stop_token& stop = {});

} // namespace nq
