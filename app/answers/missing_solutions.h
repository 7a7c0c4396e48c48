#pragma once

#include "app/answers/board_lookup.h"
#include "solver/progress_and_stop.h"

#include <optional>

namespace nq {

struct MissingSolutions {
    std::vector<Queens> examples;
    /// Known if the search went through every solution.
    std::optional<Count> count;
};

/// Searches for solutions that are not `present`, until it has enough examples or is stopped.
/// On a small board it goes on to count them all.
MissingSolutions findMissing(int n, const BoardLookup& present, int mostExamples,
                             const ProgressAndStop& progress);

} // namespace nq
