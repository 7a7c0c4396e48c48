// The measuring kernel for builds without Highway.
#pragma once

#include "solver/kernels/measure.h"

namespace nq {

/// As `measureRows`, for one row or more.
std::optional<SubtreeCounts> measureByRecursion(const OpenRows& rows, Count budget);

} // namespace nq
