// Boards that are given as the column of each row's queen, or the row of each column's.
#include "app/base/numbers.h"
#include "app/reader/boards.h"

namespace nq::reader {

namespace {

using Rows = std::vector<Row>;

bool isOnBoard(std::span<const Cell> cells) {
    return std::ranges::all_of(cells, [&](Cell cell) {
        return cell.value() >= none && cell.value() <= std::ssize(cells);
    });
}

/// Those that can be lists at all. A short one may be a pair or a count instead.
Rows listsIn(const Shapes& shapes, const Request& request) {
    const auto isDigitBoard = [&](const Row& row) {
        return row.form == Row::Form::Digits && row.size > 3 && !row.isAmongWords &&
               isPermutation(shapes.cellsOf(row));
    };
    const auto digitBoard = std::ranges::find_if(shapes.rows, isDigitBoard);
    const bool isChosen = request.chose({Notation::Columns, Notation::ColumnsFrom1});
    Rows lists = shapes.rows;
    std::erase_if(lists, [&](const Row& row) {
        if (row.form == Row::Form::Digits)
            return digitBoard == shapes.rows.end() || row.size != digitBoard->size ||
                   row.isAmongWords;
        if (row.size == 1)
            return row.isAmongWords || (row.depth == 0 && !isOnBoard(shapes.cellsOf(row)));
        return row.size == 2 && !isChosen && request.options.n != 2;
    });
    // Numbers in prose, such as a date, are lists only in the company of real ones.
    if (std::ranges::all_of(lists, [&](const Row& row) {
            return row.isAmongWords && (row.size < 4 || !isOnBoard(shapes.cellsOf(row))) &&
                   row.size != request.options.n;
        }))
        lists.clear();
    return lists;
}

/// Takes off the first numbers where they count the lists, as in a table with an index.
void trimLabels(const Shapes& shapes, Rows& lists, std::optional<int> n) {
    const bool hasHeader = lists.size() > 1 && lists[1].size == lists[0].size + 1 &&
                           isCounting(shapes.cellsOf(lists[0]));
    const std::span labelled = std::span(lists).subspan(hasHeader ? 1 : 0);
    std::vector<Cell> labels;
    for (const Row& row : labelled)
        labels.push_back(shapes.cellsOf(row)[0]);
    const bool hasSign = hasHeader || (labelled[0].isAmongWords &&
                                       (labelled.size() > 1 || n == labelled[0].size - 1));
    if (!hasSign || !isCounting(labels) || labelled[0].size < 4 || n == labelled[0].size ||
        std::ranges::any_of(
            labelled,
            [&](const Row& row) { return !isPermutation(shapes.cellsOf(row).subspan(1)); }) ||
        std::ranges::all_of(labelled,
                            [&](const Row& row) { return isPermutation(shapes.cellsOf(row)); }))
        return;
    for (Row& row : labelled) {
        ++row.first;
        --row.size;
    }
    lists.erase(lists.begin(), lists.begin() + (hasHeader ? 1 : 0));
}

/// To pass over what is nearly a list could make a wrong answer right.
void keepSize(const Shapes& shapes, Rows& lists, int n, bool isBesideDrawings) {
    // The numbers of the columns, along a drawing.
    if (isBesideDrawings && std::ranges::all_of(lists, [&](const Row& row) {
            return row.size != n || isCounting(shapes.cellsOf(row));
        }))
        std::erase_if(lists, [&](const Row& row) { return isCounting(shapes.cellsOf(row)); });
    std::erase_if(lists, [&](const Row& row) {
        const auto cells = shapes.cellsOf(row);
        if (row.size == n)
            return false;
        if (row.size > 3 && isPermutation(cells))
            refuse(row.line,
                   tr("This board has n = %1, and others have n = %2. Give the boards of one size.")
                       .arg(grouped(row.size), grouped(n)));
        if (!isBesideDrawings &&
            (!row.isAmongWords || (std::abs(row.size - n) == 1 && isOnBoard(cells))))
            refuse(row.line,
                   nq::tr("A list has %1 number(s), and others have %2.", nullptr, row.size)
                       .arg(grouped(row.size), grouped(n)));
        return true;
    });
    for (const NearList& near : shapes.nearLists) {
        if (near.size == n && !lists.empty())
            refuseText(near.line, near.stray);
    }
}

/// n rows of n numbers, and again, with no column once each: more likely a count of attacks.
bool areTables(const Shapes& shapes, const Rows& lists, int n) {
    for (std::size_t i = 0; i < lists.size(); ++i) {
        const bool followsGap = i == 0 || lists[i].line > lists[i - 1].line + 1 ||
                                !lists[i].isInSamePartAs(lists[i - 1]);
        if (followsGap != (i % n == 0) || isPermutation(shapes.cellsOf(lists[i])))
            return false;
    }
    return n > 3 && lists.size() % n == 0 && lists[0].depth != 1;
}

/// 0 or 1, or nothing if no list shows it.
std::optional<int> firstColumnOf(const Shapes& shapes, const Rows& lists, int n) {
    std::optional<int> first;
    for (const Row& row : lists) {
        for (const Cell cell : shapes.cellsOf(row)) {
            const int shown = cell.value() == 0 ? 0 : cell.value() == n ? 1 : none;
            if (shown != none && first.value_or(shown) != shown)
                refuse(row.line,
                       tr("The lists hold both 0 and %1, so they count neither from 0 nor from 1.")
                           .arg(n));
            first = shown == none ? first : shown;
        }
    }
    return first;
}

/// With counting from 1, a 0 is an empty row, unless the lists make more sense from 0.
bool hasZerosForGaps(const Shapes& shapes, const Rows& lists, int n, const Request& request) {
    const auto holds = [&](int value) {
        return std::ranges::any_of(lists, [&](const Row& row) {
            return std::ranges::count(shapes.cellsOf(row), Cell::number(value)) > 0;
        });
    };
    const auto isWhole = [&](const Row& row) { return isPermutation(shapes.cellsOf(row)); };
    return request.coordinates().firstNumber == 1 && holds(0) && !holds(none) &&
           std::ranges::none_of(lists, isWhole) && (request.isStart || holds(n));
}

} // namespace

int commonestSize(const std::vector<Row>& rows) {
    std::map<int, int> votes;
    for (const Row& row : rows)
        votes[row.size] += row.isAmongWords ? 1 : 2;
    const auto commonest =
        std::ranges::max_element(rows, {}, [&](const Row& row) { return votes[row.size]; });
    return rows.empty() ? 0 : commonest->size;
}

bool isPermutation(std::span<const Cell> cells) {
    std::vector<Cell> sorted(cells.begin(), cells.end());
    std::ranges::sort(sorted);
    return isCounting(sorted);
}

bool isCounting(std::span<const Cell> cells) {
    const auto skips = [](Cell cell, Cell next) { return next.value() != cell.value() + 1; };
    return (cells[0].value() == 0 || cells[0].value() == 1) &&
           std::ranges::adjacent_find(cells, skips) == cells.end();
}

std::optional<Boards> readLists(const Shapes& shapes, const Request& request,
                                std::optional<int> beside) {
    Rows lists = listsIn(shapes, request);
    if (lists.empty())
        return std::nullopt;
    trimLabels(shapes, lists, beside ? beside : request.options.n);
    const int n = beside.value_or(commonestSize(lists));
    keepSize(shapes, lists, n, beside.has_value());
    if (lists.empty())
        return std::nullopt;
    requireSize(n, lists[0].line, request.options.n);
    if (!request.options.notation && areTables(shapes, lists, n))
        refuse(lists[0].line, tr("These numbers may be a table, and not lists of columns. "
                                 "If they are lists, choose that notation."));
    const std::optional<int> shown =
        request.options.notation ? (request.chose({Notation::ColumnsFrom1}) ? 1 : 0)
        : hasZerosForGaps(shapes, lists, n, request) ? 1
                                                     : firstColumnOf(shapes, lists, n);
    const Coordinates coordinates = request.coordinates();
    const int first = shown.value_or(coordinates.firstNumber);
    Boards boards{{first == 0 ? Notation::Columns : Notation::ColumnsFrom1, n, {}, {first, first}},
                  lists[0].depth > 0,
                  !shown && !request.options.coordinates,
                  lists.back().line};
    boards.isByColumn = coordinates.columnsFirst;
    for (const Row& row : lists) {
        SquareSet queens;
        for (int place = 0; const Cell cell : shapes.cellsOf(row)) {
            const bool isOffBoard = cell.value() < none || cell.value() - first >= n;
            if (isOffBoard && boards.isByColumn)
                refuse(row.line, tr("A list is read as the row of each column’s queen, but "
                                    "a board with n = %1 has no row “%2”.")
                                     .arg(n)
                                     .arg(cell.value()));
            if (isOffBoard)
                refuse(row.line, nq::tr("A list of %n number(s) is read as each queen's "
                                        "column, but a board with n = %n has no column “%1”.",
                                        nullptr, n)
                                     .arg(cell.value()));
            if (cell.value() >= first)
                queens.add(coordinates.oriented(Square{place, cell.value() - first}));
            ++place;
        }
        boards.boards.add(queens, row.line);
    }
    return boards;
}

} // namespace nq::reader
