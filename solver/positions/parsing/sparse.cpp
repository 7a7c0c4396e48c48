// Texts with no row that is surely part of a board.
#include "solver/positions/parsing/telling.h"

#include <algorithm>

namespace nq::parsing {
namespace {

/// A board of lines alone, one with n = 2 as "01" and "10", or a lone Q, 1 or 0.
std::optional<Telling> readFaintBoard(const Sheet& sheet, const Request& request) {
    const std::optional<int> n = request.sizeIn(sheet);
    // The widest first.
    std::map<std::pair<int, Notation>, int> heights;
    for (const Row& row : sheet.rows)
        ++heights[{-row.size, row.form}];
    const auto makesSquare = [&](const auto& entry) {
        const int width = -entry.first.first;
        return isDrawing(entry.first.second) && width > 0 &&
               width <= std::min(entry.second, maxN) && n.value_or(width) == width;
    };
    const auto best = std::ranges::find_if(heights, makesSquare);
    if (best == heights.end())
        return std::nullopt;
    const auto isInForm = [form = best->first.second](const Row& row) { return row.form == form; };
    const auto first = std::ranges::find_if(sheet.rows, isInForm);
    const Rows rows(first, std::find_if_not(first, sheet.rows.end(), isInForm));
    const Row& sample = *std::ranges::find(rows, -best->first.first, &Row::size);
    if (sample.size > 1)
        return readDrawings(sheet, rows, sample, request);

    const bool isDigit = sample.form == Notation::Matrix;
    const bool amongOthers =
        sheet.prose.loneNumbers.size() > 2 || std::ranges::any_of(sheet.rows, [](const Row& row) {
            return row.size > 1 && !row.monotone;
        });
    if (within(sample.glyphs, glyph::ruling) || (isDigit && amongOthers))
        return std::nullopt;
    // A lone 0 is the column of the one queen.
    const bool isColumn = isDigit && (request.options.notation ? request.chose(Notation::Columns)
                                                               : sample.glyphs == glyph::zero);
    Telling telling = isColumn ? readLists(sheet, {&sample, 1}, request)
                               : readDrawings(sheet, rows, sample, request);
    telling.mayBeCount = isDigit && !n && sample.depth == 0;
    return telling;
}

/// Lines that each hold one symbol are queens among spaces.
void refuseBlankSquares(Rows rows) {
    constexpr int smallestBoard = 4;
    int streak = 0;
    for (const Row& row : rows) {
        const bool isSymbol = row.size == 1 && row.form == Notation::Grid;
        streak = !isSymbol ? 0 : row.before == Break::Line ? streak + 1 : 1;
        if (streak == smallestBoard)
            refuse(Cause::BlankSquares, row.line - streak + 1);
    }
}

/// The n that was given, or else the one that the text is surest of.
std::optional<int> sizeOf(const Prose& prose, const Request& request,
                          const Figure* count = nullptr) {
    for (const std::optional<int> n :
         {request.options.n, count != nullptr ? count->n : std::nullopt, prose.statedN,
          prose.mentionedN}) {
        if (n)
            return n;
    }
    return std::nullopt;
}

Telling withoutBoards(Notation notation, std::optional<int> n, const Request& request) {
    if (!n)
        refuse(Cause::SizeNeeded, 0, {}, 0, 1);
    requireSize(*n, 0);
    Telling telling;
    telling.notation = request.options.notation.value_or(notation);
    telling.n = *n;
    return telling;
}

/// One outer [] is the list of no boards, and any other [] is a board with no queens.
Telling readEmptyLists(const Sheet& sheet, const Request& request) {
    Telling telling = withoutBoards(Notation::LeetCode, sizeOf(sheet.prose, request), request);
    const bool isOnlyList = std::ranges::count(sheet.rows, 0, &Row::size) == 1;
    for (const Row& row : sheet.rows) {
        if (row.size > 0 && row.depth > 0)
            refuse(Cause::UnknownDrawing, row.line);
        if (row.size == 0 && !(isOnlyList && row.doubtful))
            telling.boards.add({}, row.line);
    }
    return telling;
}

Telling readCount(const Prose& prose, const Figure& count, const Request& request) {
    const std::optional<int> n = sizeOf(prose, request, &count);
    if (count.word.number == 0)
        return withoutBoards(Notation::Grid, n, request);
    if (!n || (!request.options.n && count.weight == promptWeight))
        refuse(Cause::CountNeedsSize, count.line, count.word.text);
    Telling telling = withoutBoards(Notation::Total, n, request);
    if (telling.notation != Notation::Total)
        refuse(Cause::OtherNotation, count.line, telling.notation, Notation::Total);
    telling.count = count.word.number;
    return telling;
}

} // namespace

Telling readSparse(const Sheet& sheet, const Request& request) {
    const Prose& prose = sheet.prose;
    const bool hasLists = std::ranges::count(sheet.rows, 0, &Row::size) > 0;
    const bool statesCount = std::ranges::any_of(prose.counts, [](const Figure& figure) {
        return figure.weight > bareNumberWeight && figure.word.number != 1;
    });
    refuseBlankSquares(sheet.rows);
    if (!hasLists && !statesCount && !prose.saysNone) {
        if (auto telling = readFaintBoard(sheet, request); telling && !telling->boards.empty())
            return std::move(*telling);
    }
    if (hasLists)
        return readEmptyLists(sheet, request);
    if (request.purpose == Purpose::Start)
        refuse(Cause::NoBoards, 0);
    const Figure* count = prose.count(request.options.n);
    if (count != nullptr && (!prose.saysNone || count->weight > bareNumberWeight))
        return readCount(prose, *count, request);
    if (!prose.saysNone && !(prose.blank && request.options.n))
        refuse(Cause::NoBoards, 0);
    return withoutBoards(Notation::Grid, sizeOf(prose, request), request);
}

} // namespace nq::parsing
