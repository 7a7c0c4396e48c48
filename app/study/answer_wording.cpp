#include "app/study/answer_wording.h"

#include "app/playback/numbers.h"
#include "app/playback/wording.h"

#include <span>

namespace nq {

QString AnswerWording::summary(const AnswerReport& report) {
    if (report.right) {
        return report.boards == 0 ? tr("Right: there is no solution for n = %1.").arg(report.n)
                                  : tr("Right: %1.").arg(Wording::solutions(report.boards));
    }
    QStringList faults;
    if (const int invalid = report.boards - report.valid; invalid > 0)
        faults << tr("%1 board(s) (is not a solution|are not solutions)", nullptr, invalid)
                      .arg(grouped(invalid));
    if (report.duplicates > 0)
        faults << tr("%1 (is a duplicate|are duplicates)", nullptr, report.duplicates)
                      .arg(grouped(report.duplicates));
    if (!report.missing)
        faults << tr("solutions are missing");
    else if (*report.missing > 0)
        faults << tr("%1 solution(s) (is|are) missing", nullptr, pluralOf(*report.missing))
                      .arg(grouped(*report.missing));
    if (faults.isEmpty())
        faults << tr("there is no board");
    return tr("Wrong: %1.").arg(faults.join(tr(", ")));
}

QString AnswerWording::fault(const CheckedAnswer& answer, int board) {
    const BoardVerdict& verdict = answer.report.verdicts[board];
    const SquareSet queens = answer.reading.boards[board];
    QStringList faults;
    if (verdict.duplicateOf != none)
        faults << tr("It repeats board %1.").arg(grouped(verdict.duplicateOf + 1));
    if (verdict.kind == BoardVerdict::Kind::Valid)
        return faults.join(u' ');
    if (verdict.kind != BoardVerdict::Kind::Clashes)
        faults << tr("It has %n queen(s), not %1.", nullptr, queens.size()).arg(answer.report.n);
    constexpr std::size_t mostNamed = 3;
    const std::vector<Clash> pairs = clashes(queens);
    for (const Clash& pair : std::span(pairs).first(std::min(mostNamed, pairs.size())))
        faults << Wording::clash(pair);
    if (pairs.size() > mostNamed)
        faults << tr("%n more pair(s) attack(s|).", nullptr,
                     static_cast<int>(pairs.size() - mostNamed));
    return faults.join(u' ');
}

QString AnswerWording::explain(LikelyBug bug) {
    switch (bug) {
    case LikelyBug::None: return {};
    case LikelyBug::NoBoards:
        return tr("Nothing was found. A search that does not undo its changes to the sets soon "
                  "refuses every square.");
    case LikelyBug::AllEmpty:
        return tr("All the boards are empty: the board was stored without a copy, and backtracking "
                  "cleared it later.");
    case LikelyBug::AllSame:
        return tr("All the boards are the same: the board was stored without a copy.");
    case LikelyBug::QueensLeftBehind:
        return tr("The boards have too many queens: a queen is not taken off when the search "
                  "backtracks.");
    case LikelyBug::LastQueenMissing:
        return tr("Every board is one queen short: the base case comes one row too early.");
    case LikelyBug::ColumnsUnchecked:
        return tr("Every conflict is in a column: the column test is missing.");
    case LikelyBug::FallingUnchecked:
        return tr("Every conflict is on a ↘ diagonal: the r − c test is missing or wrong.");
    case LikelyBug::RisingUnchecked:
        return tr("Every conflict is on a ↙ diagonal: the r + c test is missing or wrong.");
    case LikelyBug::DiagonalsUnchecked:
        return tr("Every conflict is on a diagonal: both diagonal tests are missing or wrong.");
    case LikelyBug::OnlyFirstSolution:
        return tr("Only the first solution is there: the search returns when it should record the "
                  "board and go on.");
    case LikelyBug::OnlyUpToSymmetry:
        return tr("What is missing are turns and reflections of what is there. They count as "
                  "solutions too.");
    case LikelyBug::Repeats:
        return tr("Solutions come more than once: the search reaches a board by several routes.");
    }
    return {};
}

Mistake mistakeLike(LikelyBug bug) {
    switch (bug) {
    case LikelyBug::FallingUnchecked:
    case LikelyBug::DiagonalsUnchecked: return Mistake::NoDiag;
    case LikelyBug::RisingUnchecked: return Mistake::NoAnti;
    case LikelyBug::NoBoards: return Mistake::NoUndo;
    default: return Mistake::None;
    }
}

} // namespace nq
