// What Predict asks about the listing.

#include "app/algorithms/backtracking/sets_narrator.h"

namespace nq {

std::vector<Question> SetsNarrator::codeQuestionsAfter(const Step& step) const {
    using enum Statement;
    const int row = step.square.row;
    // Each is asked now and then, so that a round has some of every kind.
    if (step.kind == Kind::Remove && step.depth > 0 && step.depth < 5)
        return {whatIsInTheSet(step)};
    if (step.kind == Kind::Place && step.tally.placements % 4 == 2) {
        const Step before = [&] {
            Step lifted = step;
            --lifted.depth;
            return lifted;
        }();
        return {whichLine(step, posed(before, step.square, Call),
                          tr("This calls place(%1). Which line runs next?").arg(row + 1),
                          BaseCase)};
    }
    const bool rowEnds = step.kind == Kind::Reject && step.square.col + 1 == problem_.n;
    if (rowEnds && row > 0 && problem_.pinned.row(row - 1) == 0 && step.tally.placements % 2 == 0) {
        return {whichLine(step, posed(step, {row, none}, GiveUp),
                          tr("place(%1) returns. On which line does the search go on?").arg(row),
                          Call)};
    }
    return {};
}

Question SetsNarrator::whichLine(const Step& step, Moment asked, const QString& question,
                                 Statement answer) const {
    asked.sentence = {question, tr("Choose the line"), Tone::Active};
    Question result{.type = Question::Type::NextLine,
                    .answerStep = step.number(),
                    .moment = std::move(asked),
                    .answer = tr("line %1").arg(listing_.lineOf(answer))};
    const bool calls = answer == Statement::BaseCase;
    const QString objection = calls
                                  ? tr("No: the caller waits, and the new call starts from its top")
                                  : tr("No: a return goes back to the line that made the call");
    for (const Statement statement :
         {Statement::BaseCase, Statement::Loop, calls ? Statement::RemoveColumn : Statement::Call})
        result.choices.push_back({tr("Line %1").arg(listing_.lineOf(statement)),
                                  statement == answer ? QString() : objection});
    return result;
}

Question SetsNarrator::whatIsInTheSet(const Step& step) const {
    Moment asked = moment(step, {});
    const auto written = [](Mask members) {
        QStringList values;
        for (const int member : membersOf(members))
            values << QString::number(member);
        return u'{' + values.join(", ") + u'}';
    };
    const Mask actual = step.node.sets.takenBy(Line::Column, 0);
    const bool undone = !has(actual, step.square.col);
    Question question{
        .type = Question::Type::Contents, .answerStep = step.number(), .answer = written(actual)};
    question.choices = {{question.answer},
                        {written(actual ^ bit(step.square.col)),
                         undone ? tr("No: the lifted queen's value has been removed")
                                : tr("No: the line that would remove it is missing")},
                        {written(0), tr("No: the queens that still stand keep their values")}};
    std::ranges::rotate(question.choices, question.choices.begin() + step.number() % 3);

    asked.variables.front().foretells = true;
    asked.sentence = {tr("The queen has left row %1. What is in %2 now?")
                          .arg(step.square.row)
                          .arg(setName(Line::Column)),
                      tr("Choose the set"), Tone::Active};
    question.moment = std::move(asked);
    return question;
}

} // namespace nq
