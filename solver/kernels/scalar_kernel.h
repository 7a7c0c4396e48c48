// The measuring kernels for builds without Highway.
#pragma once

#include "solver/kernels/measure.h"

namespace nq {

/// As `measureRows`, for one row or more.
std::optional<SubtreeCounts> measureByRecursion(const OpenRows& rows, Count budget,
                                                Diagonals tested);
/// As `measureAhead`, for one row or more, none of them wiped out.
std::optional<SubtreeCounts> measureAheadByRecursion(const OpenRows& rows, Count budget,
                                                     Lookahead lookahead);

} // namespace nq
