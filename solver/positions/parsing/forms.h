#pragma once

#include "solver/positions/parsing/telling.h"

namespace nq::parsing {

/// Decides which rows of numbers are matrices, lists of columns or pairs, and brings the rows of
/// each form together. Returns those groups, in the order of `orderOf()`.
std::vector<Rows> sortIntoForms(Sheet& sheet, const Request& request);

} // namespace nq::parsing
