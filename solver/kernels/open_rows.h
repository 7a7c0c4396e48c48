#pragma once

#include "solver/board.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace nq {

/// What is left to fill below a node: its empty rows from the top down, each with the squares
/// that are neither blocked nor attacked yet. Rows need not be adjacent.
struct OpenRows {
    int count = 0;
    std::array<int, maxN> row{};
    std::array<Mask, maxN> free{};

    template <class FreeSquares>
    static OpenRows of(Mask emptyRows, FreeSquares freeIn) {
        OpenRows open;
        for (; emptyRows != 0; ++open.count) {
            open.row[open.count] = takeLowest(emptyRows);
            open.free[open.count] = freeIn(open.row[open.count]);
        }
        return open;
    }

    /// The place in the arrays of the first row that has the fewest free squares.
    int withFewestOptions() const {
        const auto options = [](Mask squares) { return std::popcount(squares); };
        return static_cast<int>(
            std::ranges::min_element(free.begin(), free.begin() + count, {}, options) -
            free.begin());
    }
    /// The squares examined in trying every free square of one row: itself, and all the others'.
    int checksToFill(int i) const {
        const int tries = std::popcount(free[i]);
        int squares = 0;
        for (int other = 0; other < count; ++other)
            squares += std::popcount(free[other]);
        return tries * (1 + squares - tries);
    }
    bool wipedOut() const { return std::count(free.begin(), free.begin() + count, Mask{0}) > 0; }
};

/// The squares that a queen, given as its column's bit, attacks so many rows away.
constexpr Mask attackedBy(Mask queen, int gap) {
    return queen | queen << gap | queen >> gap;
}

/// The squares that all of a row's free squares attack, so many rows away.
constexpr Mask attackedByAll(Mask free, int gap) {
    Mask attacked = ~Mask{0};
    while (free != 0 && attacked != 0)
        attacked &= attackedBy(bit(takeLowest(free)), gap);
    return attacked;
}

/// Arc consistency: strikes the squares that have no partner in some other row, until all have one
/// or a row is wiped out. It calls `struck` with the row, its lost columns, and that other row.
template <class Listener>
void strikeUnpartnered(OpenRows& rows, Listener struck) {
    for (bool changed = !rows.wipedOut(); std::exchange(changed, false);) {
        for (int other = 0; other < rows.count; ++other) {
            // A square attacks only three of another row, so a fourth is a partner for everyone.
            if (std::popcount(rows.free[other]) > 3)
                continue;
            for (int i = 0; i < rows.count; ++i) {
                const int gap = std::abs(rows.row[i] - rows.row[other]);
                const Mask lost =
                    gap == 0 ? 0 : rows.free[i] & attackedByAll(rows.free[other], gap);
                if (lost == 0)
                    continue;
                rows.free[i] &= ~lost;
                struck(rows.row[i], lost, rows.row[other]);
                if (rows.free[i] == 0)
                    return;
                changed = true;
            }
        }
    }
}

} // namespace nq
