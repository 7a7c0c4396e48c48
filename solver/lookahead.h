// What the smarter strategies see when they make a step.
#pragma once

#include "solver/rules.h"

namespace nq {

/// The queens and sets from which a placement was made.
Node nodeBefore(const Step& placement);
/// The free squares of all the empty rows.
SquareSet freeSquares(const Rules& rules, const Node& node);
/// The squares of the other empty rows that a placement has just taken away.
SquareSet struckOut(const Rules& rules, const Step& placement);
/// Squares of one row that arc consistency struck out, for want of a partner in another.
struct Strike {
    int row;
    Mask cols;
    int partnerRow;
};
/// Those that followed from the newest queen, in order.
std::vector<Strike> strikesAfter(const Rules& rules, const Step& step);

/// For each square of a row, how many queens of the other rows attack it.
std::vector<int> attackersInRow(const Queens& queens, int row);
/// The squares of a row that have the fewest attackers.
Mask leastAttacked(const Queens& queens, int row);
Mask attackedRows(const Queens& queens);

} // namespace nq
