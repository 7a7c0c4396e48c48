#include "solver/kernels/measure.h"

#include "solver/kernels/targets.h"

namespace nq {

std::optional<SubtreeCounts> measureRows(const OpenRows& rows, Count budget, Diagonals tested) {
    if (rows.count == 0)
        return SubtreeCounts{.solutions = 1};
    return activeTarget().measure(rows, budget, tested);
}

std::optional<SubtreeCounts> measureAhead(const OpenRows& rows, Count budget, Lookahead lookahead) {
    if (rows.count == 0)
        return SubtreeCounts{.solutions = 1};
    if (rows.wipedOut())
        return SubtreeCounts{.wipeouts = 1};
    return activeTarget().measureAhead(rows, budget, lookahead);
}

} // namespace nq
