// Boards that are given a square at a time: as pairs of numbers, or as in chess.
#include "app/base/numbers.h"
#include "app/reader/boards.h"

namespace nq::reader {

namespace {

using Pairs = std::vector<Pair>;

/// The pairs of the commonest form. Two numbers among words count only if nothing is surer.
Pairs pairsIn(const Shapes& shapes, const Request& request) {
    const auto kindOf = [](const Pair& pair) {
        return std::pair(pair.form, pair.form == Pair::Form::Guess ? pair.wording : 0);
    };
    std::map<std::pair<Pair::Form, std::size_t>, int> votes;
    for (const Pair& pair : shapes.pairs) {
        const bool isSure =
            pair.form != Pair::Form::Guess && (!pair.isAmongWords || request.isStart);
        votes[kindOf(pair)] += isSure ? 8 : pair.form == Pair::Form::Guess ? 2 : 3;
    }
    Pairs pairs = shapes.pairs;
    const auto best =
        std::ranges::max_element(votes, {}, [](const auto& each) { return each.second; });
    // A sentence or two may name a square for any reason.
    std::erase_if(
        pairs, [&](const Pair& pair) { return kindOf(pair) != best->first || best->second < 8; });
    for (Pair& pair : pairs) {
        if (pair.isBare && request.coordinates().columnsFirst)
            std::swap(pair.row, pair.column);
    }
    return pairs;
}

/// A board is a list or a line of pairs, or else a block of lines with one each.
std::vector<std::span<const Pair>> groupsOf(const Pairs& pairs) {
    const auto sharesList = [](const Pair& pair, const Pair& next) {
        return pair.list == next.list && (pair.list != 0 || pair.line == next.line);
    };
    const auto isNext = [](const Pair& pair, const Pair& next) {
        return next.line == pair.line + 1;
    };
    const bool hasLists = std::ranges::adjacent_find(pairs, sharesList) != pairs.end();
    std::vector<std::span<const Pair>> groups;
    for (std::size_t first = 0, end = 1; first < pairs.size(); first = end++) {
        while (end < pairs.size() && (hasLists ? sharesList(pairs[end - 1], pairs[end])
                                               : isNext(pairs[end - 1], pairs[end]) ||
                                                     pairs[end].isInSamePartAs(pairs[first])))
            ++end;
        groups.push_back(std::span(pairs).subspan(first, end - first));
    }
    return groups;
}

/// The lowest and the highest number of the rows, or of the columns.
struct Axis {
    Axis(const Pairs& pairs, int Pair::*number) {
        const auto [least, most] = std::ranges::minmax(pairs, {}, number);
        lowest = least.*number;
        highest = most.*number;
        isChess = least.form == Pair::Form::Chess;
    }

    int extent() const { return highest + (lowest == 0 || isChess ? 1 : 0); }
    /// 0 or 1, or nothing if no pair shows it.
    std::optional<int> first(int n) const {
        return lowest == 0 || isChess ? std::optional(0)
               : highest == n         ? std::optional(1)
                                      : std::nullopt;
    }

    int lowest = 0;
    int highest = 0;
    bool isChess = false;
};

QString nameOf(const Pair& pair, bool isByColumn) {
    if (isByColumn)
        return QStringLiteral("(%1, %2)").arg(pair.column).arg(pair.row);
    return pair.form == Pair::Form::Chess
               ? QString::fromStdString(fileName(pair.column)) + QString::number(pair.row + 1)
               : QStringLiteral("(%1, %2)").arg(pair.row).arg(pair.column);
}

void addBoard(std::span<const Pair> pairs, Boards& boards) {
    const int n = boards.n;
    const bool isChess = pairs[0].form == Pair::Form::Chess;
    SquareSet queens;
    for (const Pair& pair : pairs) {
        const Square square = isChess ? Square{n - 1 - pair.row, pair.column}
                                      : Square{pair.row - boards.numbering.firstRow,
                                               pair.column - boards.numbering.firstColumn};
        if (square.row < 0 || square.col < 0 || square.row >= n || square.col >= n)
            refuseOffBoard(pair.line, nameOf(pair, boards.isByColumn), n);
        if (queens.contains(square))
            refuse(pair.line,
                   tr("The square “%1” is named twice.").arg(nameOf(pair, boards.isByColumn)));
        queens.add(square);
    }
    boards.boards.add(queens, pairs[0].line);
}

Boards boardsOf(const Pairs& pairs, const Request& request, std::optional<int> knownN) {
    const std::vector<std::span<const Pair>> groups = groupsOf(pairs);
    const Axis rows(pairs, &Pair::row);
    const Axis columns(pairs, &Pair::column);
    const int n = knownN.value_or(std::max(rows.extent(), columns.extent()));
    requireSize(n, pairs[0].line);
    if (!knownN && (groups[0].size() % n != 0 || (request.isStart && n < 4)))
        refuseForWantOfSize();
    Boards boards{{Notation::Squares, n, {}, Numbering::chess()},
                  pairs[0].depth > 1,
                  false,
                  pairs.back().line};
    if (!rows.isChess) {
        const std::optional<int> shown = rows.first(n) ? rows.first(n) : columns.first(n);
        const int chosen = request.chose({Notation::PairsFrom1}) ? 1 : 0;
        const int first =
            request.options.notation ? chosen : shown.value_or(request.coordinates().firstNumber);
        boards.numbering = {first,
                            request.options.notation ? chosen : columns.first(n).value_or(first)};
        boards.notation =
            boards.numbering == Numbering{1, 1} ? Notation::PairsFrom1 : Notation::Pairs;
        boards.mayCountFromOne =
            !shown && !request.options.notation && !request.options.coordinates;
        boards.isByColumn = pairs[0].isBare && request.coordinates().columnsFirst;
    }
    for (const std::span<const Pair> group : groups) {
        const std::size_t size = group.size() % n == 0 && !request.isStart ? n : group.size();
        if (std::cmp_greater(size, n) && group[0].list == 0 && group[0].line != group.back().line &&
            !request.isStart)
            refuse(group[0].line,
                   tr("%1 squares are named from here on, for a board with n = %2. If this "
                      "is a log of the search, give only its result.")
                       .arg(grouped(std::ssize(group)))
                       .arg(n));
        for (std::size_t first = 0; first < group.size(); first += size)
            addBoard(group.subspan(first, size), boards);
    }
    return boards;
}

/// Each has n queens, in n rows or in n columns.
bool areWhole(const Boards& boards) {
    for (int board = 0; board < boards.boards.size(); ++board) {
        Mask rows = 0;
        Mask columns = 0;
        const std::vector<Square> queens = boards.boards[board].squares();
        for (const Square queen : queens) {
            rows |= bit(queen.row);
            columns |= bit(queen.col);
        }
        // All in one column, as "c1, c2, c3", is the header of a table.
        if (std::ssize(queens) != boards.n || std::popcount(columns) == 1 ||
            std::max(std::popcount(rows), std::popcount(columns)) < boards.n)
            return false;
    }
    return boards.n > 3;
}

} // namespace

std::optional<Boards> readPairs(const Shapes& shapes, const Request& request,
                                std::optional<int> beside) {
    const Pairs pairs = pairsIn(shapes, request);
    if (pairs.empty())
        return std::nullopt;
    const std::optional<int> n = beside              ? beside
                                 : request.options.n ? request.options.n
                                                     : shapes.statedN;
    if (!beside && pairs[0].form != Pair::Form::Guess)
        return boardsOf(pairs, request, n);
    // These may as well be a log of the search, or any other numbers.
    std::optional<Boards> boards;
    failureOf([&] { boards = boardsOf(pairs, request, n); });
    return boards && areWhole(*boards) ? boards : std::nullopt;
}

} // namespace nq::reader
