// Tells whether some words are rows of a board, or only look like them.
#pragma once

#include "solver/positions/parsing/word.h"

namespace nq::parsing {

enum class Layout : std::uint8_t {
    None,
    /// "|---|---|"
    Line,
    /// ". Q . ."
    CellAWord,
    /// ".Q.. ...Q Q... ..Q."
    RowAWord,
    /// "3 .Q ..": all their characters are one row.
    Joined,
};

/// How the words draw squares. A list of numbers draws none, unless it is runs of 0s and 1s.
Layout layoutOf(Words words, bool inBrackets);
/// Whether the word can stand for one square: ".", "12", "Q3" or "--".
bool fitsOneCell(const Word& word);
/// "a b c d"
bool isAlphabet(Words words);
/// Whether they are strange symbols, with no word or number among them.
bool isPicture(Words words);

/// The longest run of words that are numbers or squares, if it is long enough to be a row.
Words rowAmid(Words sentence);
/// For words that are much like a row and yet are none: the one that spoils it, and how many
/// squares the row would have.
std::optional<std::pair<std::string_view, int>> flawIn(Words words);
/// Cuts "Enter number0 1 0 0" down to "Enter 0 1 0 0".
void partPromptFromRow(std::span<Word> words);

} // namespace nq::parsing
