#pragma once

#include "solver/positions/parsing/word.h"

namespace nq::parsing {

/// Words that belong together: a line, the inside of a pair of brackets, or one side of a colon.
struct Phrase {
    enum class Kind : std::uint8_t {
        Heading,    ///< prose, or a number with a label
        Rule,       ///< ----, which is a line between boards or an empty row
        LoneNumber, ///< a count, or a row such as 0100
        EmptyList,
        Numbers,
        Cells,
        Squares,
        Fens,
    };

    Kind kind = Kind::Heading;
    std::vector<Word> words;
    Glyphs glyphs = 0;
    int line = 0;
    /// The number of brackets around it.
    int depth = 0;
    /// It is all that a pair of brackets holds.
    bool wholeList = false;
    /// A colon or an equals sign stands beside it.
    bool labelled = false;
    /// A blank line, a heading or the end of a list of lists comes before it.
    bool afterGap = false;

    int size() const { return static_cast<int>(words.size()); }
    /// Whether its words are the squares of one row, as in ". Q . .", and not a row each.
    bool spelledOut() const { return words.front().length() == 1; }
    int rowLength() const { return spelledOut() ? size() : words.front().length(); }
};

/// Sets the phrase's kind and glyphs. Refuses prose mixed with what may be a board, as skipping
/// that would lose the board.
void interpret(Phrase& phrase);

} // namespace nq::parsing
