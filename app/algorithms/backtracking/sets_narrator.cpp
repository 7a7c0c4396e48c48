#include "app/algorithms/backtracking/sets_narrator.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/statement.h"
#include "app/base/wording.h"

#include <QStringLiteral>

namespace nq {
namespace {

/// Whether the call that runs this statement has begun its loop.
bool isInLoop(Statement statement) {
    using enum Statement;
    constexpr std::array before{Launch, BaseCase, Record, ReturnFound, PinTest, SkipPinned};
    return std::ranges::count(before, statement) == 0;
}

bool precedesTest(Statement statement) {
    return !isInLoop(statement) || statement == Statement::Loop ||
           statement == Statement::BlockTest;
}

} // namespace

void SetsNarrator::describe(Moment& moment) const {
    const Step& step = moment.step;
    const auto [statement, depth] = moment.instruction();
    const bool movesQueen = step.kind == Kind::Place || step.kind == Kind::Remove;
    if (movesQueen && !moment.happened())
        moment.board.queens.toggle(step.square);
    for (int line = moment.script.event + 1;
         movesQueen && !moment.byLine() && line < moment.script.size(); ++line) {
        if (moment.script.lines[line].statement != Statement::Call)
            moment.lit.push_back(moment.script.lines[line].statement);
    }
    for (int row = 0; row <= depth; ++row) {
        const int col = row == step.square.row ? step.square.col
                        : row < problem_.n     ? step.node.queens[row]
                                               : none;
        moment.calls.push_back(callOf(QStringLiteral("place(%1)").arg(row),
                                      {row, row < depth || isInLoop(statement) ? col : none}));
    }
    if (step.isTry() && step.refusal != Refusal::Blocked && !precedesTest(statement))
        moment.tested = step.square;
    moment.sentence = tellLine(moment).value_or(moment.sentence);
    describeSets(moment);
    describeProgress(moment, isInLoop(statement));
    markFocus(moment);
    moment.board.markAttackedSquares();
}

void SetsNarrator::describeSets(Moment& moment) const {
    const int n = problem_.n;
    const Square square = moment.step.square;
    Sets sets = moment.byLine() ? moment.step.setsBefore : moment.step.node.sets;
    moment.variables = {{setName(Line::Column), Tone::Column, 0, n - 1},
                        {setName(Line::Falling) + " ↘", Tone::Falling, 1 - n, n - 1},
                        {setName(Line::Rising) + "  ↙", Tone::Rising, 0, 2 * n - 2}};
    for (const Line set : allLines) {
        for (int line = 0; line <= moment.line.value_or(-1); ++line) {
            const Statement statement = moment.script.lines[line].statement;
            if (statement == adding(set))
                sets.add(set, square);
            else if (statement == removing(set) && problem_.mistake != Mistake::NoUndo)
                sets.remove(set, square);
        }
        Variable& variable = moment.variables[static_cast<int>(set)];
        for (int value = variable.least; value <= variable.most; ++value) {
            // Any one square of the line will do for asking.
            const int row = set == Line::Column ? 0 : std::clamp(value, 0, n - 1);
            if (sets.contains(set, {row, set == Line::Falling ? row - value : value - row}))
                variable.members.push_back(value);
        }
        if (moment.tested && rules_.tests(set))
            variable.lookedUp = lineValue(set, square);
        if (moment.tested && moment.shows(Kind::Reject) && sets.contains(set, square))
            moment.trueClauses[set] = Wording::equation(set, square);
    }
}

void SetsNarrator::markFocus(Moment& moment) const {
    BoardScene& scene = moment.board;
    const Step& step = moment.step;
    const Square square = step.square;
    const auto [statement, row] = moment.instruction();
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
    if (!moment.shows(Kind::Reject) || step.attacker == none)
        return;
    scene.focus->tone = toneOf(square, {step.attacker, step.node.queens[step.attacker]});
    for (const Square queen : scene.queens.squares()) {
        if (const std::optional<Line> line = sharedLine(queen, square); line && rules_.tests(*line))
            scene.attacks.push_back({queen, square, queen.row == step.attacker});
    }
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
