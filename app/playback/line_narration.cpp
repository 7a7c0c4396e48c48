#include "app/playback/line_narration.h"

#include "app/playback/wording.h"

namespace nq {

std::optional<Sentence> LineNarrator::tell(const Moment& moment) {
    if (!moment.byLine())
        return std::nullopt;
    const auto [statement, row] = moment.instruction();
    const Step& step = moment.step();
    const int n = moment.problem().n;
    const bool isEvent = moment.cursor().line == moment.script().event;

    for (const Line line : allLines) {
        if (statement == adding(line))
            return changeSet(moment, line, true);
        if (statement == removing(line) && moment.problem().mistake != Mistake::NoUndo)
            return changeSet(moment, line, false);
    }
    if (isEvent || moment.isLast())
        return std::nullopt;

    switch (statement) {
    case Statement::BaseCase:
        return Sentence{tr("Is every row filled?"),
                        row == n ? tr("Yes: row = %1 = n").arg(row)
                                 : tr("Not yet: row = %1 and n = %2").arg(row).arg(n)};
    case Statement::ReturnFound:
        return Sentence{tr("Return to row %1, to look for more.").arg(row - 1),
                        tr("A copy of the board has been kept")};
    case Statement::PinTest:
        return Sentence{tr("Does row %1 have a pinned queen?").arg(row),
                        moment.problem().pinned.row(row) != 0 ? tr("Yes") : tr("No")};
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
        return Sentence{tr("Row %1 passes the good news up.").arg(row),
                        tr("It returns without undoing, so its queen stays"),
                        toneOfSolutions(moment.problem())};
    case Statement::GiveUp:
        return Sentence{tr("Return from row %1.").arg(row),
                        tr("Every column of this row has had its turn")};
    default: return std::nullopt;
    }
}

Sentence LineNarrator::changeSet(const Moment& moment, Line line, bool adds) {
    const Square square = moment.step().square;
    const QString value = lineEquation(line, square);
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
