// The vector kernel's working memory: the nodes that wait in each row for a queen.
#pragma once

#include "solver/board.h"

#include <cstddef>

namespace nq {

/// The most lanes that the kernel uses, however wide the machine's vectors.
inline constexpr std::size_t maxLanes = 16;
/// The most nodes in one pass: enough to hide the branches between passes, while the busy rows
/// still fit the first-level cache.
inline constexpr std::size_t batchSize = 256;

/// The nodes of one row that have untried squares. A node is up to four words, each in an array
/// of its own, so that a vector loads the same word of many nodes.
struct alignas(maxLanes * sizeof(Mask)) PendingNodes {
    /// A row just short of a batch may be handed a whole one, and vectors are stored whole.
    static constexpr std::size_t capacity = 2 * batchSize + maxLanes;

    std::array<std::array<Mask, capacity>, 4> words;
    std::size_t size;
};

/// The last row is followed by one that stays empty, so that it needs no loop of its own.
using Frontier = std::array<PendingNodes, maxN + 1>;

/// The row in which a pass looks for free squares.
struct NextRow {
    /// How far it lies below the row of the new queens.
    int gap = 0;
    Mask open = 0;
};

} // namespace nq
