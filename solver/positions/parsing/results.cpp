#include "solver/positions/parsing/results.h"

#include "solver/positions/board_lookup.h"
#include "solver/symmetry.h"

#include <algorithm>

namespace nq::parsing {
namespace {

/// A list may give the row of each column, and a drawing may have its first row at the bottom.
bool holdsImageOf(const BoardLookup& lookup, const SquareSet& queens, int n) {
    return std::ranges::any_of(allSymmetries, [&](Symmetry symmetry) {
        SquareSet image;
        for (const Square square : queens.squares())
            image.add(transformed(square, n, symmetry));
        return lookup.contains(image);
    });
}

void absorb(Telling& main, const Telling& other) {
    if (other.n != main.n)
        refuse(Cause::SeveralSizes, other.boards.line(0), {}, main.n, other.n);
    BoardLookup lookup(main.boards);
    for (int board = 0; board < main.boards.size(); ++board)
        lookup.add(board);
    for (int board = 0; board < other.boards.size(); ++board) {
        const SquareSet queens = other.boards[board];
        const int line = other.boards.line(board);
        if (holdsImageOf(lookup, queens, main.n))
            ++main.retold;
        else if (board == 0 && queens.empty() && line < main.boards.line(0))
            ++main.leftOut;
        else if (areAlike(other.notation, main.notation))
            main.boards.add(queens, line);
        else
            refuse(Cause::Disagreement, line, main.notation, other.notation);
    }
}

bool isSolved(const SquareSet& queens, int n) {
    return queens.size() == n && clashes(queens).empty();
}

/// Whether nearly every board is the one before it, but for one queen put down, lifted or moved.
bool areSteps(const BoardList& boards, int n) {
    const int mostLeaps = boards.size() / 4;
    int leaps = 0;
    int changes = 0;
    SquareSet previous = boards[0];
    for (int board = 1; board < boards.size() && leaps <= mostLeaps; ++board) {
        const SquareSet queens = boards[board];
        int changed = 0;
        for (int row = 0; row < n; ++row)
            changed += std::popcount(queens.row(row) ^ previous.row(row));
        if (queens.size() > n) // queens that are never lifted are a bug
            return false;
        leaps += changed > 2 ? 1 : 0;
        changes += changed > 0 ? 1 : 0;
        previous = queens;
    }
    return boards.size() > 4 && changes > 0 && leaps <= mostLeaps;
}

/// Whether steps end at the only solution among them. Refuses those that show no one result.
bool leadToOneSolution(const BoardList& boards, int n) {
    const SquareSet last = boards[boards.size() - 1];
    bool hasOtherSolution = false;
    bool hasUnfinished = false;
    bool hasFaulty = false;
    for (int board = 0; board < boards.size(); ++board) {
        const SquareSet queens = boards[board];
        const bool solved = isSolved(queens, n);
        hasOtherSolution |= solved && queens != last;
        hasUnfinished |= queens.size() < n;
        hasFaulty |= !solved;
    }
    if (hasOtherSolution && hasUnfinished)
        refuse(Cause::Steps, boards.line(0));
    return hasFaulty && !hasOtherSolution && isSolved(last, n);
}

/// Whether a solution comes last, after several boards that are safe but unfinished.
bool areDeadEnds(const BoardList& boards, int n) {
    const int last = boards.size() - 1;
    for (int board = 0; board < last; ++board) {
        if (boards[board].size() >= n || !clashes(boards[board]).empty())
            return false;
    }
    return last > 1 && isSolved(boards[last], n);
}

/// Whether the first board is the only empty one, or is no solution and is called the initial one.
bool opensWithStart(const Telling& telling, const Prose& prose) {
    const BoardList& boards = telling.boards;
    const int linesBelowHeading = boards.line(0) - prose.lineOfInitial;
    if (prose.lineOfInitial > 0 && linesBelowHeading >= 0 && linesBelowHeading < 4)
        return !isSolved(boards[0], telling.n);
    for (int board = 1; board < boards.size(); ++board) {
        if (boards.key(board).empty())
            return false;
    }
    return boards[0].empty() && isDrawing(telling.notation);
}

} // namespace

Telling reconcile(std::vector<Telling> tellings, const Request& request) {
    const auto fullest = std::ranges::max_element(tellings, {}, [&](const Telling& telling) {
        return std::pair(request.chose(telling.notation), telling.boards.size());
    });
    Telling main = std::move(*fullest);
    tellings.erase(fullest);
    if (const std::optional<Notation> chosen = request.options.notation) {
        if (!request.chose(main.notation))
            refuse(Cause::OtherNotation, main.boards.line(0), *chosen, main.notation);
        main.notation = *chosen;
    }
    for (const Telling& other : tellings)
        absorb(main, other);
    return main;
}

void leaveOutPreliminaries(Telling& telling, const Sheet& sheet) {
    // Whatever a program returns in one list, it gives as results.
    const auto isListed = [](const Row& row) {
        return row.size == 0 ||
               row.depth > (row.form == Notation::Matrix || row.form == Notation::Pairs ? 2 : 1);
    };
    const BoardList& boards = telling.boards;
    if (boards.size() < 2 || std::ranges::any_of(sheet.rows, isListed))
        return;
    int first = 0;
    if (areDeadEnds(boards, telling.n) ||
        (areSteps(boards, telling.n) && leadToOneSolution(boards, telling.n)))
        first = boards.size() - 1;
    else if (opensWithStart(telling, sheet.prose))
        first = 1;
    // What the text itself numbers or counts as solutions stays.
    const int kept = boards.size() - first;
    if (first == 0 || sheet.prose.numberedSolutions > kept || sheet.prose.claim == boards.size())
        return;
    BoardList results;
    for (int board = first; board < boards.size(); ++board)
        results.add(boards[board], boards.line(board));
    telling.boards = std::move(results);
    telling.leftOut += first;
}

} // namespace nq::parsing
