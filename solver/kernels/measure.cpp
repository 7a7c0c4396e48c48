#include "solver/kernels/measure.h"

#include "solver/kernels/targets.h"

namespace nq {

std::optional<SubtreeCounts> measureRows(const OpenRows& rows, Count budget) {
    if (rows.count == 0)
        return SubtreeCounts{.placements = 0, .solutions = 1};
    return activeTarget().measure(rows, budget);
}

} // namespace nq
