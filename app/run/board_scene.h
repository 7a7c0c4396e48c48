// What a picture of the board shows, apart from how it is drawn.
#pragma once

#include "app/base/coordinates.h"

namespace nq {

struct BoardScene {
    struct Attack {
        Square from;
        Square to;
        bool strong = true;

        bool operator==(const Attack&) const = default;
    };

    /// A number on a square. Column n is the margin to the right of the board.
    struct Label {
        Square square;
        int value = 0;
        Tone tone = Tone::Plain;

        bool operator==(const Label&) const = default;
    };

    /// The square that the step is about.
    struct Focus {
        Square square;
        Tone tone = Tone::Active;
        /// A faint queen: tried but refused, or just lifted.
        bool ghost = false;

        bool operator==(const Focus&) const = default;
    };

    int n = 0;
    SquareSet queens, pinned, blocked;
    /// In the open rows: the squares refused so far, and those whose queen has come and gone.
    SquareSet refused, explored;
    /// Where a queen could still go, and where one could until this step.
    SquareSet safe, struck;
    /// Struck in this step although no queen attacks them.
    SquareSet unpartnered;
    SquareSet dimmed;
    SquareSet scanned, breakpoints;
    std::vector<Attack> attacks;
    std::vector<Label> labels;
    /// What the labels on squares stand for, and those in the margin.
    QString labelsMean, marginMeans;
    std::optional<Focus> focus;
    int activeRow = none;
    Tone rowTone = Tone::Active;
    /// A square pointed out apart from the step: a wrong guess, or the queen of a chosen call.
    std::optional<Square> pointedOut;
    bool solved = false;
    Coordinates coordinates;

    /// Queens and blocked squares, with their attacks on each other.
    static BoardScene of(const Position& position);
    static BoardScene of(const Queens& queens);
    /// A puzzle is always drawn row by row, so only the first number is taken from `named`.
    static BoardScene ofPuzzle(const Position& position, const SquareSet& given,
                               const Coordinates& named);

    /// Marks the squares that no queen attacks, and that the search has not been through.
    void markSafeSquares();
    /// Takes away the marks that would answer a question.
    void hideAnswers();
    /// A line from every queen that attacks the square.
    void addAttacksOn(Square square, bool strong);

    bool operator==(const BoardScene&) const = default;
};

} // namespace nq
