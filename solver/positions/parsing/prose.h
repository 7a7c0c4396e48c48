// What the sentences of a text say: its n, its count of solutions, and where queens stand.
#pragma once

#include "solver/positions/parsing/scanner.h"

namespace nq::parsing {

/// A number that stands alone, or in a sentence.
struct Figure {
    Word word;
    int line = 0;
    /// How plainly the sentence calls it the number of solutions; 0 if not at all.
    int weight = 0;
    /// The n that the same sentence speaks of.
    std::optional<int> n;
};

/// The weight of a number that ends a prompt, and so is the n that was typed or the program's
/// answer.
inline constexpr int promptWeight = 1;
/// That of a number with no words around it.
inline constexpr int bareNumberWeight = 2;

struct Prose {
    void read(const Clause& clause);
    /// The number of solutions for that n, if the text gives one. Refuses a text that gives
    /// several.
    const Figure* count(std::optional<int> n) const;

    /// From "n = 8".
    std::optional<int> statedN;
    /// From "8 queens" or "8x8", which may be just a title, or from the end of a prompt.
    std::optional<int> mentionedN;
    /// It has a bare "None" or "False".
    bool saysNone = false;
    /// The number of solutions that a sentence states plainly, the last if several do; 0 for "No
    /// solution".
    std::optional<Count> claim;
    /// The headings such as "Solution 2".
    int numberedSolutions = 0;
    bool blank = true;
    /// The first line that says "initial board" or the like, or 0.
    int lineOfInitial = 0;
    /// "No solution" is one too, of 0.
    std::vector<Figure> counts;
    /// The numbers that end their sentences and are alone in them. They may be a list, one a line.
    std::vector<Figure> loneNumbers;
};

/// What follows "Solution 2:"; all the words if they have no such heading.
Words afterHeading(Words words);

/// The row and column of each square in "row 0, column 1", "Queen 1: 2", "x[1] = 2", "0: 1, 1: 3"
/// or "0-1, 1-3". None if the words are anything else.
std::vector<std::pair<Count, Count>> squaresNamedIn(Words words);

} // namespace nq::parsing
