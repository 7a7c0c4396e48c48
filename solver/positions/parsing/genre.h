#pragma once

#include <string_view>

namespace nq::parsing {

/// Refuses a program's source, the report of its crash and the address of its array, which people
/// paste in place of its output. Each may hold what would pass for a board.
void refuseCodeAndCrashes(std::string_view text);

/// Whether the text is a CSPLib parameter file.
bool looksLikeParam(std::string_view text);

} // namespace nq::parsing
