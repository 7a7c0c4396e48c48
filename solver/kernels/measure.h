// The fast way to size a subtree of plain backtracking.
#pragma once

#include "solver/board.h"

#include <optional>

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
};

struct SubtreeCounts {
    Count placements = 0;
    Count solutions = 0;

    bool operator==(const SubtreeCounts&) const = default;
};

/// Counts the queens that backtracking places in these rows, and the ways to fill them all.
/// May give up, returning nothing, once it has placed more than `budget`, and does so soon after.
std::optional<SubtreeCounts> measureRows(const OpenRows& rows, Count budget);

} // namespace nq
