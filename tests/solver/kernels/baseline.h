// What the kernels' speed is judged against: the usual recursive search on bitmasks, one thread.
#pragma once

#include "solver/board.h"

namespace nq::test {
namespace baseline {

/// `free` is not empty. The other masks are the columns not yet used, and those at which
/// diagonals cross this row. Dead ends are seen before the call, which saves most calls.
inline Count countBelow(Mask free, Mask unused, Mask falling, Mask rising) {
    if ((unused & (unused - 1)) == 0)
        return 1;
    Count solutions = 0;
    do {
        const Mask queen = free & (0 - free);
        free ^= queen;
        const Mask nextFalling = (falling | queen) << 1;
        const Mask nextRising = (rising | queen) >> 1;
        if (const Mask nextFree = (unused ^ queen) & ~(nextFalling | nextRising); nextFree != 0)
            solutions += countBelow(nextFree, unused ^ queen, nextFalling, nextRising);
    } while (free != 0);
    return solutions;
}

/// The same search, which stops at a solution and writes it down on the way back.
inline bool findBelow(Mask free, Mask unused, Mask falling, Mask rising, int row, Queens& queens) {
    do {
        const Mask queen = free & (0 - free);
        free ^= queen;
        const Mask nextFalling = (falling | queen) << 1;
        const Mask nextRising = (rising | queen) >> 1;
        const Mask nextFree = (unused ^ queen) & ~(nextFalling | nextRising);
        if (nextFree != 0
                ? findBelow(nextFree, unused ^ queen, nextFalling, nextRising, row + 1, queens)
                : unused == queen) {
            queens.put({row, lowest(queen)});
            return true;
        }
    } while (free != 0);
    return false;
}

} // namespace baseline

/// Searches only the solutions that begin left of their mirror image, and doubles the count.
inline Count baselineCount(int n) {
    if (n == 1)
        return 1;
    const Mask all = firstBits(n);
    const Mask leftHalf = firstBits(n / 2);
    Count half = baseline::countBelow(leftHalf, all, 0, 0);
    // Below a queen in the middle column, the second row tells a board from its image.
    const Mask middle = bit(n / 2);
    if (const Mask second = leftHalf & ~(middle >> 1); n % 2 == 1 && second != 0)
        half += baseline::countBelow(second, all ^ middle, middle << 1, middle >> 1);
    return 2 * half;
}

/// An empty board if there is no solution.
inline Queens baselineFirstSolution(int n) {
    Queens queens(n);
    baseline::findBelow(firstBits(n), firstBits(n), 0, 0, 0, queens);
    return queens;
}

} // namespace nq::test
