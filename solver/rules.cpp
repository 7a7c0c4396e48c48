#include "solver/rules.h"

namespace nq {

Rules::Rules(const Problem& problem) : problem_(problem) {}

Node Rules::root() const {
    Node node{Queens(problem_.n), {}, firstBits(problem_.n)};
    for (const Square square : problem_.pinned.squares())
        put(node, square);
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
    return firstBits(problem_.n) & ~problem_.blocked.row(row) & ~node.sets.taken(row) &
           ~node.unpartnered.row(row);
}

Mask Rules::tried(const Node& node, int row) const {
    return problem_.strategy == Strategy::Backtracking ? firstBits(problem_.n) : free(node, row);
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

std::optional<Clash> Rules::clash(const Node& node) const {
    for (int row = 1; testsLast() && row < problem_.n; ++row) {
        for (int above = 0; above < row; ++above) {
            const Clash pair{{above, node.queens[above]}, {row, node.queens[row]}};
            if (attacks(pair.first, pair.second))
                return pair;
        }
    }
    return std::nullopt;
}

OpenRows Rules::openRows(const Node& node) const {
    return OpenRows::of(node.emptyRows, [&](int row) { return free(node, row); });
}

bool Rules::tests(Line line) const {
    return !testsLast() && !(line == Line::Falling && problem_.mistake == Mistake::NoDiag) &&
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
    put(node, square);
    if (seeksPartners())
        findUnpartnered(node);
}

void Rules::findUnpartnered(Node& node) const {
    OpenRows rows = openRows(node);
    strikeUnpartnered(rows, [&](int row, Mask lost, int) {
        node.unpartnered.setRow(row, node.unpartnered.row(row) | lost);
    });
    // What a filled row lost no longer matters, and a node must not depend on the way to it.
    for (int row = 0; row < problem_.n; ++row)
        node.unpartnered.setRow(
            row, has(node.emptyRows, row) ? node.unpartnered.row(row) & ~node.sets.taken(row) : 0);
}

void Rules::put(Node& node, Square square) const {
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
    if (!seeksPartners())
        return;
    node.unpartnered = {};
    // Nothing is struck before the first placement.
    if (std::popcount(node.emptyRows) + problem_.pinned.size() < problem_.n)
        findUnpartnered(node);
}

Node Rules::child(Node node, Square square) const {
    place(node, square);
    return node;
}

Node Rules::parent(Node node, Square square) const {
    remove(node, square);
    return node;
}

} // namespace nq
