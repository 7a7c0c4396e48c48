#include "solver/kernels/measure.h"

namespace nq {
namespace {

bool fill(const OpenRows& rows, int depth, Sets sets, Count budget, SubtreeCounts& counts) {
    if (depth == rows.count) {
        ++counts.solutions;
        return true;
    }
    const int row = rows.row[depth];
    for (Mask free = rows.free[depth] & ~sets.taken(row); free != 0;) {
        Sets below = sets;
        below.add({row, takeLowest(free)});
        if (++counts.placements > budget || !fill(rows, depth + 1, below, budget, counts))
            return false;
    }
    return true;
}

} // namespace

std::optional<SubtreeCounts> measureRows(const OpenRows& rows, Count budget) {
    SubtreeCounts counts;
    if (!fill(rows, 0, {}, budget, counts))
        return std::nullopt;
    return counts;
}

} // namespace nq
