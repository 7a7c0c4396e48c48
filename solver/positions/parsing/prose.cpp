#include "solver/positions/parsing/prose.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr std::string_view rowWords = "row r y i line rank fila linha ligne zeile riga";
constexpr std::string_view columnWords =
    "col column c x j file columna coluna colonne spalte colonna";
constexpr std::string_view queenWords = "queen q reina rainha reine dame regina";
constexpr std::string_view queensWords = "queen* reinas rainhas reines damen regine 皇后*";
constexpr std::string_view solutionWords = "solution* soluci* soluç* soluzion* lösung* loesung*";
constexpr std::string_view countedWords =
    "solutions* soluciones soluções solucoes soluzioni lösungen loesungen ways* arrangements* "
    "configurations* placements* combinations* possibilities* boards* answers* results* "
    "种* 个解* 解法* 方案*";
constexpr std::string_view totalWords = "total count answer ans result output";
constexpr std::string_view fillerWords =
    "is are was were found of the all possible valid different distinct unique fundamental";
constexpr std::string_view unitWords = "s ms us ns sec* milli* micro* nano* min* kb mb";
constexpr std::string_view promptWords = "enter input please how";
constexpr int likelyWeight = 4;
constexpr int plainWeight = 6;
/// Any more are a table or a log, and no sentence.
constexpr std::size_t longestSentence = 40;

bool holds(Words words, std::string_view vocabulary) {
    return std::ranges::any_of(words, [=](const Word& word) { return word.isOneOf(vocabulary); });
}

/// The nearest word on one side that is no filler.
Word neighbour(Words words, std::ptrdiff_t i, int side) {
    for (i += side; i >= 0 && i < std::ssize(words); i += side) {
        if (!words[i].isOneOf(fillerWords))
            return words[i];
    }
    return {};
}

/// "No valid solution" or "Solution does not exist", but not "solution: command not found".
bool deniesSolutions(Words words) {
    for (std::ptrdiff_t i = 0; i < std::ssize(words); ++i) {
        if (!words[i].isOneOf(solutionWords))
            continue;
        const Words after =
            words.subspan(i + 1).first(std::min<std::size_t>(4, words.size() - i - 1));
        // In "Total no solutions: 2", "no" is short for "number".
        if (words[i].isOneOf(countedWords) && !after.empty() && after.front().isNumber())
            continue;
        const bool isDenied =
            !words[i].isLabel && holds(after, "not doesn") && holds(after, "exist* found possible");
        if (isDenied || (i > 0 && words[i - 1].isOneOf("no keine")) ||
            (i > 1 && words[i - 2].is("no") && !words[i - 1].is("of")))
            return true;
    }
    return false;
}

/// "Solution 2" or "Solution number: 2"
bool numbersSolution(Words words) {
    const auto solution = std::ranges::find_if(words, [](const Word& word) {
        return word.isOneOf(solutionWords) && !word.isOneOf(countedWords);
    });
    const auto next =
        std::find_if(solution == words.end() ? solution : solution + 1, words.end(),
                     [](const Word& word) { return !word.isOneOf("number no no. #"); });
    return next != words.end() && next->isNumber() && !holds(words, "total");
}

/// The 8 of "8 queens", "8-queens" and "8x8".
std::optional<Count> sizeMentionedAt(Words words, std::size_t i) {
    std::string_view rest = words[i].text;
    const Count number = takeNumber(rest);
    const Word next = i + 1 < words.size() ? words[i + 1] : Word();
    const bool mentions = rest.empty() ? next.isOneOf(queensWords) || next.is("x")
                                       : Word{rest}.isOneOf("-queen* queen* x*");
    return mentions && number > 0 && !words[i].isLabel ? std::optional(number) : std::nullopt;
}

int weightAsCount(Words words, std::ptrdiff_t i) {
    const Word before = neighbour(words, i, -1);
    const Word after = neighbour(words, i, +1);
    if (after.isOneOf(unitWords) || before.isOneOf("x time*"))
        return 0;
    // A count of unique solutions is the count only where there is no other.
    const std::ptrdiff_t from = std::max<std::ptrdiff_t>(0, i - 2);
    const Words around = words.subspan(from, std::min(i + 2, std::ssize(words)) - from);
    const int discount = holds(around, "unique distinct fundamental") ? 1 : 0;
    const bool isTotal = before.isOneOf(solutionWords) && holds(words, "total number no.") &&
                         !numbersSolution(words);
    if (after.isOneOf(solutionWords) || after.isOneOf(countedWords) ||
        before.isOneOf(countedWords) || isTotal)
        return plainWeight - discount;
    if (before.isOneOf(totalWords) || holds(words.first(i), countedWords))
        return likelyWeight - discount;
    if (words.size() == 1 || (before.ordinal && before.isLabel)) // "Case #1: 92"
        return bareNumberWeight;
    const bool endsPrompt =
        i + 1 == std::ssize(words) && before.isLabel && holds(words, promptWords);
    return endsPrompt && (before.glyphs & glyph::digits) == 0 ? promptWeight : 0;
}

int clamped(Count n) {
    return static_cast<int>(std::min<Count>(n, INT32_MAX));
}

/// What the words before a number say that it is. A key is a queen's number, or an index.
enum class Cue : std::uint8_t { None, Key, Row, Column };

struct CuedNumber {
    Cue cue;
    Count value;
};

Cue cueOf(const Word& word, Cue otherwise) {
    return word.isOneOf(rowWords)      ? Cue::Row
           : word.isOneOf(columnWords) ? Cue::Column
           : word.isOneOf(queenWords)  ? Cue::Key
                                       : otherwise;
}

/// "0-1"
bool isDashedPair(const Word& word) {
    return within(word.glyphs, glyph::digits | glyph::stroke) &&
           std::ranges::count(word.text, '-') == 1 && !word.text.starts_with('-') &&
           !word.text.ends_with('-') && word.text.find('_') == word.text.npos &&
           word.text.size() <= 5;
}

std::vector<CuedNumber> cuedNumbersIn(Words words) {
    // One such pair alone is a range.
    const bool dashed = std::ranges::count_if(words, isDashedPair) > 1;
    std::vector<CuedNumber> numbers;
    Cue cue = Cue::None;
    bool afterWords = false;
    for (const Word& word : words) {
        std::string_view text = word.text;
        std::string_view index = text.substr(1);
        if (word.isNumber()) {
            const bool isKey = word.isSubscript || (word.isLabel && !afterWords);
            numbers.push_back({isKey ? Cue::Key : cue, word.number});
            cue = Cue::None;
        } else if (dashed && isDashedPair(word)) {
            numbers.push_back({Cue::Key, takeNumber(text)});
            text.remove_prefix(1);
            numbers.push_back({Cue::None, takeNumber(text)});
        } else if (word.isLabel && !index.empty() && classify(index).isNumber()) { // "Q1:"
            numbers.push_back({Cue::Key, takeNumber(index)});
        } else {
            afterWords = true;
            cue = cueOf(word, cue);
        }
    }
    return numbers;
}

} // namespace

void Prose::read(const Clause& clause) {
    const Words words = Words(clause.words).first(std::min(clause.words.size(), longestSentence));
    saysNone |= words.size() == 1 && words[0].isOneOf("none false");
    numberedSolutions += numbersSolution(words) ? 1 : 0;
    if (lineOfInitial == 0 && holds(words, "initial inicial"))
        lineOfInitial = clause.line;
    const bool isPrompt = holds(words, promptWords);
    std::optional<int> n;
    std::vector<Figure> figures;
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Word& word = words[i];
        const bool isFigure = word.isNumber() && word.number >= 0 && !word.text.starts_with('#');
        const bool followsN = isFigure && i > 0 && words[i - 1].isOneOf("n size");
        if (followsN && !isPrompt) {
            n = clamped(word.number);
            statedN = statedN.value_or(*n);
        } else if (const std::optional<Count> mentioned = sizeMentionedAt(words, i)) {
            n = n.value_or(clamped(*mentioned));
            mentionedN = mentionedN.value_or(*n);
        } else if (isFigure) {
            figures.push_back(
                {word, clause.line, weightAsCount(words, static_cast<std::ptrdiff_t>(i))});
            if (figures.back().weight == promptWeight && word.number <= maxN)
                mentionedN = clamped(word.number);
        }
    }
    if (figures.size() == 1 && words.back().isNumber())
        loneNumbers.push_back(figures.front());
    if (deniesSolutions(words))
        figures = {{classify("0"), clause.line, plainWeight}};
    for (Figure& figure : figures) {
        figure.n = n;
        if (figure.weight == plainWeight)
            claim = figure.word.number;
        if (figure.weight > 0)
            counts.push_back(figure);
    }
}

const Figure* Prose::count(std::optional<int> n) const {
    const Figure* best = nullptr;
    const Figure* rival = nullptr;
    for (const Figure& figure : counts) {
        const bool isEcho = figure.weight == promptWeight && figure.word.number == n;
        if (isEcho || (n && figure.n && figure.n != n))
            continue;
        if (best == nullptr || figure.weight > best->weight) {
            best = &figure;
            rival = nullptr;
        } else if (figure.weight == best->weight && figure.word.number != best->word.number &&
                   rival == nullptr) {
            rival = &figure;
        }
    }
    if (rival != nullptr)
        refuse(Cause::SeveralCounts, rival->line, rival->word.text);
    if (best == nullptr && !counts.empty() && counts.front().n)
        requireSize(*counts.front().n, counts.front().line, n);
    return best;
}

Words afterHeading(Words words) {
    const auto heading = std::ranges::adjacent_find(words, [](const Word& word, const Word& next) {
        return next.isNumber() && next.isLabel && word.isOneOf(solutionWords);
    });
    return heading == words.end() ? words : Words(heading + 2, words.end());
}

std::vector<std::pair<Count, Count>> squaresNamedIn(Words words) {
    std::vector<CuedNumber> numbers = cuedNumbersIn(words);
    const auto cued = [&](Cue cue) { return std::ranges::count(numbers, cue, &CuedNumber::cue); };
    // Beside a row and a column, a queen's own number says nothing.
    if (cued(Cue::Row) > 0 && cued(Cue::Row) == cued(Cue::Column) && cued(Cue::None) < 2)
        std::erase_if(numbers, [](const CuedNumber& number) { return number.cue < Cue::Row; });
    else if (numbers.size() % 2 != 0 || holds(words, countedWords))
        return {};

    std::vector<std::pair<Count, Count>> squares;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        const CuedNumber& first = numbers[i];
        const CuedNumber& second = numbers[i + 1];
        if (first.cue == Cue::None || first.cue == second.cue)
            return {};
        if (first.cue == Cue::Column || second.cue == Cue::Row)
            squares.emplace_back(second.value, first.value);
        else
            squares.emplace_back(first.value, second.value);
    }
    return squares;
}

} // namespace nq::parsing
