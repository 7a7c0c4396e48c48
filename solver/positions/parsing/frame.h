#pragma once

#include "solver/positions/parsing/telling.h"

namespace nq::parsing {

/// Where the squares lie in the rows of a drawing, between any row numbers, borders or quotes.
struct Frame {
    /// The rows are all of one width.
    static Frame of(const Sheet& sheet, std::span<const Row* const> rows, Purpose purpose);

    Cells squaresIn(Cells row) const { return row.subspan(left, n); }

    int n = 0;
    int left = 0;
    Numbering numbering;
};

} // namespace nq::parsing
