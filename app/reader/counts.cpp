// Numbers that stand alone: counts of solutions, or else the columns of a board, one to a line.
#include "app/base/numbers.h"
#include "app/reader/boards.h"

#include <QRegularExpression>

#include <set>

namespace nq::reader {

namespace {

/// A call or a file's name, as in source code and in reports of errors. Their numbers count
/// nothing.
bool hasCode(const QString& text) {
    static const QRegularExpression code(R"(\w\((?!e?s\))|\w\.[a-z]{1,4}(["(]|:\d))");
    return text.contains(code);
}

} // namespace

void joinColumns(Shapes& shapes, const Request& request) {
    const std::vector<LoneNumber>& numbers = shapes.numbers;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
        while (end < numbers.size() && numbers[end].line == numbers[end - 1].line + 1 &&
               numbers[end].wording == numbers[first].wording)
            ++end;
        const std::size_t n = request.options.n.value_or(end - first);
        std::vector<Cell> cells;
        for (const LoneNumber& number : std::span(numbers).subspan(first, end - first))
            cells.push_back(Cell::number(static_cast<int>(std::min<Count>(number.value, 999))));
        if (n < 4 || cells.size() % n != 0 || !isPermutation(std::span(cells).first(n)))
            continue;
        for (std::size_t list = 0; list < cells.size(); list += n)
            shapes.rows.push_back({{numbers[first + list].line},
                                   Row::Form::Numbers,
                                   static_cast<int>(shapes.cells.size() + list),
                                   static_cast<int>(n)});
        shapes.cells.insert(shapes.cells.end(), cells.begin(), cells.end());
    }
}

bool isTableOfNumbers(const Shapes& shapes) {
    constexpr std::size_t most = 6;
    std::set<Count> values;
    // Lines that name their n are told apart by that.
    return std::ranges::any_of(shapes.numbers, [&](const LoneNumber& number) {
        return (number.n == 0 || shapes.numbers.size() > 10 * maxN) &&
               values.insert(number.value).second && values.size() > most;
    });
}

std::vector<ParsedText> readCounts(const Shapes& shapes, const QString& text,
                                   const Request& request) {
    if (isTableOfNumbers(shapes))
        return {};
    const std::optional<int> n = request.options.n ? request.options.n : shapes.statedN;
    const bool isCode = !shapes.numbers.empty() && hasCode(text);
    const bool standsAlone = shapes.numbers.size() == 1;
    const bool hasOneOne = std::ranges::count(shapes.numbers, 1, &LoneNumber::value) == 1;
    std::vector<ParsedText> readings;
    std::optional<LoneNumber> ofOtherSize;
    for (const LoneNumber& number : shapes.numbers) {
        // A program may repeat the n that it was given.
        const bool isEcho = number.value == n && (n == 1 ? !standsAlone && hasOneOne
                                                         : number.isAmongWords || !standsAlone);
        if (number.n != 0 && number.n != n)
            ofOtherSize = number;
        else if (!isEcho && !(isCode && number.isAmongWords) &&
                 std::ranges::count(readings, number.value, &ParsedText::count) == 0)
            readings.push_back(
                {.notation = Notation::Total,
                 .n = n.value_or(0),
                 .count = number.value,
                 .distinction = tr("the count is %1, on line %2")
                                    .arg(grouped(number.value), grouped(number.line))});
    }
    if (readings.empty() && ofOtherSize)
        requireSize(ofOtherSize->n, ofOtherSize->line, n);
    if (!readings.empty() && !n)
        refuse(shapes.numbers[0].line,
               tr("“%1” may be a count of solutions, and a count needs n. Give n.")
                   .arg(readings[0].count.value_or(0)));
    for (ParsedText& reading : readings) {
        requireSize(reading.n, 0);
        // That is an answer with no boards, whatever was wanted.
        if (reading.count == 0) {
            reading.count.reset();
            reading.notation = request.options.notation.value_or(Notation::Grid);
        }
    }
    return readings;
}

} // namespace nq::reader
