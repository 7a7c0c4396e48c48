// The vector kernels' working memory: the nodes that wait at each depth for a queen.
#pragma once

#include "solver/board.h"

#include <cstddef>
#include <memory>

namespace nq {

/// The most lanes that the kernels use, however wide the machine's vectors.
inline constexpr std::size_t maxLanes = 16;
/// The most nodes in one pass: enough to hide the branches between passes, while the busy depths
/// still fit the first-level cache.
inline constexpr std::size_t batchSize = 256;

/// One word of each node of a depth, so that a vector loads the same word of many nodes. A depth
/// just short of a batch may be handed a whole one, and vectors are stored whole.
struct alignas(maxLanes * sizeof(Mask)) Words : std::array<Mask, 2 * batchSize + maxLanes> {};

/// The nodes of one depth that have untried squares.
struct PendingNodes {
    std::vector<Words> words;
    std::size_t size = 0;

    /// Empties it, with room for nodes of so many words.
    void reset(std::size_t wordsPerNode) {
        if (words.size() < wordsPerNode)
            words.resize(wordsPerNode);
        size = 0;
    }
    /// Where the newest batch begins.
    std::size_t batchStart() const {
        return size > batchSize ? (size - batchSize + maxLanes - 1) / maxLanes * maxLanes : 0;
    }
};

/// The last depth is followed by one that stays empty, so that it needs no loop of its own.
using Frontier = std::array<PendingNodes, maxN + 1>;

/// A frontier is too slow to allocate for every subtree, so threads share a few spare ones.
/// (MinGW frees a thread_local before it runs its destructor.)
class BorrowedFrontier {
public:
    BorrowedFrontier();
    ~BorrowedFrontier();

    Frontier& operator*() const { return *frontier_; }

private:
    std::unique_ptr<Frontier> frontier_;
};

} // namespace nq
