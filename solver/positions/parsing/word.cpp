#include "solver/positions/parsing/word.h"

#include <algorithm>

namespace nq::parsing {
namespace {

char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && (glyphOf(text.front()) & glyph::digits) != 0;
}

/// Takes what follows the point of a whole float: nothing, "0", or the "2e+01" of NumPy's twelve.
bool readFraction(std::string_view text, int& value) {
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

/// Takes 3, -1 and #3, and floats such as 3.0.
bool readAsNumber(Word& word) {
    std::string_view rest = word.text;
    const bool negative = rest.starts_with('-');
    const bool numbered = rest.starts_with('#');
    rest.remove_prefix(negative || numbered ? 1 : 0);
    // With a 0, a dash is an empty square.
    if (!startsWithDigit(rest) || (negative && rest.starts_with('0')))
        return false;
    int value = takeNumber(rest);
    if (!rest.empty()) {
        if (!readFraction(rest.substr(rest.starts_with('.') ? 1 : 0), value))
            return false;
        // Without its fraction, the 1.0 of a matrix is a queen like any other.
        if (value < 10) {
            word.text.remove_suffix(rest.size());
            word.glyphs = 0;
            for (const char c : word.text)
                word.glyphs |= glyphOf(c);
        }
    }
    word.number = negative ? -value : value;
    word.ordinal = numbered || rest == ".";
    return true;
}

/// Takes b4 and Qb4. After z the files are aa, ab and so on.
bool readAsSquare(Word& word) {
    constexpr int alphabet = 26;
    const auto fileOf = [](char c) {
        return lowered(c) >= 'a' && lowered(c) <= 'z' ? lowered(c) - 'a' + 1 : 0;
    };
    std::string_view rest = word.text;
    if (rest.size() > 2 && glyphOf(rest[0]) == glyph::queen && fileOf(rest[1]) != 0)
        rest.remove_prefix(1);
    const bool pastZ = rest.size() > 2 && fileOf(rest[0]) == 1 && fileOf(rest[1]) != 0;
    rest.remove_prefix(pastZ ? 1 : 0);
    if (fileOf(rest[0]) == 0)
        return false;
    word.file = fileOf(rest[0]) + (pastZ ? alphabet : 0);
    rest.remove_prefix(1);
    if (rest.ends_with('.')) // the end of a sentence
        rest.remove_suffix(1);
    if (!startsWithDigit(rest) || rest.starts_with('0') || rest.size() > 2)
        return false;
    word.number = takeNumber(rest);
    return rest.empty();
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

Word classify(std::string_view text, Glyphs glyphs) {
    Word word{text, glyphs};
    const bool hasDigit = (glyphs & glyph::digits) != 0;
    if (hasDigit && readAsNumber(word))
        word.kind = Word::Kind::Number;
    else if (hasDigit && readAsSquare(word))
        word.kind = Word::Kind::Square;
    else if (within(glyphs, glyph::cells))
        word.kind = Word::Kind::Cells;
    else if (looksLikeFen(word))
        word.kind = Word::Kind::Fen;
    return word;
}

int takeNumber(std::string_view& text) {
    constexpr int cap = 200'000'000;
    int value = 0;
    for (; startsWithDigit(text); text.remove_prefix(1))
        value = std::min(cap, value * 10 + (text.front() - '0'));
    return value;
}

} // namespace nq::parsing
