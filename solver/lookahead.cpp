#include "solver/lookahead.h"

namespace nq {

Node nodeBefore(const Step& placement) {
    Node node{placement.node.queens, placement.setsBefore,
              placement.node.emptyRows | bit(placement.square.row)};
    node.queens.lift(placement.square.row);
    return node;
}

SquareSet freeSquares(const Rules& rules, const Node& node) {
    SquareSet squares;
    for (Mask rows = node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        squares.setRow(row, rules.free(node, row));
    }
    return squares;
}

SquareSet struckOut(const Rules& rules, const Step& placement) {
    const Node before = nodeBefore(placement);
    SquareSet squares;
    for (Mask rows = placement.node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        squares.setRow(row, rules.free(before, row) & ~rules.free(placement.node, row));
    }
    return squares;
}

std::vector<int> attackersInRow(const Queens& queens, int row) {
    std::vector<int> attackers(queens.size());
    for (const Square queen : queens.squares()) {
        for (int col = 0; col < queens.size(); ++col)
            attackers[col] += queen.row != row && attacks(queen, {row, col}) ? 1 : 0;
    }
    return attackers;
}

} // namespace nq
