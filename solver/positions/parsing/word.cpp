#include "solver/positions/parsing/word.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr Count largestNumber = 100'000'000'000'000'000;

Glyphs glyphsOf(std::string_view text) {
    Glyphs glyphs = 0;
    for (const char c : text)
        glyphs |= glyphOf(c);
    return glyphs;
}

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && isDigit(text.front());
}

/// Takes what follows the point of a whole float: nothing, "0", or the "2e+01" of NumPy's twelve.
bool readFraction(std::string_view text, Count& value) {
    std::string_view fraction = text.substr(0, text.find_first_of("eE"));
    const std::string_view exponent = text.substr(std::min(fraction.size() + 1, text.size()));
    if (exponent == "+01" && value < 10) {
        value *= 10;
        if (startsWithDigit(fraction)) {
            value += fraction.front() - '0';
            fraction.remove_prefix(1);
        }
    } else if (fraction.size() < text.size() && exponent != "+00") {
        return false;
    }
    return fraction.find_first_not_of('0') == std::string_view::npos;
}

/// Takes 3, -1, #3 and 14,200, and floats such as 3.0.
bool readAsNumber(Word& word) {
    std::string_view rest = word.text;
    // No board has a column below -1, so only there can an unknown character be a minus.
    const bool negative =
        rest.starts_with('-') || (rest[0] == unknownCharacter && rest.substr(1) == "1");
    const bool numbered = rest.starts_with('#');
    rest.remove_prefix(negative || numbered ? 1 : 0);
    // With a 0, a dash is an empty square.
    if (!startsWithDigit(rest) || (negative && rest.starts_with('0')))
        return false;
    Count value = takeNumber(rest);
    while (rest.starts_with(',') && value < largestNumber / 1000) {
        rest.remove_prefix(1);
        value = value * 1000 + takeNumber(rest);
    }
    if (!rest.empty()) {
        if (!readFraction(rest.substr(rest.starts_with('.') ? 1 : 0), value))
            return false;
        // Without its fraction, the 1.0 of a matrix is a queen like any other.
        if (value < 10) {
            word.text.remove_suffix(rest.size());
            word.glyphs = glyphsOf(word.text);
        }
    }
    word.number = negative ? -value : value;
    word.ordinal = numbered || rest == ".";
    return true;
}

/// One square, or a whole board of them run together.
bool namesSquares(std::string_view text) {
    int squares = 0;
    while (takeSquare(text))
        ++squares;
    return (squares == 1 || squares > 3) && (text.empty() || text == ".");
}

/// Unlike a date or a path. A FEN with other pieces counts too, so that it is refused, not skipped.
bool looksLikeFen(const Word& word) {
    if ((word.glyphs & glyph::slash) == 0 || word.text.starts_with('/'))
        return false;
    if (within(word.glyphs, glyph::cells | glyph::digits | glyph::slash) &&
        (word.glyphs & glyph::queen) != 0)
        return true;
    return std::ranges::count(word.text, '/') >= 3 && (word.glyphs & glyph::digits) != 0 &&
           within(word.glyphs, glyph::digits | glyph::letters | glyph::slash);
}

} // namespace

bool Word::startsWith(std::string_view lowerCase) const {
    return std::ranges::equal(text.substr(0, lowerCase.size()), lowerCase, {}, lowered);
}

bool Word::isOneOf(std::string_view vocabulary) const {
    while (!vocabulary.empty()) {
        const std::string_view entry = vocabulary.substr(0, vocabulary.find(' '));
        if (entry.ends_with('*') ? startsWith(entry.substr(0, entry.size() - 1)) : is(entry))
            return true;
        vocabulary.remove_prefix(std::min(entry.size() + 1, vocabulary.size()));
    }
    return false;
}

int Word::length() const {
    const auto beginsCharacter = [](char byte) { return (byte & 0xc0) != 0x80; };
    return static_cast<int>((glyphs & glyph::other) == 0
                                ? std::ssize(text)
                                : std::ranges::count_if(text, beginsCharacter));
}

Word classify(std::string_view text) {
    Word word{text, glyphsOf(text)};
    const bool hasDigit = (word.glyphs & glyph::digits) != 0;
    if (hasDigit && readAsNumber(word))
        word.kind = Word::Kind::Number;
    else if (hasDigit && namesSquares(text))
        word.kind = Word::Kind::Squares;
    else if (within(word.glyphs, glyph::cells))
        word.kind = Word::Kind::Cells;
    else if (looksLikeFen(word))
        word.kind = Word::Kind::Fen;
    return word;
}

Count takeNumber(std::string_view& text) {
    Count value = 0;
    for (; startsWithDigit(text); text.remove_prefix(1))
        value = std::min(largestNumber, value * 10 + (text.front() - '0'));
    return value;
}

std::optional<Square> takeSquare(std::string_view& text) {
    constexpr int alphabet = 26;
    std::string_view rest = text;
    const auto fileAt = [&rest](std::size_t i) {
        const char c = i < rest.size() ? lowered(rest[i]) : ' ';
        return c >= 'a' && c <= 'z' ? c - 'a' + 1 : 0;
    };
    rest.remove_prefix(fileAt(1) != 0 && glyphOf(rest[0]) == glyph::queen ? 1 : 0);
    const bool pastZ = fileAt(0) == 1 && fileAt(1) != 0;
    rest.remove_prefix(pastZ ? 1 : 0);
    const int file = fileAt(0);
    if (file == 0 || rest.substr(1).starts_with('0'))
        return std::nullopt;
    rest.remove_prefix(1);
    const Count rank = takeNumber(rest);
    if (rank < 1 || rank > 99)
        return std::nullopt;
    text = rest;
    return Square{static_cast<int>(rank), file + (pastZ ? alphabet : 0)};
}

} // namespace nq::parsing
