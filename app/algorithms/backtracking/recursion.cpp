#include "app/algorithms/backtracking/recursion.h"

#include "app/base/numbers.h"

namespace nq {
namespace {

/// The line of the recursive function itself, even while its test is running.
Instruction inRecursion(const Moment& moment) {
    const Instruction at = moment.instruction();
    return at.turn ? Instruction{Statement::Test, at.depth - 1} : at;
}

/// Whether the innermost call has begun its loop.
bool isInLoop(const Moment& moment) {
    using enum Statement;
    constexpr std::array before{Launch,      UseResult, BaseCase,   Record,
                                ReturnFound, PinTest,   SkipPinned, StartCount};
    const Statement statement = inRecursion(moment).statement;
    // Bitmasks refuse a row's squares all at once, ahead of the loop.
    return std::ranges::count(before, statement) == 0 &&
           (statement != Refuse || moment.step.kind == Kind::Reject);
}

} // namespace

void RecursionNarrator::describe(Moment& moment) const {
    const Step& step = moment.step;
    const Statement statement = inRecursion(moment).statement;
    const bool movesQueen = step.kind == Kind::Place || step.kind == Kind::Remove;
    if (movesQueen && !moment.happened())
        moment.board.queens.toggle(step.square);
    for (int line = moment.script.event + 1;
         movesQueen && !moment.byLine() && line < moment.script.size(); ++line) {
        if (moment.script.lines[line].statement != Statement::Call)
            moment.lit.push_back(moment.script.lines[line].statement);
    }
    if (step.isTry() && step.refusal != Refusal::Blocked && isInLoop(moment) &&
        statement != Statement::Loop && statement != Statement::BlockTest &&
        !moment.shows(Kind::Place))
        moment.tested = step.square;
    moment.sentence = lineSentence(moment).value_or(moment.sentence);
    describeCalls(moment);
    describeProgress(moment, isInLoop(moment));
    // They stay for as long as the sentence speaks of the dead end.
    if (step.kind == Kind::Remove && step.branch.solutions == 0 &&
        (moment.isEvent() || !moment.happened()))
        markDeadEnd(moment);
    describeData(moment);
    markFocus(moment);
    if (step.kind != Kind::Done)
        moment.board.markSafeSquares();
}

Call RecursionNarrator::callAt(Square square, Statement statement, Call::State state) const {
    return {square, callName(square.row),
            square.col == none ? QString() : Wording::equation(Line::Column, square, coordinates_),
            state, listing_.lineOf(statement)};
}

QString RecursionNarrator::result(const Step& step) const {
    return problem_.mode == Mode::First ? listing_.truth[step.kind == Kind::Solution ? 1 : 0]
                                        : QString();
}

QString RecursionNarrator::setName(Line line) const {
    static const std::array<QString, 3> names{"{cols|rows}", "diag", "anti"};
    return choose(names[qToUnderlying(line)]);
}

QString RecursionNarrator::setTitle(Line line) const {
    return setName(line) + std::array{"", " ↘", " ↙"}[qToUnderlying(line)];
}

Variable RecursionNarrator::boardsFound(const Moment& moment) const {
    const Count found = moment.tally.solutions;
    return Variable::written(
        "boards",
        found == 0 ? "[]" : nq::tr("[%1 board(s)]", nullptr, pluralOf(found)).arg(grouped(found)));
}

void RecursionNarrator::describeCalls(Moment& moment) const {
    using enum Statement;
    using State = nq::Call::State;
    const Step& step = moment.step;
    const Instruction at = inRecursion(moment);
    const bool ends =
        at.statement == ReturnFound || at.statement == PassUp || at.statement == GiveUp;
    const State innermost = moment.instruction().turn ? State::Waiting
                            : ends                    ? State::Returning
                                                      : State::Running;
    for (int row = 0; row <= at.depth; ++row) {
        const bool inLoop =
            row < problem_.n && !isGiven(row) && (row < at.depth || isInLoop(moment));
        const Square square{row, !inLoop                  ? none
                                 : row == step.square.row ? step.square.col
                                                          : step.node.queens[row]};
        moment.calls.push_back(
            row < at.depth ? callAt(square, isGiven(row) ? SkipPinned : Call, State::Waiting)
                           : callAt(square, at.statement, innermost));
    }
    // By move, the return is part of the step that takes the queen back.
    if ((at.resumed && at.statement != Test) || (!moment.byLine() && step.kind == Kind::Remove))
        moment.calls.push_back(callAt({at.depth + 1, none}, GiveUp, State::Returned));
    if (!moment.calls.empty() && (ends || moment.calls.back().state == State::Returned))
        moment.calls.back().result = result(step);
}

void RecursionNarrator::markFocus(Moment& moment) const {
    BoardScene& scene = moment.board;
    const Square square = moment.step.square;
    const int row = inRecursion(moment).depth;
    if (moment.byLine() && row < scene.n)
        scene.activeRow = row;
    if (row != square.row || !isInLoop(moment))
        return;
    focusOnStep(moment);
    // Only a mistake places a queen under attack.
    if (moment.shows(Kind::Place))
        scene.addAttacksOn(square, true);
    if (const std::optional<Square> queen =
            moment.trueClause ? reasonAgainst(moment.step).queen : std::nullopt)
        scene.attacks.push_back({*queen, square});
    if (moment.shows(Kind::Reject) || !scene.attacks.empty())
        scene.focus->tone = Tone::Bad;
}

Algorithm backtracking() {
    return {.strategy = Strategy::Backtracking,
            .name = tr("Backtracking"),
            .summary = tr("Tests each square before it puts a queen there."),
            .tone = Tone::Active,
            .marker = Algorithm::Marker::Circle,
            .notes = {"backtracking", "pattern", "follow-ups"},
            .styles = {{CodeStyle::Scan, scanStyle()},
                       {CodeStyle::Sets, setsStyle()},
                       {CodeStyle::Bitmasks, bitmasksStyle()}},
            .inEveryLanguage = true};
}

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
