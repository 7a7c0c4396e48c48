#pragma once

#include "solver/board.h"

#include <optional>
#include <stop_token>

namespace nq {

/// Smaller boards have no solution, or nothing to work out.
inline constexpr int smallestPuzzle = 4;

/// Pinned queens with exactly one completion, of which none could be left out. A seed gives the
/// same puzzle everywhere. Nothing if it was stopped, or if n is below `smallestPuzzle`.
std::optional<Position> generatePuzzle(int n, std::uint64_t seed, const std::stop_token& stop = {});
/// Like generatePuzzle(), with this solution as the puzzle's one completion.
std::optional<Position> puzzleOf(const Queens& solution, std::uint64_t seed,
                                 const std::stop_token& stop = {});

} // namespace nq
