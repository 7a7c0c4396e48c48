#pragma once

#include <string>

namespace nq {

/// What a text calls the rows and columns, so that a report can name squares as it does.
struct Numbering {
    int firstRow = 0;
    int firstColumn = 0;
    /// The first row is the bottom one.
    bool upwards = false;
    /// The columns are a, b, c and so on.
    bool lettered = false;
    /// A square is named by its column, and then its row.
    bool columnsFirst = false;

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
