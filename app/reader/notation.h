// The ways of writing boards that the reader knows. docs/reference/boards.md describes them.
#pragma once

#include "solver/names.h"

#include <array>
#include <cstdint>

namespace nq {

enum class Notation : std::uint8_t {
    LeetCode,
    Grid,
    Matrix,
    Columns,
    ColumnsFrom1,
    Fen,
    Squares,
    Param,
    Pairs,
    PairsFrom1,
    /// No boards, but their number.
    Total,
};

inline constexpr std::array allNotations{
    Notation::LeetCode,     Notation::Grid,       Notation::Matrix,  Notation::Columns,
    Notation::ColumnsFrom1, Notation::Fen,        Notation::Squares, Notation::Param,
    Notation::Pairs,        Notation::PairsFrom1, Notation::Total};

template <>
struct Names<Notation> {
    static constexpr std::array list{"leetcode",       "grid",         "matrix",  "columns",
                                     "columns-from-1", "fen",          "squares", "param",
                                     "pairs",          "pairs-from-1", "count"};
};

} // namespace nq
