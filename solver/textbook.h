// Backtracking as the textbook has it. TreeSearch is this recursion, made to pause after each
// event; the kernels are this recursion, made fast.
#pragma once

#include "solver/board.h"

#include <functional>
#include <stop_token>

namespace nq {

/// Hands every solution that uses only `allowed` squares to `found`, until that returns false.
struct Backtracking {
    Queens queens;
    SquareSet allowed;
    std::function<bool(const Queens&)> found;
    std::stop_token stop;

    /// Whether it came to the end.
    bool run() { return place(0, allowed.row(0), 0, 0, 0); }

    /// The three sets are masks: the squares of this row that lie on a used column, ↘ diagonal or
    /// ↙ diagonal. Each call has its own copies, so returning is all the undoing there is.
    bool place(int row, Mask safe, Mask cols, Mask falling, Mask rising) {
        while (safe != 0) {
            const int col = takeLowest(safe);
            queens.put({row, col});
            if (row + 1 == queens.size())
                return found(queens);

            // One row down, a ↘ diagonal lies one column further right, and a ↙ one further left.
            const Mask nextCols = cols | bit(col);
            const Mask nextFalling = (falling | bit(col)) << 1;
            const Mask nextRising = (rising | bit(col)) >> 1;
            const Mask nextSafe = allowed.row(row + 1) & ~(nextCols | nextFalling | nextRising);
            if (nextSafe != 0 && !place(row + 1, nextSafe, nextCols, nextFalling, nextRising))
                return false;
        }
        return !stop.stop_requested();
    }
};

} // namespace nq
