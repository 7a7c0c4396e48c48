// The characters and words of a text about boards.
#pragma once

#include "solver/board.h"

#include <string_view>

namespace nq::parsing {

/// A set of the kinds of character below.
using Glyphs = std::uint16_t;

namespace glyph {

inline constexpr Glyphs queen = 1 << 0;
inline constexpr Glyphs one = 1 << 1;
inline constexpr Glyphs zero = 1 << 2;
inline constexpr Glyphs dot = 1 << 3;
inline constexpr Glyphs dash = 1 << 4;
inline constexpr Glyphs underscore = 1 << 5;
inline constexpr Glyphs cross = 1 << 6;
inline constexpr Glyphs hash = 1 << 7;
inline constexpr Glyphs star = 1 << 8;
inline constexpr Glyphs highDigit = 1 << 9;
inline constexpr Glyphs letter = 1 << 10;
inline constexpr Glyphs slash = 1 << 11;
inline constexpr Glyphs other = 1 << 12;

inline constexpr Glyphs bits = zero | one;
inline constexpr Glyphs digits = bits | highDigit;
inline constexpr Glyphs letters = queen | cross | letter;
inline constexpr Glyphs occupied = queen | one;
inline constexpr Glyphs vacant = zero | dot | dash | underscore;
/// People use these for blocked squares, for empty ones and for queens.
inline constexpr Glyphs marks = cross | hash | star;
inline constexpr Glyphs cells = occupied | vacant | marks;
/// A row of one of these may be a line drawn between boards.
inline constexpr Glyphs ruling = dash | underscore | hash | star;

} // namespace glyph

constexpr bool within(Glyphs glyphs, Glyphs allowed) {
    return (glyphs & ~allowed) == 0;
}

/// The kind of each byte; no kind at all for those that end a word.
inline constexpr auto glyphTable = [] {
    std::array<Glyphs, 256> table{};
    const auto assign = [&table](std::string_view characters, Glyphs kind) {
        for (const unsigned char c : characters)
            table[c] = kind;
    };
    for (std::size_t c = 0; c < table.size(); ++c)
        table[c] =
            c >= 0x80 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ? glyph::letter : glyph::other;
    assign("Qq", glyph::queen);
    assign("1", glyph::one);
    assign("0", glyph::zero);
    assign(".", glyph::dot);
    assign("-", glyph::dash);
    assign("_", glyph::underscore);
    assign("Xx", glyph::cross);
    assign("#", glyph::hash);
    assign("*", glyph::star);
    assign("23456789", glyph::highDigit);
    assign("/", glyph::slash);
    assign(" \t\r\n,;|\"'`:=<>[](){}", 0);
    return table;
}();

constexpr Glyphs glyphOf(char c) {
    return glyphTable[static_cast<unsigned char>(c)];
}

struct Word {
    enum class Kind : std::uint8_t { Number, Cells, Square, Fen, Prose };

    std::string_view text;
    Glyphs glyphs = 0;
    Kind kind = Kind::Prose;
    /// A number's value, or a square's rank, from 1.
    int number = 0;
    /// A square's file, from 1.
    int file = 0;
    /// Written as "3." or "#3", as the items of a list are numbered.
    bool ordinal = false;

    int length() const { return static_cast<int>(text.size()); }
    /// These two ignore the letter case.
    bool startsWith(std::string_view lowerCase) const;
    bool is(std::string_view lowerCase) const {
        return text.size() == lowerCase.size() && startsWith(lowerCase);
    }
};

/// `glyphs` are those of `text`, which is not empty.
Word classify(std::string_view text, Glyphs glyphs);

/// Removes the digits at the front and returns their value, capped far above any count of boards.
int takeNumber(std::string_view& text);

} // namespace nq::parsing
