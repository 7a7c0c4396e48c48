#pragma once

#include "app/base/sentence.h"
#include "app/base/tr.h"
#include "solver/board.h"

#include <QString>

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

/// How a run's squares are named and drawn. Everything else speaks the search's own terms, in which
/// the call at depth d fills "row" d and both numbers count from 0.
struct Coordinates {
    /// The search's rows are the board's columns, filled from the left.
    bool columnsFirst = false;
    int firstNumber = 0;

    /// From the search's terms to the board's, or back.
    Square oriented(Square square) const {
        return columnsFirst ? Square{square.col, square.row} : square;
    }
    SquareSet oriented(const SquareSet& squares) const;
    Problem oriented(Problem problem) const;
    /// Of a board with one queen in each row and each column.
    Queens oriented(const Queens& queens) const;
    int counted(int rowOrColumn) const { return rowOrColumn + firstNumber; }
    Square counted(Square square) const { return {counted(square.row), counted(square.col)}; }

    /// Keeps one form of each "{row|column}" in a template: the second if columns come first.
    /// Call it before arg(), so that braces in the arguments stay as they are.
    QString choose(QString text) const;
    /// "row 2, column 3", or "column 2, row 3", for a square in the search's terms.
    QString name(Square square) const;
    /// For naming squares that are in the board's terms.
    Numbering numbering() const {
        return {.firstRow = firstNumber, .firstColumn = firstNumber, .columnsFirst = columnsFirst};
    }
    /// "columns first, counting from 1"
    QString description() const;

    bool operator==(const Coordinates&) const = default;
};

} // namespace nq
