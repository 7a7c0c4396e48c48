#include "solver/positions/parsing/phrase.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

using Words = std::vector<Word>;

bool isProse(const Word& word) {
    return word.kind == Word::Kind::Prose;
}

int countOf(const Words& words, Word::Kind kind) {
    return static_cast<int>(std::ranges::count(words, kind, &Word::kind));
}

/// The "2." of "2. 2 0 3 1". In "2. 0. 3. 1." it is a float.
void dropOrdinal(Phrase& phrase) {
    Words& words = phrase.words;
    if (phrase.depth > 0 || !words.front().ordinal)
        return;
    if (words.size() == 1)
        phrase.labelled = true;
    else if (!words[1].ordinal)
        words.erase(words.begin());
}

/// In a list of values, True is 1, False is 0 and None is -1. Elsewhere they are prose.
void translateKeywords(Words& words) {
    const auto valueOf = [](const Word& word) {
        if (word.is("true"))
            return classify("1", glyph::one);
        if (word.is("false"))
            return classify("0", glyph::zero);
        if (word.is("none") || word.is("null") || word.is("nil"))
            return classify("-1", glyph::dash | glyph::one);
        return word;
    };
    const auto isValue = [&](const Word& word) { return valueOf(word).kind == Word::Kind::Number; };
    if (words.size() > 1 && std::ranges::all_of(words, isValue))
        std::ranges::transform(words, words.begin(), valueOf);
}

/// Removes the "w - - 0 1" after each board. They are all that marks "Q" as a FEN of one square.
void dropFenFields(Words& words) {
    constexpr int fieldsAfterBoard = 5;
    const auto isField = [](const Word& word) {
        return word.kind != Word::Kind::Fen && word.length() <= 4;
    };
    std::size_t kept = 0;
    for (std::size_t i = 0; i < words.size();) {
        Word word = words[i++];
        const bool hasFields = i < words.size() && (words[i].is("w") || words[i].is("b"));
        if (hasFields && word.is("q"))
            word.kind = Word::Kind::Fen;
        if (hasFields && word.kind == Word::Kind::Fen) {
            for (int f = 0; f < fieldsAfterBoard && i < words.size() && isField(words[i]); ++f)
                ++i;
        }
        words[kept++] = word;
    }
    words.resize(kept);
}

/// Plain words may stand among squares and FENs, as in "queens on b4 and d5".
void keepOnly(Word::Kind kind, Phrase& phrase) {
    for (const Word& word : phrase.words) {
        if (word.kind != kind && (word.length() < 2 || !within(word.glyphs, glyph::letters)))
            refuse(Cause::UnexpectedText, phrase.line, word.text);
    }
    std::erase_if(phrase.words, [kind](const Word& word) { return word.kind != kind; });
}

/// A row with a queen in it, even one with a slip such as ".Q.z".
bool resemblesRow(const Word& word) {
    const auto isPlainCell = [](char c) { return (glyphOf(c) & (glyph::queen | glyph::dot)) != 0; };
    return (word.glyphs & glyph::queen) != 0 && word.length() > 2 &&
           (word.kind == Word::Kind::Cells ||
            2 * std::ranges::count_if(word.text, isPlainCell) > word.length());
}

bool resemblesBoard(const Words& words) {
    constexpr int shortestList = 3;
    int values = 0;
    int streak = 0;
    for (const Word& word : words) {
        const bool isValue = word.kind == Word::Kind::Number ||
                             (word.length() == 1 && within(word.glyphs, glyph::queen | glyph::dot));
        values += isValue ? 1 : 0;
        streak = isValue ? streak + 1 : 0;
        if (streak == shortestList || resemblesRow(word))
            return true;
    }
    return values >= shortestList && values > 2 * countOf(words, Word::Kind::Prose);
}

/// Such as "--- 1 ---".
bool isFramedNumber(const Words& words) {
    return words.size() == 3 && words[0].length() > 1 && within(words[0].glyphs, glyph::ruling) &&
           words[1].kind == Word::Kind::Number && words[2].text == words[0].text;
}

Phrase::Kind kindWithoutProse(const Phrase& phrase) {
    using enum Phrase::Kind;
    if (countOf(phrase.words, Word::Kind::Number) == phrase.size()) {
        if (phrase.size() > 1 || phrase.wholeList)
            return Numbers;
        return phrase.labelled ? Heading : LoneNumber;
    }
    const bool ruled = std::has_single_bit(phrase.glyphs) && within(phrase.glyphs, glyph::ruling);
    if (ruled && phrase.depth == 0)
        return Rule;
    if (isFramedNumber(phrase.words))
        return Heading;
    if (within(phrase.glyphs, glyph::cells))
        return Cells;
    if (!resemblesBoard(phrase.words)) // such as "4 x 4"
        return Heading;
    // The odd one out is of the rarer kind.
    const bool mostlyNumbers = 2 * countOf(phrase.words, Word::Kind::Number) > phrase.size();
    const auto odd = std::ranges::find_if(phrase.words, [&](const Word& word) {
        return mostlyNumbers ? word.kind != Word::Kind::Number : !within(word.glyphs, glyph::cells);
    });
    refuse(Cause::UnexpectedText, phrase.line, odd->text);
}

Phrase::Kind kindOf(Phrase& phrase) {
    Words& words = phrase.words;
    if (countOf(words, Word::Kind::Fen) > 0) {
        keepOnly(Word::Kind::Fen, phrase);
        return Phrase::Kind::Fens;
    }
    // One square in a sentence is more likely a name, such as "v2".
    const int squares = countOf(words, Word::Kind::Square);
    const auto prose = std::ranges::find_if(words, isProse);
    if (squares > (prose == words.end() ? 0 : 1)) {
        keepOnly(Word::Kind::Square, phrase);
        return Phrase::Kind::Squares;
    }
    if (prose == words.end())
        return kindWithoutProse(phrase);
    if (resemblesBoard(words))
        refuse(Cause::UnexpectedText, phrase.line, prose->text);
    return Phrase::Kind::Heading;
}

} // namespace

void interpret(Phrase& phrase) {
    phrase.glyphs = 0;
    if (phrase.words.empty()) {
        phrase.kind = Phrase::Kind::EmptyList;
        return;
    }
    dropOrdinal(phrase);
    if (std::ranges::any_of(phrase.words, isProse)) {
        translateKeywords(phrase.words);
        dropFenFields(phrase.words);
    }
    for (const Word& word : phrase.words)
        phrase.glyphs |= word.glyphs;
    phrase.kind = kindOf(phrase);
}

} // namespace nq::parsing
