// Where the counter starts. A cross is the queens of the two middle rows and the two middle
// columns; for odd n, of those on either side of the centre. Every solution has exactly one, and
// turning or reflecting the board takes a cross to a cross with as many solutions.
#pragma once

#include "solver/board.h"

#include <stop_token>
#include <vector>

namespace nq {

inline constexpr int queensInCross = 4;
/// A queen for each of the four lines. One that stands where two lines meet is there twice.
using Cross = std::array<Square, queensInCross>;

/// Crosses that are images of each other.
struct CrossFamily {
    /// The member that is quickest to search.
    Cross leader;
    int size;
};

/// Every family, or only some once a stop is requested.
std::vector<CrossFamily> crossFamilies(int n, const std::stop_token& stop);

} // namespace nq
