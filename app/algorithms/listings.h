#pragma once

#include "app/algorithms/code_options.h"
#include "app/run/listing.h"

namespace nq {

/// Reads the program for the problem, in a language and style that it has.
/// resources/listings/README.md explains the marks in those files.
Listing listingOf(const Problem& problem, const CodeOptions& codeOptions);

/// The answer to LeetCode 51, or with bitmasks to 52: all solutions, and no mistake.
QString leetCodeForm(const CodeOptions& codeOptions);

} // namespace nq
