#pragma once

#include "solver/positions/parsing/phrase_scanner.h"

namespace nq::parsing {

/// The facts about a whole text from which its notation and n are chosen.
struct Digest {
    /// A phrase that shows how large the boards are.
    struct Sample {
        Phrase::Kind kind = Phrase::Kind::Heading;
        int line = 0;
        int depth = 0;
        int words = 0;
        int rowLength = 0;
        Glyphs glyphs = 0;
    };

    /// The first phrase that can only be part of a board. Without one, the next two may serve.
    std::optional<Sample> first;
    std::optional<Sample> longestLoneBits;
    std::optional<Sample> shortestRule;
    /// The characters in the rows of grids and in lists of numbers.
    Glyphs glyphs = 0;

    int numberLists = 0;
    /// The most lists of numbers that follow each other with no gap.
    int longestBlock = 0;
    /// Each list could be a row of 0s and 1s, or several.
    bool onlyBits = true;
    int highestNumber = none;
    /// The line on which each number first stands in a list, or 0.
    std::array<int, maxN + 1> lineOfNumber{};

    /// The highest rank or file, and the most squares that are named on one board.
    int reach = 0;
    int reachLine = 0;
    int mostSquares = 0;

    int emptyLists = 0;
    /// A [] that is inside no other list.
    bool outerEmptyList = false;
    /// From a heading such as "n = 8".
    std::optional<int> statedN;
    bool blank = true;
    /// A heading such as "No solution", or a count of 0.
    bool saysNone = false;
    /// A number such as 1302, or one with no label, which may be in a notation that we do not know.
    bool hasStrayNumber = false;
};

Digest digest(PhraseScanner& scanner);

/// Squares are a board a line, or a square a line with gaps between the boards.
inline bool beginsBoardOfSquares(const Phrase& phrase, int squaresInPrevious) {
    return phrase.afterGap || phrase.size() > 1 || squaresInPrevious > 1;
}

} // namespace nq::parsing
