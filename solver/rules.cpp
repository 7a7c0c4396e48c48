#include "solver/rules.h"

namespace nq {

Rules::Rules(const Problem& problem) : problem_(problem) {}

Node Rules::root() const {
    Node node{Queens(problem_.n), {}, firstBits(problem_.n)};
    for (const Square square : problem_.pinned.squares())
        place(node, square);
    return node;
}

int Rules::nextRow(const Node& node) const {
    if (problem_.strategy != Strategy::FewestOptions)
        return lowest(node.emptyRows);
    int best = none;
    int fewest = maxN + 1;
    for (Mask rows = node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        if (const int options = std::popcount(free(node, row)); options < fewest) {
            best = row;
            fewest = options;
        }
    }
    return best;
}

Mask Rules::free(const Node& node, int row) const {
    return firstBits(problem_.n) & ~problem_.blocked.row(row) & ~node.sets.taken(row);
}

Mask Rules::tried(const Node& node, int row) const {
    return looksAhead() ? free(node, row) : firstBits(problem_.n);
}

int Rules::checksPerTry(const Node& node, int row) const {
    int checks = 1;
    if (looksAhead()) {
        for (Mask rows = node.emptyRows & ~bit(row); rows != 0;)
            checks += std::popcount(free(node, takeLowest(rows)));
    }
    return checks;
}

int Rules::wipedOutRow(const Node& node) const {
    for (Mask rows = looksAhead() ? node.emptyRows : 0; rows != 0;) {
        if (const int row = takeLowest(rows); free(node, row) == 0)
            return row;
    }
    return none;
}

bool Rules::tests(Line line) const {
    return !(line == Line::Falling && problem_.mistake == Mistake::NoDiag) &&
           !(line == Line::Rising && problem_.mistake == Mistake::NoAnti);
}

int Rules::attacker(const Node& node, Square square) const {
    for (Mask rows = firstBits(problem_.n) & ~node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        for (const Line line : allLines) {
            if (shareLine(line, {row, node.queens[row]}, square) && tests(line))
                return row;
        }
    }
    return none;
}

bool Rules::subtreesAreIndependent() const {
    return applies(problem_, Feature::Tree) && problem_.mistake != Mistake::NoUndo;
}

void Rules::place(Node& node, Square square) const {
    node.queens.put(square);
    for (const Line line : allLines) {
        if (tests(line))
            node.sets.add(line, square);
    }
    node.emptyRows &= ~bit(square.row);
}

void Rules::remove(Node& node, Square square) const {
    node.queens.lift(square.row);
    if (problem_.mistake != Mistake::NoUndo)
        node.sets.remove(square);
    node.emptyRows |= bit(square.row);
}

Node Rules::child(Node node, Square square) const {
    place(node, square);
    return node;
}

} // namespace nq
