#pragma once

#include "solver/kernels/open_rows.h"
#include "solver/problem.h"
#include "solver/step.h"

namespace nq {

/// The shape of a problem's search tree: which row comes next, which squares are tried and which
/// are free. Strategies, mistakes and starting positions differ here and nowhere else.
class Rules {
public:
    explicit Rules(const Problem& problem);

    const Problem& problem() const { return problem_; }
    Node root() const;

    /// The row that a node fills next. It must have an empty one.
    int nextRow(const Node& node) const;
    /// The squares of a row that pass the search's test.
    Mask free(const Node& node, int row) const;
    /// The squares of a row that the search tries.
    Mask tried(const Node& node, int row) const;
    /// How many squares one try in this row examines.
    int checksPerTry(const Node& node, int row) const;
    /// The first empty row in which looking ahead finds no free square, or `none`.
    int wipedOutRow(const Node& node) const;

    /// The attacking pair that brute force finds first on a full board, reading from the top.
    std::optional<Clash> clash(const Node& node) const;
    /// The empty rows, with their free squares.
    OpenRows openRows(const Node& node) const;

    bool looksAhead() const { return problem_.strategy != Strategy::Backtracking && !testsLast(); }
    /// Whether the search tests nothing until the board is full.
    bool testsLast() const { return problem_.strategy == Strategy::BruteForce; }
    /// False if a tally's checks leave out some of the work: on full boards, or to find partners.
    bool countsEveryCheck() const { return !testsLast() && !seeksPartners(); }
    bool seeksPartners() const { return problem_.strategy == Strategy::ArcConsistency; }
    /// Whether the search keeps and tests this set. Two of the mistakes forget one, and brute force
    /// keeps none.
    bool tests(Line line) const;
    /// The lowest-numbered row whose queen attacks a square along a tested line, or `none`.
    int attacker(const Node& node, Square square) const;
    /// Whether a subtree depends on its own queens alone, and not on what came before it.
    bool subtreesAreIndependent() const;

    void place(Node& node, Square square) const;
    void remove(Node& node, Square square) const;
    Node child(Node node, Square square) const;
    Node parent(Node node, Square square) const;

private:
    void put(Node& node, Square square) const;
    void findUnpartnered(Node& node) const;

    Problem problem_;
};

} // namespace nq
