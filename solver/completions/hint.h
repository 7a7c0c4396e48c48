#pragma once

#include "solver/board.h"

#include <optional>
#include <stop_token>

namespace nq {

struct Hint {
    enum class Kind : std::uint8_t {
        Solved,
        Place,         ///< a queen on `square` leads to a solution
        Remove,        ///< without the queen on `square`, the board can be completed
        RemoveSeveral, ///< no one removal is enough; begin with the queen on `square`
        BlockedOut,    ///< the blocked squares alone leave no solution
        NoSolution,    ///< not even the empty board, with what is given, has one
    };

    Kind kind = Kind::Solved;
    Square square;
};

/// Nothing if it was stopped.
std::optional<Hint> findHint(const Position& position, const std::stop_token& stop = {});
/// Finds a hint that never asks to change the part of the position that is `given`.
std::optional<Hint> findHint(const Position& position, const Position& given,
                             const std::stop_token& stop);

} // namespace nq
