#pragma once

#include "app/algorithms/dialect.h"
#include "app/run/listing.h"

namespace nq {

/// Reads the program that tells the problem in a dialect that it has.
/// resources/listings/README.md explains the marks in those files.
Listing listingOf(const Problem& problem, const Dialect& dialect);

/// The answer to LeetCode 51, or with bitmasks to 52: all solutions, and no mistake.
QString leetCodeForm(const Dialect& dialect);

} // namespace nq
