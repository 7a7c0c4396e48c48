// What Predict asks about the listing.

#include "app/algorithms/backtracking/recursion.h"

namespace nq {

std::vector<Question> RecursionNarrator::codeQuestionsAfter(const Step& step) const {
    using enum Statement;
    const int row = step.square.row;
    // Each is asked now and then, so that a round has some of every kind.

    if (step.kind == Kind::Place && step.tally.placements % 4 == 2) {
        return {whichLine(step, questionMoment(step, step.square, Call),
                          tr("This calls %1. Which line runs next?").arg(callName(row + 1)),
                          BaseCase)};
    }
    const bool rowEnds = step.kind == Kind::Reject && step.square.col + 1 == problem_.n;
    if (rowEnds && row > 0 && problem_.pinned.row(row - 1) == 0 && step.tally.placements % 2 == 0) {
        return {whichLine(step, questionMoment(step, {row, none}, GiveUp),
                          tr("%1 returns. On which line does the search go on?").arg(callName(row)),
                          Call)};
    }
    return {};
}

Question RecursionNarrator::whichLine(const Step& step, Moment asked, const QString& question,
                                      Statement answer) const {
    asked.sentence = {question, tr("Choose the line"), Tone::Active};
    // A return goes to the line on which its caller waits, so no view may name that line.
    for (nq::Call& call : asked.calls) {
        if (answer == Statement::Call && call.state == nq::Call::State::Waiting)
            call.line = 0;
    }
    Question result{.type = Question::Type::NextLine,
                    .answerStep = step.number(),
                    .moment = std::move(asked),
                    .answer = tr("line %1").arg(listing_.lineOf(answer))};
    const bool calls = answer == Statement::BaseCase;
    const QString objection = calls
                                  ? tr("No: the caller waits, and the new call starts from its top")
                                  : tr("No: a return goes back to the line that made the call");
    for (const Statement statement : {Statement::BaseCase, Statement::Loop,
                                      !calls                          ? Statement::Call
                                      : listing_.has(Statement::Lift) ? Statement::Lift
                                                                      : Statement::GiveUp})
        result.choices.push_back({tr("Line %1").arg(listing_.lineOf(statement)),
                                  statement == answer ? QString() : objection});
    return result;
}

} // namespace nq
