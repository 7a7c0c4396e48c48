// What every style of plain backtracking says.
#include "app/algorithms/backtracking/recursion.h"

namespace nq {

Sentence RecursionNarrator::sentence(const Step& step) const {
    return step.kind == Kind::Reject ? reject(step) : TreeNarrator::sentence(step);
}

Sentence RecursionNarrator::place(const Step& step) const {
    const Square square = step.square;
    const QString text = tr("Place a queen on %1.").arg(name(square));
    for (const Square queen : step.node.queens.squares()) {
        if (const std::optional<Line> line = sharedLine(queen, square); line && queen != square) {
            return {text,
                    choose(tr("Wrongly: nothing tests the %1 that it shares with {row|column} %2"))
                        .arg(name(*line))
                        .arg(counted(queen.row)),
                    Tone::Bad};
        }
    }
    return {text, whySafe(step), Tone::Active};
}

Sentence RecursionNarrator::reject(const Step& step) const {
    const QString square = name(step.square);
    if (step.refusal == Refusal::Blocked)
        return {tr("Skip %1.").arg(square), tr("That square is blocked")};
    const RefusalReason reason = reasonAgainst(step);
    const QString text =
        reason.queen
            ? choose(tr("The queen in {row|column} %1 attacks %2.")).arg(counted(reason.queen->row))
        : step.refusal == Refusal::Stale ? tr("No queen attacks %1, yet it is refused.")
                                         : tr("The test refuses %1.");
    return {text.arg(square), whyRefused(step, reason), toneOf(reason.line)};
}

std::optional<Sentence> RecursionNarrator::lineSentence(const Moment& moment) const {
    if (!moment.byLine())
        return std::nullopt;
    if (std::optional<Sentence> own = ownLineSentence(moment))
        return own;
    const Instruction at = moment.instruction();
    if (at.resumed && at.statement != Statement::Test)
        return returnSentence(moment);
    if (moment.isEvent())
        return std::nullopt;
    const Step& step = moment.step;
    const int row = counted(at.depth);
    const QString returns = result(step).isEmpty()
                                ? tr("%1 returns.").arg(callName(at.depth))
                                : tr("%1 returns %2.").arg(callName(at.depth), result(step));
    switch (at.statement) {
    case Statement::UseResult: {
        const Sentence outcome = sentence(step);
        return Sentence{outcome.text, tr("Every call has returned, and this line uses the result"),
                        outcome.tone};
    }
    case Statement::BaseCase:
        return Sentence{choose(tr("Is every {row|column} filled?")),
                        (at.depth == problem_.n ? choose(tr("Yes: {row|col} = %1 and n = %2"))
                                                : choose(tr("Not yet: {row|col} = %1 and n = %2")))
                            .arg(row)
                            .arg(problem_.n)};
    case Statement::ReturnFound:
        return Sentence{returns,
                        problem_.mode == Mode::All
                            ? tr("A copy of the board has been kept, and the search goes on")
                            : tr("That tells every caller to stop")};
    case Statement::PinTest:
        return Sentence{choose(tr("Does {row|column} %1 have a given queen?")).arg(row),
                        isGiven(at.depth) ? tr("Yes") : tr("No")};
    case Statement::SkipPinned:
        return Sentence{choose(tr("Go straight on to {row|column} %1.")).arg(row + 1),
                        choose(tr("The queen in {row|column} %1 never moves")).arg(row)};
    case Statement::Loop:
        if (step.isTry())
            return Sentence{tr("Try %1.").arg(name(step.square)),
                            choose(tr("The loop goes from {left to right|top to bottom}"))};
        return Sentence{choose(tr("{Row|Column} %1 has no {column|row} left to try.")).arg(row),
                        tr("The loop ends")};
    case Statement::BlockTest: return Sentence{tr("Is this square blocked?"), tr("No")};
    case Statement::SkipBlocked:
    case Statement::Refuse:
        return Sentence{tr("Leave this square, and go on with the loop."),
                        tr("Nothing was changed, so there is nothing to undo")};
    case Statement::Call:
        return Sentence{tr("Call %1.").arg(callName(at.depth + 1)),
                        choose(tr("The call for {row|column} %1 waits until it returns")).arg(row)};
    case Statement::PassUp:
        return Sentence{returns, tr("It returns without undoing, so its queen stays"),
                        sentence(step).tone};
    case Statement::GiveUp:
        return Sentence{
            returns, choose(tr("Every {column of this row|row of this column} has had its turn"))};
    default: return std::nullopt;
    }
}

Sentence RecursionNarrator::returnSentence(const Moment& moment) const {
    const Instruction at = moment.instruction();
    const QString value = result(moment.step);
    const QString caller = at.depth < 0 ? tr("the program") : callName(at.depth);
    const QString callee = callName(at.depth + 1);
    const QString text = value.isEmpty()
                             ? tr("Back in %1: %2 has returned.").arg(caller, callee)
                             : tr("Back in %1: %2 returned %3.").arg(caller, callee, value);
    if (at.statement == Statement::SkipPinned)
        return {text, tr("A given queen has nothing to undo, so this call returns too")};
    if (moment.step.kind == Kind::Solution)
        return {text, tr("So the board is full, and nothing is undone"),
                sentence(moment.step).tone};
    if (at.depth < 0)
        return {text, tr("The search is over")};
    if (moment.isEvent())
        return {text, tr("Its own masks never changed, so the queen is gone with nothing to undo")};
    return {text,
            tr("It waited on line %1, and goes on from there").arg(listing_.lineOf(at.statement))};
}

} // namespace nq
