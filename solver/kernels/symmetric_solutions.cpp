#include "solver/kernels/symmetric_solutions.h"

namespace nq {
namespace {

/// Puts a queen on every square that repeated turns take `first` to, unless one is attacked.
bool putOrbit(PartialBoard& board, Square first, Symmetry turn) {
    Square square = first;
    do {
        if (!board.queens().has(square) && !has(board.freeSquares(square.row), square.col))
            return false;
        board.put(square);
        square = transformed(square, board.queens().size(), turn);
    } while (square != first);
    return true;
}

Count fillByOrbits(const PartialBoard& board, Symmetry turn) {
    if (board.emptyRows() == 0)
        return 1;
    const int row = lowest(board.emptyRows());
    Count solutions = 0;
    for (Mask free = board.freeSquares(row); free != 0;) {
        PartialBoard next = board;
        if (putOrbit(next, {row, takeLowest(free)}, turn))
            solutions += fillByOrbits(next, turn);
    }
    return solutions;
}

} // namespace

Count countUnchangedBy(Symmetry turn, const PartialBoard& board) {
    PartialBoard symmetric = board;
    for (Mask rows = firstBits(board.queens().size()) & ~board.emptyRows(); rows != 0;) {
        const int row = takeLowest(rows);
        if (!putOrbit(symmetric, {row, board.queens()[row]}, turn))
            return 0;
    }
    return fillByOrbits(symmetric, turn);
}

} // namespace nq
