// CSPLib's parameter files: n, with lists of queens, of blocked squares and of blocked diagonals.
#include "app/reader/boards.h"
#include "app/reader/tokens.h"

#include <QRegularExpression>

namespace nq::reader {

namespace {

struct Parameter {
    int line = 0;
    /// Each with its line.
    std::vector<std::pair<Count, int>> numbers;
};

std::map<QString, Parameter> parametersIn(const QString& text) {
    static const QRegularExpression start(
        R"(^\W*(?:letting\s+(\w+)|(n|init|blocks|diags|numdiags)\s*=))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression lineEnd("\r\n?|\n");
    std::map<QString, Parameter> parameters;
    Parameter* current = nullptr;
    std::vector<Token> tokens;
    QString storage;
    int number = 0;
    for (const QString& whole : text.split(lineEnd)) {
        ++number;
        const QString line = plainLine(whole, storage).toString().section(u'$', 0, 0);
        const QRegularExpressionMatch match = start.match(line);
        if (match.hasMatch()) {
            const QString name = (match.captured(1) + match.captured(2)).toLower();
            if (!QStringList{"n", "init", "blocks", "diags", "numdiags"}.contains(name))
                refuseText(number, name);
            if (parameters.contains(name))
                refuse(number, tr("A second board begins here, and a position is one board."));
            current = &(parameters[name] = {number});
        }
        tokenize(QStringView(line).sliced(match.hasMatch() ? match.capturedEnd() : 0), tokens);
        const bool isInList =
            std::ranges::none_of(tokens,
                                 [](const Token& token) { return token.is(Token::Kind::Word); }) &&
            !tokens.empty() && (tokens.size() > 1 || !tokens[0].is(Token::Kind::Number));
        for (const Token& token : tokens) {
            if (token.is(Token::Kind::Number) && current != nullptr &&
                (match.hasMatch() || isInList))
                current->numbers.emplace_back(token.number, number);
        }
    }
    return parameters;
}

/// Each number is checked against its range, and then counts from 0.
std::vector<Square> pairsOf(const Parameter& parameter, int least, Square most, int n) {
    if (parameter.numbers.size() % 2 != 0)
        refuse(parameter.line, tr("This list is not made of pairs."));
    const auto checked = [&](std::size_t place, int highest) {
        const auto [value, line] = parameter.numbers[place];
        if (value < least || value > highest)
            refuseOffBoard(line, QString::number(value), n);
        return static_cast<int>(value) - least;
    };
    std::vector<Square> pairs;
    for (std::size_t i = 0; i < parameter.numbers.size(); i += 2)
        pairs.push_back({checked(i, most.row), checked(i + 1, most.col)});
    return pairs;
}

} // namespace

std::optional<ParsedText> readParam(const QString& text, const Request& request) {
    static const QRegularExpression sign(
        R"((*ANYCRLF)^\W{0,3}(letting\s+\w+\s*(=|be\b)|(init|blocks|diags)\s*=\s*\[\s*[\[\]]))",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption |
            QRegularExpression::UseUnicodePropertiesOption);
    // No board has so many squares to name.
    constexpr qsizetype longest = 1 << 20;
    if (request.options.notation ? !request.chose({Notation::Param})
                                 : text.size() > longest || !text.contains(sign))
        return std::nullopt;
    std::map<QString, Parameter> parameters = parametersIn(text);
    const Parameter size = parameters["n"];
    if (size.numbers.empty() && !request.options.n)
        refuseForWantOfSize();
    const Count stated =
        size.numbers.empty() ? request.options.n.value_or(0) : size.numbers[0].first;
    requireSize(stated, size.line, request.options.n);
    const auto n = static_cast<int>(stated);
    ParsedText parsed{Notation::Param, n};
    SquareSet queens;
    for (const Square queen : pairsOf(parameters["init"], 0, {n - 1, n - 1}, n))
        queens.add(queen);
    for (const Square blocked : pairsOf(parameters["blocks"], 1, {n, n}, n))
        parsed.blocked.add(blocked);
    // [k, 1] is where row + column = k, and [k, 0] where row - column + n - 1 = k.
    for (const auto [k, rises] : pairsOf(parameters["diags"], 0, {2 * n - 2, 1}, n)) {
        for (int row = 0; row < n; ++row) {
            if (const int col = rises == 1 ? k - row : row + n - 1 - k; col >= 0 && col < n)
                parsed.blocked.add({row, col});
        }
    }
    parsed.boards.add(queens, std::max(size.line, 1));
    return parsed;
}

} // namespace nq::reader
