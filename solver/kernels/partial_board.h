// The board on which the counter places its first queens, in any order of rows.
#pragma once

#include "solver/board.h"

namespace nq {

/// Queens that do not attack each other.
class PartialBoard {
public:
    explicit PartialBoard(int n) : queens_(n), emptyRows_(firstBits(n)) {}

    const Queens& queens() const { return queens_; }
    Mask emptyRows() const { return emptyRows_; }
    Mask freeSquares(int row) const {
        return has(emptyRows_, row) ? firstBits(queens_.size()) & ~sets_.taken(row) : 0;
    }

    /// The square must be free, or hold a queen already.
    void put(Square square) {
        queens_.put(square);
        sets_.add(square);
        emptyRows_ &= ~bit(square.row);
    }
    PartialBoard with(Square square) const {
        PartialBoard board = *this;
        board.put(square);
        return board;
    }

private:
    Queens queens_;
    Sets sets_;
    Mask emptyRows_;
};

} // namespace nq
