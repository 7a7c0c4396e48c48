#pragma once

#include "solver/positions/parsing/sheet.h"

namespace nq::parsing {

/// Writes a text out as a sheet, clause by clause. What the rows mean is decided afterwards.
Sheet transcribe(std::string_view text, const ProgressAndStop& progress);

} // namespace nq::parsing
