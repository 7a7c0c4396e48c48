#include "solver/kernels/scalar_kernel.h"

namespace nq {
namespace {

struct Recursion {
    const OpenRows& rows;
    Count budget;
    Diagonals tested;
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
            const Mask nextFalling = tested.falling ? (falling | queen) << gap : 0;
            const Mask nextRising = tested.rising ? (rising | queen) >> gap : 0;
            ++counts.placements;
            if (const Mask free = open & ~(queen | nextFalling | nextRising); free != 0)
                fill(depth + 1, free, columns | queen, nextFalling, nextRising);
        }
    }
};

struct RecursionAhead {
    Count budget;
    Lookahead lookahead;
    SubtreeCounts counts;

    void fill(const OpenRows& rows) {
        const int next = lookahead == Lookahead::FewestOptions ? rows.withFewestOptions() : 0;
        counts.checks += rows.checksToFill(next);
        OpenRows rest{.count = rows.count - 1};
        for (Mask untried = rows.free[next]; untried != 0 && counts.placements <= budget;) {
            const Mask queen = bit(takeLowest(untried));
            ++counts.placements;
            for (int i = 0; i < rest.count; ++i) {
                const int from = i < next ? i : i + 1;
                rest.row[i] = rows.row[from];
                rest.free[i] =
                    rows.free[from] & ~attackedBy(queen, std::abs(rest.row[i] - rows.row[next]));
            }
            if (lookahead == Lookahead::ArcConsistency)
                strikeUnpartnered(rest, [](int, Mask, int) {});
            if (rest.count == 0)
                ++counts.solutions;
            else if (rest.wipedOut())
                ++counts.wipeouts;
            else
                fill(rest);
        }
    }
};

} // namespace

std::optional<SubtreeCounts> measureAheadByRecursion(const OpenRows& rows, Count budget,
                                                     Lookahead lookahead) {
    RecursionAhead search{budget, lookahead};
    search.fill(rows);
    if (search.counts.placements > budget)
        return std::nullopt;
    return search.counts;
}

std::optional<SubtreeCounts> measureByRecursion(const OpenRows& rows, Count budget,
                                                Diagonals tested) {
    Recursion search{rows, budget, tested};
    search.fill(0, rows.free[0], 0, 0, 0);
    if (search.counts.placements > budget)
        return std::nullopt;
    return search.counts;
}

} // namespace nq
