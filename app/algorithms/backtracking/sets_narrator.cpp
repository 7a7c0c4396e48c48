#include "app/algorithms/backtracking/sets_narrator.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/reason.h"
#include "app/algorithms/statement.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <QStringLiteral>

namespace nq {
namespace {

/// Whether the call that runs this statement has begun its loop.
bool isInLoop(Statement statement) {
    using enum Statement;
    constexpr std::array before{Launch,      UseResult, BaseCase,  Record,
                                ReturnFound, PinTest,   SkipPinned};
    return std::ranges::count(before, statement) == 0;
}

bool precedesTest(Statement statement) {
    return !isInLoop(statement) || statement == Statement::Loop ||
           statement == Statement::BlockTest;
}

} // namespace

void SetsNarrator::describe(Moment& moment) const {
    const Step& step = moment.step;
    const Statement statement = moment.instruction().statement;
    const bool movesQueen = step.kind == Kind::Place || step.kind == Kind::Remove;
    if (movesQueen && !moment.happened())
        moment.board.queens.toggle(step.square);
    for (int line = moment.script.event + 1;
         movesQueen && !moment.byLine() && line < moment.script.size(); ++line) {
        if (moment.script.lines[line].statement != Statement::Call)
            moment.lit.push_back(moment.script.lines[line].statement);
    }
    describeCalls(moment);
    if (step.isTry() && step.refusal != Refusal::Blocked && !precedesTest(statement) &&
        !(step.kind == Kind::Place && moment.happened()))
        moment.tested = step.square;
    moment.sentence = tellLine(moment).value_or(moment.sentence);
    describeSets(moment);
    describeProgress(moment, isInLoop(statement));
    markFocus(moment);
    if (step.kind != Kind::Done)
        moment.board.markSafeSquares();
}

Call SetsNarrator::callAt(Square square, Statement statement, Call::State state) const {
    return {square, QStringLiteral("place(%1)").arg(square.row),
            square.col == none ? QString() : Wording::equation(Line::Column, square), state,
            listing_.lineOf(statement)};
}

QString SetsNarrator::result(const Step& step) const {
    return problem_.mode == Mode::First ? listing_.truth[step.kind == Kind::Solution ? 1 : 0]
                                        : QString();
}

void SetsNarrator::describeCalls(Moment& moment) const {
    using enum Statement;
    using State = nq::Call::State;
    const Step& step = moment.step;
    const auto [statement, depth, resumed] = moment.instruction();
    for (int row = 0; row <= depth; ++row) {
        const bool given = row < problem_.n && problem_.pinned.row(row) != 0;
        const bool inLoop = row < problem_.n && !given && (row < depth || isInLoop(statement));
        const Square square{row, !inLoop                  ? none
                                 : row == step.square.row ? step.square.col
                                                          : step.node.queens[row]};
        const bool ends = statement == ReturnFound || statement == PassUp || statement == GiveUp;
        moment.calls.push_back(
            row < depth ? callAt(square, given ? SkipPinned : Call, State::Waiting)
                        : callAt(square, statement, ends ? State::Returning : State::Running));
    }
    // By move, the return is part of the step that takes the queen back.
    if (resumed || (!moment.byLine() && step.kind == Kind::Remove))
        moment.calls.push_back(callAt({depth + 1, none}, GiveUp, State::Returned));
    if (!moment.calls.empty() && moment.calls.back().state != State::Running)
        moment.calls.back().result = result(step);
}

void SetsNarrator::describeSets(Moment& moment) const {
    const int n = problem_.n;
    const Square square = moment.step.square;
    Sets sets = moment.byLine() ? moment.step.setsBefore : moment.step.node.sets;
    moment.variables = {{setName(Line::Column), Tone::Column},
                        {setName(Line::Falling) + " ↘", Tone::Falling},
                        {setName(Line::Rising) + " ↙", Tone::Rising}};

    for (const Line set : allLines) {
        for (int line = 0; line <= moment.line.value_or(-1); ++line) {
            const Statement statement = moment.script.lines[line].statement;
            if (statement == adding(set))
                sets.add(set, square);
            else if (statement == removing(set) && problem_.mistake != Mistake::NoUndo)
                sets.remove(set, square);
        }
        Variable& variable = moment.variables[static_cast<int>(set)];
        const int least = set == Line::Falling ? 1 - n : 0;
        for (int value = least; value < least + (set == Line::Column ? n : 2 * n - 1); ++value) {
            // Any one square of the line will do for asking.
            const int row = set == Line::Column ? 0 : std::clamp(value, 0, n - 1);
            if (sets.contains(set, {row, set == Line::Falling ? row - value : value - row}))
                variable.members.push_back(value);
        }
        if (!moment.tested || !rules_.tests(set) || moment.trueClause)
            continue;
        variable.lookedUp = lineValue(set, square);
        if (moment.shows(Kind::Reject) && sets.contains(set, square))
            moment.trueClause = {
                set, tr("%1 in %2").arg(signedNumber(*variable.lookedUp), setName(set))};
    }
}

void SetsNarrator::markFocus(Moment& moment) const {
    BoardScene& scene = moment.board;
    const Step& step = moment.step;
    const Square square = step.square;
    const auto [statement, row, resumed] = moment.instruction();
    if (moment.byLine() && row < scene.n)
        scene.activeRow = row;
    if (row != square.row || !isInLoop(statement))
        return;
    focusOnStep(moment);
    // Only a mistake places a queen under attack.
    if (moment.shows(Kind::Place))
        scene.addAttacksOn(square, true);
    if (moment.shows(Kind::Reject) || !scene.attacks.empty())
        scene.focus->tone = Tone::Bad;
    if (!moment.trueClause)
        return;
    if (const std::optional<Square> queen = Reason::against(square, step.node)->queen)
        scene.attacks.push_back({*queen, square});
}

Algorithm backtracking() {
    const auto languages = valuesOf<Language>();
    return {.strategy = Strategy::Backtracking,
            .name = Algorithm::tr("Backtracking"),
            .tone = Tone::Active,
            .marker = Algorithm::Marker::Circle,
            .notes = {"backtracking"},
            .style = {[](Mode mode) { return QString("backtracking-") + nameOf(mode); },
                      {languages.begin(), languages.end()},
                      makeNarrator<SetsNarrator>}};
}

} // namespace nq
