#include "solver/positions/parsing/telling.h"

#include <algorithm>

namespace nq::parsing {
namespace {

Notation chooseCounting(const Sheet& sheet, Rows rows, int n, Purpose purpose) {
    int lineOfZero = 0;
    int lineOfN = 0;
    int highest = none;
    for (const Row& row : rows) {
        for (const Cell number : sheet.cellsOf(row)) {
            lineOfZero = lineOfZero == 0 && number == 0 ? row.line : lineOfZero;
            lineOfN = lineOfN == 0 && number == n ? row.line : lineOfN;
            highest = std::max<int>(highest, number);
        }
    }
    // A number past n is off the board by either reading, and is the better thing to name.
    if (lineOfZero != 0 && highest == n)
        refuse(Cause::MixedCounting, std::max(lineOfZero, lineOfN), {}, n);
    if (lineOfN != 0)
        return Notation::ColumnsFrom1;
    // With neither, every board is wrong in the same way by both readings. But a start moves.
    if (lineOfZero == 0 && highest > 0 && highest < n && purpose == Purpose::Start)
        refuse(Cause::Ambiguous, rows[0].line, Notation::Columns, Notation::ColumnsFrom1);
    return Notation::Columns;
}

/// "2031" among lists is a broken board, unless it counts the boards above or numbers the next.
void refuseStrayNumbers(const Prose& prose, const Telling& telling) {
    int above = 0;
    for (const auto& [word, line, weight, n] : prose.loneNumbers) {
        while (above < telling.boards.size() && telling.boards.line(above) <= line)
            ++above;
        if (above == 0 || telling.boards.line(above - 1) == line)
            continue;
        const bool areColumns = telling.n > 3 && word.length() == telling.n &&
                                std::ranges::max(word.text) <= '0' + telling.n;
        if (weight == bareNumberWeight && areColumns && word.number != above &&
            word.number != above + 1)
            refuse(Cause::StrayNumber, line, word.text, above);
    }
}

} // namespace

Telling readLists(const Sheet& sheet, Rows rows, const Request& request) {
    const Row& first = *std::ranges::find_if(rows, [](const Row& row) { return row.size > 0; });
    const int n = first.size;
    requireSize(n, first.line);
    for (const Row& row : rows) {
        const bool isBoard = row.size > 3 && isPermutation(sheet.cellsOf(row));
        if (row.size != n && row.size > 0)
            refuse(isBoard ? Cause::SeveralSizes : Cause::ListLength, row.line, {}, n, row.size);
    }
    requireSize(n, first.line, request.options.n);

    Telling telling;
    telling.n = n;
    telling.notation = request.chose(Notation::Columns)
                           ? *request.options.notation
                           : chooseCounting(sheet, rows, n, request.purpose);
    const int base = telling.notation == Notation::ColumnsFrom1 ? 1 : 0;
    telling.numbering = {base, base};
    for (const Row& list : rows) {
        request.proceed();
        SquareSet queens;
        for (int row = 0; const Cell number : sheet.cellsOf(list)) {
            if (number < none || number - base >= n)
                refuse(Cause::OffBoard, list.line, sheet.spell(list, number), n, list.size);
            if (number >= base)
                queens.add({row, number - base});
            ++row;
        }
        telling.boards.add(queens, list.line);
    }
    refuseStrayNumbers(sheet.prose, telling);
    return telling;
}

} // namespace nq::parsing
