#include "solver/positions/parsing/rows.h"

#include <algorithm>

namespace nq::parsing {
namespace {

bool isValue(const Word& word) {
    return word.isNumber() || (word.kind == Word::Kind::Cells && word.length() == 1);
}

bool isDrawn(const Word& word) {
    return within(word.glyphs, glyph::cells);
}

int distinctCharacters(std::string_view text, int enough) {
    std::vector<std::string_view> seen;
    while (!text.empty() && std::ssize(seen) < enough) {
        if (const std::string_view character = takeCharacter(text);
            std::ranges::count(seen, character) == 0)
            seen.push_back(character);
    }
    return static_cast<int>(seen.size());
}

bool isMonotone(const Word& word) {
    return distinctCharacters(word.text, 2) == 1;
}

/// "+---+"
bool isBoxEdge(const Word& word) {
    return word.text.find("+-") != word.text.npos;
}

/// A row in symbols of its own, such as "oQoo": a word has more kinds of character.
bool mayBeDrawn(const Word& word) {
    if (word.isNumber())
        return within(word.glyphs, glyph::bits);
    if (isDrawn(word))
        return true;
    if (word.length() < 4 || isBoxEdge(word))
        return false;
    const int most = (word.glyphs & (glyph::letter | glyph::digits)) != 0 ? 2 : 3;
    return distinctCharacters(word.text, most + 1) <= most;
}

/// A row with a queen in it, even one with a slip such as ".Q.z".
bool resemblesRow(const Word& word) {
    const auto isPlainCell = [](char c) { return (glyphOf(c) & (glyph::queen | glyph::dot)) != 0; };
    return (word.glyphs & glyph::queen) != 0 && word.length() > 2 &&
           (word.kind == Word::Kind::Cells ||
            2 * std::ranges::count_if(word.text, isPlainCell) > word.length());
}

/// Whether the only values are dots, as in "Press any key . . .".
bool isEllipsis(Words words) {
    return std::ranges::none_of(
        words, [](const Word& word) { return isValue(word) && word.glyphs != glyph::dot; });
}

/// Such as "2 0 x 1", which is no drawing.
bool isSpoiledList(Words words) {
    const auto isHigh = [](const Word& word) { return word.isNumber() && word.number > 1; };
    const auto isQueen = [](const Word& word) { return (word.glyphs & glyph::queen) != 0; };
    return 2 * std::ranges::count_if(words, &Word::isNumber) > std::ssize(words) &&
           std::ranges::any_of(words, isHigh) && std::ranges::none_of(words, isQueen);
}

/// Whether words of one length are a row each. Outside brackets they must make whole boards, or
/// else
/// "-- -- QQ --" would be two of them.
bool areWholeRows(Words words, bool inBrackets) {
    const int length = words[0].length();
    const auto isLikeFirst = [length](const Word& word) {
        return word.length() == length && mayBeDrawn(word);
    };
    if (length == 1 || !std::ranges::all_of(words, isLikeFirst))
        return false;
    const auto count = std::ssize(words);
    const auto isTenOrEleven = [](const Word& word) {
        return word.number == 10 || word.number == 11;
    };
    if (length == 2 && count > 1 && std::ranges::all_of(words, isTenOrEleven))
        return false;
    if (inBrackets)
        return count == 1 || count % length == 0 || !words[0].isNumber();
    return count == 1 || count == length || (length > 2 && count % length == 0);
}

bool areCells(Words words) {
    const auto isSymbol = [](const Word& word) {
        return word.kind == Word::Kind::Cells || word.kind == Word::Kind::Prose;
    };
    const auto isOneSquare = [](const Word& word) { return word.length() == 1 && isDrawn(word); };
    return std::ranges::any_of(words, isSymbol) && std::ranges::all_of(words, fitsOneCell) &&
           (words.size() > 2 || std::ranges::all_of(words, isOneSquare));
}

} // namespace

bool fitsOneCell(const Word& word) {
    const bool isNumberedQueen =
        word.kind == Word::Kind::Squares && within(word.glyphs, glyph::queen | glyph::digits);
    return word.length() == 1 || word.isNumber() || isNumberedQueen ||
           (word.length() <= 3 && isMonotone(word));
}

bool isAlphabet(Words words) {
    return words.size() > 2 && std::ranges::all_of(words, [&](const Word& word) {
               return word.text.size() == 1 &&
                      (word.text[0] | 0x20) == 'a' + (&word - words.data());
           });
}

bool isPicture(Words words) {
    const auto isPlain = [](const Word& word) {
        return word.isNumber() || ((word.glyphs & glyph::letter) != 0 && word.length() > 2);
    };
    const auto isStrange = [](const Word& word) {
        return (word.glyphs & glyph::letter) == 0 && !isBoxEdge(word) && !isMonotone(word);
    };
    return std::ranges::none_of(words, isPlain) && std::ranges::any_of(words, isStrange);
}

Layout layoutOf(Words words, bool inBrackets) {
    const auto isStroke = [](const Word& word) {
        return word.text.size() > 1 && within(word.glyphs, glyph::ruling);
    };
    if (areWholeRows(words, inBrackets))
        return Layout::RowAWord;
    if (words.size() > 1 && std::ranges::all_of(words, isStroke))
        return Layout::Line;
    const bool isFramedNumber =
        words.size() == 3 && isStroke(words[0]) && words[1].isNumber() && isStroke(words[2]);
    if (isFramedNumber || std::ranges::all_of(words, &Word::isNumber) || isSpoiledList(words))
        return Layout::None;
    if (areCells(words))
        return Layout::CellAWord;

    const Words afterNumber = words.subspan(words[0].isNumber() ? 1 : 0);
    if (!std::ranges::all_of(afterNumber, isDrawn))
        return Layout::None;
    std::ptrdiff_t queens = 0;
    for (const Word& word : words)
        queens +=
            std::ranges::count_if(word.text, [](char c) { return glyphOf(c) == glyph::queen; });
    return !inBrackets && (queens <= 1 || afterNumber.size() == 1) ? Layout::Joined
                                                                   : Layout::RowAWord;
}

Words rowAmid(Words sentence) {
    constexpr std::size_t shortestRow = 4;
    Words longest;
    for (auto begin = sentence.begin(); begin != sentence.end();) {
        const auto end = std::find_if_not(begin, sentence.end(), isValue);
        if (end - begin > std::ssize(longest))
            longest = {begin, end};
        begin = end == begin ? end + 1 : end;
    }
    if (longest.size() >= shortestRow && !isEllipsis(longest))
        return longest;
    const Words last = sentence.last(1);
    return last[0].kind == Word::Kind::Cells && resemblesRow(last[0]) &&
                   last[0].text.size() >= shortestRow
               ? last
               : Words();
}

std::optional<std::pair<std::string_view, int>> flawIn(Words words) {
    if (const auto row = std::ranges::find_if(words, resemblesRow); row != words.end())
        return std::pair(row->text, row->length());
    // An x or a dash in a sentence is no square, as in "4 x 4".
    const auto isTelling = [](const Word& word) { return word.isNumber() || word.isOneOf("q ."); };
    int values = 0;
    int streak = 0;
    int longestStreak = 0;
    for (const Word& word : words) {
        values += isTelling(word) ? 1 : 0;
        streak = isTelling(word) ? streak + 1 : 0;
        longestStreak = std::max(longestStreak, streak);
    }
    if (values < 3 || isEllipsis(words) ||
        (longestStreak < 3 && 3 * values <= 2 * std::ssize(words)))
        return std::nullopt;
    const auto flaw = std::ranges::find_if_not(words, isTelling);
    return std::pair(flaw == words.end() ? words[0].text : flaw->text, values);
}

void partPromptFromRow(std::span<Word> words) {
    const auto prompt = std::find_if_not(words.rbegin(), words.rend(), isValue);
    if (prompt - words.rbegin() < 3 || words.rend() - prompt < 2 ||
        prompt->kind != Word::Kind::Prose)
        return;
    const std::string_view last = prompt->text.substr(prompt->text.size() - 1);
    if (last == "Q" || within(glyphOf(last[0]), glyph::digits))
        *prompt = classify(last);
}

} // namespace nq::parsing
