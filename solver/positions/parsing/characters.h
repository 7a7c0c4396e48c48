// The characters of a text about boards.
#pragma once

#include <array>
#include <cstdint>
#include <stop_token>
#include <string>
#include <string_view>

namespace nq::parsing {

/// Stands for a character that was lost before the text came here, or for a byte that is no UTF-8.
inline constexpr char unknownCharacter = '\x7f';
/// Stands for ■ and •, which are empty squares beside a queen, and queens beside a dot.
inline constexpr char solidCharacter = '\x01';

/// A set of the kinds of character below.
using Glyphs = std::uint16_t;

namespace glyph {

inline constexpr Glyphs queen = 1 << 0;
inline constexpr Glyphs one = 1 << 1;
inline constexpr Glyphs zero = 1 << 2;
inline constexpr Glyphs highDigit = 1 << 3;
inline constexpr Glyphs dot = 1 << 4;
inline constexpr Glyphs solid = 1 << 5;
/// - and _
inline constexpr Glyphs stroke = 1 << 6;
/// # and *
inline constexpr Glyphs star = 1 << 7;
inline constexpr Glyphs cross = 1 << 8;
inline constexpr Glyphs unknown = 1 << 9;
inline constexpr Glyphs letter = 1 << 10;
inline constexpr Glyphs slash = 1 << 11;
inline constexpr Glyphs other = 1 << 12;
/// Only a box can hold a blank square.
inline constexpr Glyphs blank = 1 << 13;

inline constexpr Glyphs bits = zero | one;
inline constexpr Glyphs digits = bits | highDigit;
inline constexpr Glyphs letters = queen | cross | letter;
inline constexpr Glyphs vacant = zero | dot | solid | stroke | blank;
/// People use these for blocked squares, for empty ones and for queens.
inline constexpr Glyphs marks = cross | star | unknown;
inline constexpr Glyphs cells = queen | one | vacant | marks;
/// A row of one of these may be a line drawn between boards.
inline constexpr Glyphs ruling = stroke | star;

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
        table[c] = (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? glyph::letter : glyph::other;
    assign("Qq", glyph::queen);
    assign("1", glyph::one);
    assign("0", glyph::zero);
    assign("23456789", glyph::highDigit);
    assign(".", glyph::dot);
    assign("-_", glyph::stroke);
    assign("#*", glyph::star);
    assign("Xx", glyph::cross);
    assign("/", glyph::slash);
    assign(" \t\r\n,;|\"'`:=<>[](){}", 0);
    table[solidCharacter] = glyph::solid;
    table[unknownCharacter] = glyph::unknown;
    return table;
}();

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr Glyphs glyphOf(char c) {
    return glyphTable[static_cast<unsigned char>(c)];
}

/// Removes the first character, with all its bytes, and returns it.
std::string_view takeCharacter(std::string_view& text);

/// UTF-8 in which ♛, typographic quotes and the like are ASCII, and terminal colours are gone. The
/// result is a view of `utf8` where that needs no change, and otherwise of `storage`.
std::string_view plainText(std::string_view utf8, std::string& storage,
                           const std::stop_token& stop);

/// Part of a plain text, as it can be shown.
std::string shown(std::string_view plain);

} // namespace nq::parsing
