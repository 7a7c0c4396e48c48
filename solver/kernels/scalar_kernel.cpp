#include "solver/kernels/scalar_kernel.h"

namespace nq {
namespace {

struct Recursion {
    const OpenRows& rows;
    Count budget;
    SubtreeCounts counts;

    /// The three masks are the columns at which the lines of earlier queens cross this row.
    void fill(int depth, Mask untried, Mask columns, Mask falling, Mask rising) {
        if (depth + 1 == rows.count) {
            counts.placements += std::popcount(untried);
            counts.solutions += std::popcount(untried);
            return;
        }
        const int gap = rows.row[depth + 1] - rows.row[depth];
        const Mask open = rows.free[depth + 1] & ~columns;
        while (untried != 0 && counts.placements <= budget) {
            const Mask queen = bit(takeLowest(untried));
            const Mask nextFalling = (falling | queen) << gap;
            const Mask nextRising = (rising | queen) >> gap;
            ++counts.placements;
            if (const Mask free = open & ~(queen | nextFalling | nextRising); free != 0)
                fill(depth + 1, free, columns | queen, nextFalling, nextRising);
        }
    }
};

} // namespace

std::optional<SubtreeCounts> measureByRecursion(const OpenRows& rows, Count budget) {
    Recursion search{rows, budget};
    search.fill(0, rows.free[0], 0, 0, 0);
    if (search.counts.placements > budget)
        return std::nullopt;
    return search.counts;
}

} // namespace nq
