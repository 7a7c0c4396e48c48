#pragma once

#include "solver/board.h"
#include "solver/positions/parsing/characters.h"

#include <span>

namespace nq::parsing {

/// The characters between two spaces, commas, quotes, brackets or the like.
struct Word {
    enum class Kind : std::uint8_t { Number, Cells, Squares, Fen, Prose };

    std::string_view text;
    Glyphs glyphs = 0;
    Kind kind = Kind::Prose;
    /// Written as "3." or "#3", as the items of a list are numbered.
    bool ordinal = false;
    /// A colon, an equals sign or an arrow follows it.
    bool isLabel = false;
    /// The 3 of "board[3]".
    bool isSubscript = false;
    Count number = 0;

    bool isNumber() const { return kind == Kind::Number; }
    /// In characters.
    int length() const;
    // These ignore the letter case.
    bool startsWith(std::string_view lowerCase) const;
    bool is(std::string_view lowerCase) const {
        return text.size() == lowerCase.size() && startsWith(lowerCase);
    }
    /// The entries are parted by spaces, and one that ends in * stands for all that begin with it.
    bool isOneOf(std::string_view vocabulary) const;
};

using Words = std::span<const Word>;

/// `text` is not empty.
Word classify(std::string_view text);

/// Removes the digits at the front and returns their value, capped far above any count of boards.
Count takeNumber(std::string_view& text);

/// Removes a "b4" or "Qb4" from the front, and returns its rank and file, from 1. After z the files
/// are aa, ab and so on.
std::optional<Square> takeSquare(std::string_view& text);

} // namespace nq::parsing
