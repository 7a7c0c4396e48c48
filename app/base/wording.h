// The names and stock phrases that several views share.
#pragma once

#include "app/base/coordinates.h"
#include "solver/problem.h"

#include <QString>

namespace nq {

/// A function that takes coordinates expects its squares and lines in the search's terms.
struct Wording {
    /// "column", "↘ diagonal" or "↙ diagonal"; "row" for no line.
    static QString name(std::optional<Line> line, const Coordinates& at = {});
    static QString name(Square square);
    /// As a text with that numbering would call it.
    static QString name(Square square, const Numbering& numbering, int n);
    /// What a run finds: "Solutions", unless it makes a mistake.
    static QString finds(const Problem& problem);
    /// "solution", or "accepted board".
    static QString find(const Problem& problem);
    /// "3 solutions", or "3 accepted boards" under a mistake.
    static QString found(const Problem& problem, Count count);
    /// "Solution 3", or "Accepted board 3" under a mistake.
    static QString whichFind(const Problem& problem, Count number);
    /// Names two queens that attack each other, and the line that they share.
    static QString clash(const Clash& clash, const Numbering& numbering = {}, int n = 0);
    /// "col = 3", "row − col = −1" or "row + col = 5".
    static QString equation(Line line, Square square, const Coordinates& at);
    /// "Same ↙ diagonal, row + col: 3 + 3 = 1 + 5 = 6".
    static QString whyAttacked(Square square, Square queen, const Coordinates& at = {});
    /// What stands on a square, and who attacks it.
    static QString describe(Square square, const SquareSet& queens, const SquareSet& blocked,
                            const Coordinates& at);
    /// Why a position cannot start a search; empty if it can.
    static QString whyUnusable(const Position& position, const Numbering& numbering = {});

    static QString steps(Count count);
    static QString tries(Count count);
    static QString placements(Count count);
    static QString solutions(Count count);
};

/// A stranger's text, with a visible sign for each character that would break a line, steer a
/// terminal, turn the writing around or be refused by XML.
QString withVisibleControls(QString text);

} // namespace nq
