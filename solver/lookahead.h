// What the smarter strategies see when they make a step.
#pragma once

#include "solver/rules.h"

namespace nq {

/// The node from which a placement was made.
Node nodeBefore(const Step& placement);
/// The free squares of all the empty rows.
SquareSet freeSquares(const Rules& rules, const Node& node);
/// The squares of the other empty rows that a placement has just taken away.
SquareSet struckOut(const Rules& rules, const Step& placement);
/// For each square of a row, how many queens of the other rows attack it.
std::vector<int> attackersInRow(const Queens& queens, int row);

} // namespace nq
