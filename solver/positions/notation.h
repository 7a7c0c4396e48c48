// The ways of writing boards that the reader knows. docs/positions.md describes them.
#pragma once

#include "solver/names.h"

#include <array>
#include <cstdint>
#include <string>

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

/// What a text calls the rows and columns, so that a report can name squares as it does.
struct Numbering {
    int firstRow = 0;
    int firstColumn = 0;
    /// The first row is the bottom one.
    bool upwards = false;
    /// The columns are a, b, c and so on.
    bool lettered = false;

    static constexpr Numbering chess() { return {1, 1, true, true}; }

    constexpr int row(int fromTop, int n) const {
        return firstRow + (upwards ? n - 1 - fromTop : fromTop);
    }
    constexpr int column(int fromLeft) const { return firstColumn + fromLeft; }

    bool operator==(const Numbering&) const = default;
};

/// A column's name in chess, from 0: a to z, and then aa, ab and so on.
inline std::string fileName(int column) {
    constexpr int alphabet = 26;
    return std::string(column / alphabet, 'a') + static_cast<char>('a' + column % alphabet);
}

} // namespace nq
