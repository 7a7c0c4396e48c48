// The parts of the reader give up by throwing a ReadError, which reader.cpp hands to the caller.
#pragma once

#include "solver/positions/read_error.h"

namespace nq::parsing {

using Cause = ReadError::Cause;

[[noreturn]] void refuse(Cause cause, int line, std::string_view token = {}, int expected = 0,
                         int found = 0);
[[noreturn]] void refuse(Cause cause, int line, Notation first, Notation second);

/// Refuses a size that no board has, or that differs from the one the person gave.
void requireSize(int n, int line, std::optional<int> given = std::nullopt);

} // namespace nq::parsing
