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
    Node before = nodeBefore(placement);
    if (rules.seeksPartners())
        before = rules.parent(placement.node, placement.square);
    SquareSet squares;
    for (Mask rows = placement.node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        squares.setRow(row, rules.free(before, row) & ~rules.free(placement.node, row));
    }
    return squares;
}

std::vector<Strike> strikesAfter(const Rules& rules, const Step& step) {
    Node node = step.node;
    node.unpartnered = rules.parent(node, step.queenAt(step.depth - 1)).unpartnered;
    OpenRows rows = rules.openRows(node);
    std::vector<Strike> strikes;
    if (rules.seeksPartners())
        strikeUnpartnered(rows, [&](int row, Mask cols, int other) {
            strikes.push_back({row, cols, other});
        });
    return strikes;
}

std::vector<int> attackersInRow(const Queens& queens, int row) {
    std::vector<int> attackers(queens.size());
    for (const Square queen : queens.squares()) {
        for (int col = 0; col < queens.size(); ++col)
            attackers[col] += queen.row != row && attacks(queen, {row, col}) ? 1 : 0;
    }
    return attackers;
}

Mask leastAttacked(const Queens& queens, int row) {
    const std::vector<int> attackers = attackersInRow(queens, row);
    const int fewest = std::ranges::min(attackers);
    Mask best = 0;
    for (int col = 0; col < queens.size(); ++col)
        best |= attackers[col] == fewest ? bit(col) : 0;
    return best;
}

Mask attackedRows(const Queens& queens) {
    Mask rows = 0;
    for (const auto [first, second] : clashes(SquareSet(queens)))
        rows |= bit(first.row) | bit(second.row);
    return rows;
}

} // namespace nq
