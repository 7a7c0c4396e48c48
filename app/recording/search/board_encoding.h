#pragma once

#include "app/recording/recording.h"

#include <optional>

namespace nq {

/// The queens that a search has standing, oldest first, on the board's own squares.
using QueenPath = std::vector<Square>;

constexpr bool isOn(Square square, int n) {
    return square.row >= 0 && square.col >= 0 && square.row < n && square.col < n;
}

/// One way in which a variable could be the board.
struct BoardEncoding {
    enum class Shape : std::uint8_t {
        Grid,
        /// A list or a map from rows to columns. Old entries stay behind, so it is cut to the
        /// depth.
        Columns,
        Pairs,
        /// A map that holds just the queens that stand, in any order.
        Entries,
        /// The caller's loop variable, or its one bit: for programs that keep no board.
        Counter,
        Bit,
        /// A parameter that holds the column of the newest queen.
        Argument,
        /// A list that is given each queen's column, and keeps them all. It is only drawn.
        Stack
    };

    /// Every way in which the variables in view at an event could be a board.
    static std::vector<BoardEncoding> allAt(const Recording& recording, int event);

    bool readsCaller() const { return shape == Shape::Counter || shape == Shape::Bit; }
    bool keepsNoBoard() const { return readsCaller() || shape == Shape::Argument; }
    bool isList() const {
        return shape == Shape::Columns || shape == Shape::Entries || shape == Shape::Stack;
    }
    /// All the queens that the variable holds. Nothing if it is not in view, or if its shape tells
    /// only of the newest queen.
    std::optional<SquareSet> queensAt(const Recording& recording, int event, int n) const;
    /// The one queen that the variable adds to a path.
    std::optional<Square> nextQueen(const Recording& recording, int event, const QueenPath& path,
                                    int n) const;

    /// A place in the recording's names.
    int name = 0;
    Shape shape = Shape::Grid;
    int firstRow = 0;
    int firstColumn = 0;
    /// Grid: the content that stands for a queen; `none` for any number above 0.
    int mark = none;
    /// Columns: the rows are filled from the last.
    bool upwards = false;
    /// A loop outside the search places the first queen.
    bool startsPlaced = false;

    auto operator<=>(const BoardEncoding&) const = default;
};

} // namespace nq
