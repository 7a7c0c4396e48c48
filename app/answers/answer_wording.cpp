#include "app/answers/answer_wording.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <span>

namespace nq {

QString AnswerWording::summary(const CheckedAnswer& answer) {
    return (answer.report.right ? tr("Right: %1") : tr("Wrong: %1")).arg(reason(answer));
}

QString AnswerWording::reason(const CheckedAnswer& answer) {
    const AnswerReport& report = answer.report;
    if (report.trueCount) {
        const QString truth = Wording::solutions(*report.trueCount);
        return report.right
                   ? tr("%1.").arg(truth)
                   : tr("n = %1 has %2, not %3.")
                         .arg(QString::number(report.n), truth, grouped(*answer.parsed.count));
    }
    if (report.right) {
        return report.boards == 0 ? tr("there is no solution for n = %1.").arg(report.n)
                                  : tr("%1.").arg(Wording::solutions(report.boards));
    }
    QStringList faults;
    if (const int invalid = report.boards - report.valid; invalid > 0)
        faults << nq::tr("%1 boards are not solutions", nullptr, invalid).arg(grouped(invalid));
    if (report.duplicates > 0)
        faults << nq::tr("%1 boards are duplicates", nullptr, report.duplicates)
                      .arg(grouped(report.duplicates));
    if (!report.missing)
        faults << tr("solutions are missing");
    else if (*report.missing > 0)
        faults << nq::tr("%1 solutions are missing", nullptr, pluralOf(*report.missing))
                      .arg(grouped(*report.missing));
    if (faults.isEmpty())
        faults << tr("the answer has no board");
    return tr("%1.").arg(faults.join(tr(", ")));
}

QString AnswerWording::fault(const CheckedAnswer& answer, int board) {
    const BoardVerdict& verdict = answer.report.verdicts[board];
    const SquareSet queens = answer.parsed.boards[board];
    QStringList faults;
    if (verdict.duplicateOf != none)
        faults << tr("It repeats board %1.").arg(grouped(verdict.duplicateOf + 1));
    if (verdict.kind == BoardVerdict::Kind::Valid)
        return faults.join(u' ');
    if (verdict.kind != BoardVerdict::Kind::Clashes)
        faults
            << nq::tr("It has %n queen(s), not %1.", nullptr, queens.size()).arg(answer.report.n);
    constexpr std::size_t mostNamed = 3;
    const std::vector<Clash> pairs = clashes(queens);
    for (const Clash& pair : std::span(pairs).first(std::min(mostNamed, pairs.size())))
        faults << Wording::clash(pair, answer.parsed.numbering, answer.report.n);
    if (pairs.size() > mostNamed)
        faults << nq::tr("%n more pairs attack.", nullptr,
                         static_cast<int>(pairs.size() - mostNamed));
    return faults.join(u' ');
}

QString AnswerWording::faultAsCompletion(const CheckedAnswer& answer, int board,
                                         const Position& puzzle) {
    if (QString own = fault(answer, board); !own.isEmpty())
        return own;
    const SquareSet queens = answer.parsed.boards[board];
    const Numbering& numbering = answer.parsed.numbering;
    for (const Square given : puzzle.queens.squares()) {
        if (!queens.contains(given))
            return tr("It lacks the given queen on %1.")
                .arg(Wording::name(given, numbering, puzzle.n));
    }
    for (const Square blocked : puzzle.blocked.squares()) {
        if (queens.contains(blocked))
            return tr("It has a queen on %1, which is blocked.")
                .arg(Wording::name(blocked, numbering, puzzle.n));
    }
    return {};
}

QString AnswerWording::missing(const Queens& solution, const Numbering& numbering) {
    const bool asSquares = numbering.lettered || numbering.upwards;
    QStringList queens;
    const Coordinates order{.columnsFirst = numbering.columnsFirst && !asSquares};
    for (const Square queen : order.oriented(solution).squares())
        queens << (asSquares ? Wording::name(queen, numbering, solution.size())
                             : QString::number(numbering.column(queen.col)));
    return asSquares ? tr("Missing: %1").arg(queens.join(numbering.lettered ? " " : "; "))
                     : order
                           .choose(tr("Missing, as {columns|the row of each column’s queen,} "
                                      "counted from %1: %2"))
                           .arg(numbering.firstColumn)
                           .arg(queens.join(u' '));
}

} // namespace nq
