#include "app/reader/line.h"

#include <QHash>

#include <utility>

namespace nq::reader {

void Line::read(QStringView text, std::optional<int> givenN, bool onlyNumbers) {
    // The tokens keep their memory.
    std::vector<Token> storage = std::move(tokens);
    *this = {};
    tokens = std::move(storage);
    isTableRow = !onlyNumbers && readTableRow(text);
    if (isTableRow)
        return;
    tokenize(text, tokens);
    readWords(givenN);
    saysNone = hasWords && saysNoSolution(text);
    if (onlyNumbers)
        return;
    removeLabels();
    joinPairs();
}

const Token& Line::operator[](std::size_t index) const {
    static constexpr Token end{Token::Kind::Semicolon};
    return index < tokens.size() ? tokens[index] : end;
}

/// Only in a table's row can a square be blank.
bool Line::readTableRow(QStringView text) {
    using enum Token::Kind;
    const auto firstOf = [text](QStringView characters) {
        return std::ranges::find_first_of(text, characters);
    };
    const auto* bar = firstOf(u"|│┃║");
    const bool hasBars = bar != text.end();
    const auto* separator = hasBars ? bar : firstOf(u",;\t");
    if (separator == text.end())
        return false;
    if (hasBars && (text.endsWith(u',') || text.endsWith(u';')))
        text.chop(1);
    tokens.clear();
    std::vector<Token> inField;
    std::size_t blanks = 0;
    for (const QStringView field : text.tokenize(*separator)) {
        constexpr qsizetype widest = 16;
        if (field.trimmed().size() > (hasBars ? widest : 3))
            return false;
        tokenize(field, inField);
        Token square = inField.empty() ? Token{.kind = Marks, .text = u" "} : inField[0];
        if (inField.size() > 1 || (!square.is(Number) && !square.is(Marks)) ||
            (!hasBars && (square.text.size() > 1 || square.number > 1) &&
             !(tokens.empty() && square.is(Number))))
            return false;
        // A wide square, as in "|_Q_|", holds one thing.
        while (square.is(Marks) && square.text.size() > 1)
            square.text = square.text[0] == u'_' || square.text[0].isHighSurrogate()
                              ? square.text.sliced(1)
                              : square.text.first(1);
        blanks += square.text == u" " ? 1 : 0;
        tokens.push_back(square);
    }
    if (!hasBars)
        return tokens.size() > 2 && 2 * blanks > tokens.size() &&
               // The first number may be the label of a row that has a queen.
               (tokens[0].number <= 1 || std::ranges::any_of(tokens, [](const Token& token) {
                    return token.is(Marks) && token.text != u" ";
                }));
    // What lies outside a border is no square, unless the table has no border.
    for (Token* edge : {&tokens.front(), &tokens.back()})
        edge->text = edge->text == u" " ? u"|" : edge->text;
    const auto isDrawn = [](const Token& token) { return token.is(Marks) && token.text != u"|"; };
    const auto isColumn = [](const Token& token) { return token.number > 1; };
    return tokens.size() > 3 && std::ranges::any_of(tokens, isDrawn) &&
           std::ranges::count_if(tokens, isColumn) < 2;
}

void Line::readWords(std::optional<int> givenN) {
    using enum Token::Kind;
    bool hasRowLabel = false;
    bool hasColumnLabel = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (!token.is(Word))
            continue;
        hasWords = true;
        wording = qHash(token.text, wording);
        namesColumnFirst = namesColumnFirst || (hasColumnLabel && token.meaning == Meaning::Row);
        namesRowFirst = namesRowFirst || (hasRowLabel && token.meaning == Meaning::Column);
        hasRowLabel = hasRowLabel || token.meaning == Meaning::Row;
        hasColumnLabel = hasColumnLabel || token.meaning == Meaning::Column;
        const Token& number = (*this)[i + 2];
        if (token.meaning != Meaning::Size || !(*this)[i + 1].is(Colon) || number.number < 1 ||
            !number.is(Number))
            continue;
        // After a prompt's colon may come the answer, since what was typed is not in the output.
        if (tokens[i + 1].text == u"=" || (!givenN && number.number <= maxN)) {
            n = clamped(number.number);
            tokens[i + 2].kind = Word;
        }
    }
}

/// "2." before a list, "--- 2 ---", "a b c d", "Rows: 0 1 2 3", the numbers of queens, and the end
/// of a FEN.
void Line::removeLabels() {
    using enum Token::Kind;
    const Line& line = *this;
    const bool isRuled = tokens.size() == 3 && line[0].is(Marks) && line[1].is(Number) &&
                         line[0].text.size() > 1 && line[0].text == line[2].text;
    int letters = 0;
    lettersColumns =
        std::ranges::all_of(tokens,
                            [&letters](const Token& each) {
                                return each.is(Comma) || each.is(Semicolon) ||
                                       (each.text.size() == 1 &&
                                        each.text[0].toLower().unicode() == 'a' + letters++);
                            }) &&
        letters > 2;
    if (isRuled || lettersColumns || line[0].text.compare(u"rows", Qt::CaseInsensitive) == 0)
        tokens.clear();
    if (line[0].is(Number) && line[0].text.endsWith(u'.') && !line[1].text.endsWith(u'.'))
        tokens.erase(tokens.begin());
    const bool isDrawing = !hasWords && std::ranges::count(tokens, Marks, &Token::kind) > 0;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        // The side to move, and the fields after it.
        if ((line[i].is(Fen) || (i == 0 && line[2].text == u"-")) &&
            QStringView(u"wWbB").contains(line[i + 1].text) && line[i + 1].text.size() == 1) {
            tokens.resize(i + 1);
            tokens[i].kind = Fen;
        }
        if (!line[i].is(Square) || line[i].column != 'q' - 'a')
            continue;
        if (line[i + 1].is(Colon))
            tokens[i].kind = Number;
        else if (isDrawing)
            tokens[i] = {.kind = Marks, .text = u"Q"};
    }
}

/// Where the value of a key stands, as in "0: 1" or "x[0] = 1"; 0 if this is no key.
std::size_t Line::valueAfter(std::size_t key) const {
    using enum Token::Kind;
    const Line& line = *this;
    const std::size_t colon = key + (line[key + 1].is(Close) ? 2 : 1);
    return line[key].is(Number) && line[colon].is(Colon) && line[colon + 1].is(Number) ? colon + 1
                                                                                       : 0;
}

void Line::joinPairs() {
    using enum Token::Kind;
    const Line& line = *this;
    std::vector<std::pair<std::size_t, std::size_t>> labelled, keyed;
    std::pair<std::size_t, std::size_t> next;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        const std::size_t after = i + (line[i + 1].is(Colon) ? 2 : 1);
        if (line[i].meaning == Meaning::Row && line[after].is(Number))
            next.first = after;
        if (line[i].meaning == Meaning::Column && line[after].is(Number))
            next.second = after;
        if (next.first != 0 && next.second != 0)
            labelled.push_back(std::exchange(next, {}));
        if (const std::size_t value = valueAfter(i); value != 0)
            keyed.emplace_back(i, value);
    }
    const auto pairOf = [](const Token& row, const Token& column) {
        return Token{.kind = Pair, .column = clamped(column.number), .number = row.number};
    };
    const bool hasTwo = std::ranges::count(tokens, Number, &Token::kind) == 2;
    labelsPairs = !labelled.empty();
    // A lone key may be the label of a list or of a count.
    if (labelled.empty() && (keyed.size() > 1 || (hasTwo && line[0].text == u"{")))
        labelled = keyed;
    if (labelled.empty() && hasTwo && (hasWords || !keyed.empty())) {
        const auto first = std::ranges::find(tokens, Number, &Token::kind);
        possiblePair =
            pairOf(*first, *std::ranges::find(first + 1, tokens.end(), Number, &Token::kind));
    }
    for (const auto& [row, column] : labelled) {
        tokens[column] = pairOf(tokens[row], tokens[column]);
        tokens[row].kind = Word;
    }
}

} // namespace nq::reader
