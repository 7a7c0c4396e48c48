#include "app/answers/answer_check.h"

#include "app/answers/missing_solutions.h"
#include "solver/completions/completions.h"
#include "solver/symmetry.h"

#include <algorithm>

namespace nq {
namespace {

constexpr int boardsBetweenReports = 1 << 14;

/// How many queens a board has, and the kinds of line on which they clash.
struct Inspection {
    int queens = 0;
    Mask clashingLines = 0;
    bool crowdedRow = false;
};

constexpr Mask lineFlag(Line line) {
    return bit(static_cast<int>(line));
}

Inspection inspectBoard(const SquareSet& queens, int n) {
    Inspection found;
    Sets taken;
    for (int row = 0; row < n; ++row) {
        for (Mask cols = queens.row(row); cols != 0; ++found.queens) {
            const Square square{row, takeLowest(cols)};
            found.crowdedRow |= cols != 0;
            for (const Line line : allLines)
                found.clashingLines |= taken.contains(line, square) ? lineFlag(line) : 0;
            taken.add(square);
        }
    }
    return found;
}

BoardVerdict::Kind verdictOn(const Inspection& board, int n) {
    using enum BoardVerdict::Kind;
    if (board.queens != n)
        return board.queens < n ? TooFewQueens : TooManyQueens;
    return board.clashingLines != 0 || board.crowdedRow ? Clashes : Valid;
}

/// What the faulty boards have in common.
struct FaultPattern {
    int fewestQueens = maxN * maxN;
    int mostQueens = 0;
    Mask clashingLines = 0;
    bool crowdedRow = false;

    void add(const Inspection& board) {
        fewestQueens = std::min(fewestQueens, board.queens);
        mostQueens = std::max(mostQueens, board.queens);
        clashingLines |= board.clashingLines;
        crowdedRow |= board.crowdedRow;
    }
};

LikelyBug bugBehindFaults(const AnswerReport& report, const FaultPattern& faults) {
    if (faults.fewestQueens > report.n)
        return LikelyBug::QueensLeftBehind;
    if (report.valid == 0 && faults.fewestQueens == report.n - 1 && faults.mostQueens < report.n)
        return LikelyBug::LastQueenMissing;
    if (report.valid > 0 && faults.fewestQueens < report.n)
        return LikelyBug::UnfinishedBoards;
    if (faults.crowdedRow || faults.fewestQueens < report.n)
        return LikelyBug::None;
    switch (faults.clashingLines) {
    case lineFlag(Line::Column): return LikelyBug::ColumnsUnchecked;
    case lineFlag(Line::Falling): return LikelyBug::FallingUnchecked;
    case lineFlag(Line::Rising): return LikelyBug::RisingUnchecked;
    case lineFlag(Line::Falling) | lineFlag(Line::Rising): return LikelyBug::DiagonalsUnchecked;
    default: return LikelyBug::None;
    }
}

/// Whether the missing solutions are images of those present, and too many to be mere slips.
bool lacksOnlyImages(const AnswerReport& report, const BoardLookup& present) {
    const auto hasImage = [&present](const Queens& missing) {
        return std::ranges::any_of(allSymmetries, [&](Symmetry symmetry) {
            return present.contains(transformed(missing, symmetry));
        });
    };
    return report.missing && 2 * *report.missing >= report.valid &&
           std::ranges::all_of(report.missingBoards, hasImage);
}

LikelyBug likelyBugOf(const AnswerReport& report, const FaultPattern& faults,
                      const BoardLookup& present) {
    if (report.boards == 0)
        return LikelyBug::NoBoards;
    if (report.valid == 0 && faults.mostQueens == 0)
        return LikelyBug::AllEmpty;
    if (report.boards > 1 && report.duplicates == report.boards - 1)
        return LikelyBug::AllSame;
    if (report.valid < report.boards)
        return bugBehindFaults(report, faults);
    if (report.missingBoards.empty())
        return LikelyBug::Repeats;
    if (report.boards == 1)
        return LikelyBug::OnlyFirstSolution;
    return lacksOnlyImages(report, present) ? LikelyBug::OnlyUpToSymmetry : LikelyBug::None;
}

/// The boards that a search finds below a row if it never tests the `ignored` lines, up to `most`.
int boardsWithoutTests(int n, Mask ignored, int most, int row = 0, const Sets& taken = {}) {
    if (row == n)
        return 1;
    Mask free = firstBits(n);
    for (const Line line : allLines)
        free &= (ignored & lineFlag(line)) != 0 ? ~Mask{0} : ~taken.takenBy(line, row);
    int found = 0;
    while (free != 0 && found < most) {
        Sets below = taken;
        below.add({row, takeLowest(free)});
        found += boardsWithoutTests(n, ignored, most - found, row + 1, below);
    }
    return found;
}

/// Different boards that clash only on some lines, and are as many as there can be, are all of
/// them.
bool provesMissingTest(const AnswerReport& report, const FaultPattern& faults) {
    // Below this range too many bugs print the same, and above it the search is slow.
    const bool decidable = report.n >= 4 && report.n <= 12;
    return decidable && report.likelyBug >= LikelyBug::ColumnsUnchecked &&
           report.likelyBug <= LikelyBug::DiagonalsUnchecked && report.duplicates == 0 &&
           boardsWithoutTests(report.n, faults.clashingLines, report.boards + 1) == report.boards;
}

AnswerReport checkCount(const ParsedText& parsed, const SolutionTotal& total,
                        const ProgressAndStop& progress) {
    AnswerReport report{parsed.n, parsed.notation};
    report.trueCount = total ? total(parsed.n)
                             : findMissing(parsed.n, BoardLookup(parsed.boards), 1, progress).count;
    if (!report.trueCount)
        return report;
    report.missing = std::max<Count>(0, *report.trueCount - *parsed.count);
    report.right = parsed.count == report.trueCount;
    if (!report.right)
        report.likelyBug = report.missing > 0 ? LikelyBug::CountTooLow : LikelyBug::CountTooHigh;
    return report;
}

} // namespace

std::optional<AnswerReport> checkAnswer(const ParsedText& parsed, Mode mode,
                                        const SolutionTotal& total,
                                        const ProgressAndStop& progress) {
    if (parsed.count) {
        const AnswerReport report = checkCount(parsed, total, progress);
        return progress.stop.stop_requested() ? std::nullopt : std::optional(report);
    }
    const int n = parsed.n;
    const bool wantsAll = mode == Mode::All;
    AnswerReport report{n, parsed.notation, parsed.boards.size()};
    report.verdicts.reserve(report.boards);
    report.isByColumn = parsed.isByColumn;
    const Coordinates search{.columnsFirst = parsed.isByColumn};

    BoardLookup present(parsed.boards);
    FaultPattern faults;
    int solutions = 0;
    const double judgingShare = wantsAll ? 0.3 : 1;
    for (int index = 0; index < report.boards; ++index) {
        if (index % boardsBetweenReports == 0 &&
            !progress.proceed(judgingShare * index / report.boards))
            return std::nullopt;
        const Inspection board = inspectBoard(search.oriented(parsed.boards[index]), n);
        const BoardVerdict verdict{verdictOn(board, n), present.add(index)};
        report.verdicts.push_back(verdict);
        report.duplicates += verdict.duplicateOf != none ? 1 : 0;
        if (verdict.kind == BoardVerdict::Kind::Valid) {
            ++report.valid;
            solutions += verdict.duplicateOf == none ? 1 : 0;
        } else {
            faults.add(board);
        }
    }

    bool enough = false;
    if (wantsAll) {
        MissingSolutions missing = findMissing(n, present, AnswerReport::mostMissingBoards,
                                               progress.part(judgingShare, 1));
        report.missingBoards = std::move(missing.examples);
        report.missing = missing.count;
        if (!report.missing && total && !progress.stop.stop_requested()) {
            if (const std::optional<Count> all = total(n))
                report.missing = *all - solutions;
        }
        enough = report.missingBoards.empty();
    } else {
        report.missing = 0;
        enough = solutions > 0 || findCompletion({n}).outcome == Completion::Outcome::Impossible;
    }
    if (progress.stop.stop_requested())
        return std::nullopt;

    report.right = enough && solutions == report.boards;
    if (!report.right)
        report.likelyBug = likelyBugOf(report, faults, present);
    report.proven = provesMissingTest(report, faults);
    return report;
}

} // namespace nq
