// The few solutions that look the same after a turn, which the count of unique solutions needs.
#pragma once

#include "solver/kernels/partial_board.h"
#include "solver/symmetry.h"

namespace nq {

/// The solutions that include this board's queens and that `turn` leaves unchanged.
Count countUnchangedBy(Symmetry turn, const PartialBoard& board);

} // namespace nq
