#include "app/algorithms/backtracking/sets_narrator.h"
#include "app/algorithms/reason.h"
#include "app/algorithms/statement.h"
#include "app/base/wording.h"

#include <QStringLiteral>

namespace nq {

QString SetsNarrator::setName(Line line) {
    static const std::array<QString, 3> names{"cols", "diag", "anti"};
    return names[static_cast<int>(line)];
}

Sentence SetsNarrator::place(const Step& step) const {
    const Square square = step.square;
    const QString text = tr("Place a queen on %1.").arg(Wording::name(square));
    for (const Square queen : step.node.queens.squares()) {
        if (const std::optional<Line> line = sharedLine(queen, square); line && queen != square) {
            return {text,
                    tr("Wrongly: nothing tests the %1 that it shares with row %2")
                        .arg(Wording::name(*line))
                        .arg(queen.row),
                    Tone::Bad};
        }
    }
    QStringList values;
    for (const Line line : allLines) {
        if (rules_.tests(line))
            values << Wording::equation(line, square);
    }
    return {text,
            tr("Safe: no other queen has %1 or %2")
                .arg(values.first(values.size() - 1).join(tr(", ")), values.last()),
            Tone::Active};
}

Sentence SetsNarrator::reject(const Step& step) const {
    const Square square = step.square;
    if (step.refusal == Refusal::Blocked)
        return {tr("Skip %1.").arg(Wording::name(square)), tr("That square is blocked")};
    const auto [line, queen] = Reason::against(square, step.node).value();
    if (queen) {
        return {tr("The queen in row %1 attacks %2.").arg(queen->row).arg(Wording::name(square)),
                Wording::whyAttacked(square, *queen), toneOf(line)};
    }
    const QString text = step.refusal == Refusal::Stale
                             ? tr("No queen attacks %1, yet it is refused.")
                             : tr("The test refuses %1.");
    return {text.arg(Wording::name(square)),
            tr("The set %1 still holds %2, left by a queen that is gone")
                .arg(setName(line), Wording::equation(line, square)),
            toneOf(line)};
}

std::optional<Sentence> SetsNarrator::tellLine(const Moment& moment) const {
    if (!moment.byLine())
        return std::nullopt;
    const auto [statement, row, resumed] = moment.instruction();
    if (resumed)
        return tellReturn(moment);
    const Step& step = moment.step;
    const int n = problem_.n;

    for (const Line line : allLines) {
        if (statement == adding(line))
            return changeSet(moment, line, true);
        if (statement == removing(line) && problem_.mistake != Mistake::NoUndo)
            return changeSet(moment, line, false);
    }
    if (moment.isEvent())
        return std::nullopt;

    switch (statement) {
    case Statement::UseResult: {
        const Sentence outcome = sentence(step);
        return Sentence{outcome.text, tr("Every call has returned, and this line uses the result"),
                        outcome.tone};
    }
    case Statement::BaseCase:
        return Sentence{tr("Is every row filled?"),
                        row == n ? tr("Yes: row = %1 = n").arg(row)
                                 : tr("Not yet: row = %1 and n = %2").arg(row).arg(n)};
    case Statement::ReturnFound:
        return Sentence{tr("place(%1) returns, to look for more.").arg(row),
                        tr("A copy of the board has been kept")};
    case Statement::PinTest:
        return Sentence{tr("Does row %1 have a given queen?").arg(row),
                        problem_.pinned.row(row) != 0 ? tr("Yes") : tr("No")};
    case Statement::SkipPinned:
        return Sentence{tr("Go straight on to row %1.").arg(row + 1),
                        tr("The queen in row %1 never moves").arg(row)};
    case Statement::Loop:
        if (step.isTry())
            return Sentence{tr("Try %1.").arg(Wording::name(step.square)),
                            tr("The loop goes from left to right")};
        return Sentence{tr("Row %1 has no column left to try.").arg(row), tr("The loop ends")};
    case Statement::BlockTest: return Sentence{tr("Is this square blocked?"), tr("No")};
    case Statement::Test:
        return Sentence{tr("Is %1 attacked?").arg(Wording::name(step.square)),
                        tr("No: none of its values is in a set"), Tone::Active};
    case Statement::SkipBlocked:
    case Statement::Refuse:
        return Sentence{tr("Leave this square, and go on with the loop."),
                        tr("Nothing was changed, so there is nothing to undo")};
    case Statement::Call:
        return Sentence{tr("Call place(%1).").arg(row + 1),
                        tr("The call for row %1 waits until it returns").arg(row)};
    case Statement::PassUp:
        return Sentence{tr("place(%1) returns %2 in its turn.").arg(row).arg(result(step)),
                        tr("It returns without undoing, so its queen stays"), sentence(step).tone};
    case Statement::GiveUp:
        return Sentence{(result(step).isEmpty()
                             ? tr("place(%1) returns.").arg(row)
                             : tr("place(%1) returns %2.").arg(row).arg(result(step))),
                        tr("Every column of this row has had its turn")};
    default: return std::nullopt;
    }
}

Sentence SetsNarrator::tellReturn(const Moment& moment) const {
    const auto [statement, row, resumed] = moment.instruction();
    const QString value = result(moment.step);
    const QString caller = row < 0 ? tr("the program") : QStringLiteral("place(%1)").arg(row);
    const QString text =
        value.isEmpty()
            ? tr("Back in %1: place(%2) has returned.").arg(caller).arg(row + 1)
            : tr("Back in %1: place(%2) returned %3.").arg(caller).arg(row + 1).arg(value);
    if (statement == Statement::SkipPinned)
        return {text, tr("A given queen has nothing to undo, so this call returns too")};
    if (moment.step.kind == Kind::Solution)
        return {text, tr("So the board is full, and nothing is undone"),
                sentence(moment.step).tone};
    if (row < 0)
        return {text,
                value.isEmpty() ? tr("The search is over") : tr("So there is no board to print")};
    return {text,
            tr("It waited on line %1, and goes on from there").arg(listing_.lineOf(statement))};
}

Sentence SetsNarrator::changeSet(const Moment& moment, Line line, bool adds) {
    const Square square = moment.step.square;
    const QString value = Wording::equation(line, square);
    if (adds) {
        return {tr("Add %1 to %2.").arg(value, setName(line)),
                tr("No other queen may take this %1").arg(Wording::name(line)), toneOf(line)};
    }
    return {tr("Undo: remove %1 from %2.").arg(value, setName(line)),
            tr("The %1 of the queen lifted from row %2 is free again")
                .arg(Wording::name(line))
                .arg(square.row),
            toneOf(line)};
}

} // namespace nq
