// Backtracking as the textbook has it. TreeSearch is this recursion, made to pause after each
// event; the kernels are this recursion, made fast.
#pragma once

#include "solver/board.h"

#include <stop_token>

namespace nq {

/// Fills `row` and the rows below it in every possible way, using only `allowed` squares, and hands
/// each full board to `found`. Returns false as soon as `found` does, or when asked to stop.
template <class Found>
bool backtrack(int row, Queens& queens, Sets sets, const SquareSet& allowed,
               const std::stop_token& stop, Found& found) {
    if (row == queens.size())
        return found(queens);

    for (Mask safe = allowed.row(row) & ~sets.taken(row); safe != 0;) {
        const Square square{row, takeLowest(safe)};
        queens.put(square);
        sets.add(square);
        if (!backtrack(row + 1, queens, sets, allowed, stop, found))
            return false;
        sets.remove(square);
    }
    return !stop.stop_requested();
}

} // namespace nq
