#include "app/algorithms/tree_narrator.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/narrator.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

namespace nq {

Sentence TreeNarrator::sentence(const Step& step) const {
    switch (step.kind) {
    case Kind::Place: return place(step);
    case Kind::Remove: return remove(step);
    case Kind::Done: return done(step);
    default: return Narrator::sentence(step);
    }
}

std::vector<Question> TreeNarrator::questionsAfter(const Step& step) const {
    std::vector<Question> questions = codeQuestionsAfter(step);
    for (Question& aboutCode : questions)
        aboutCode.moment.asksAboutCode = true;
    std::optional<Question> question = questionAfter(rules_, coordinates_, step);
    if (!question)
        return questions;

    using enum Question::Type;
    const Sentence prompt = question->moment.sentence;
    Moment& asked = question->moment;
    if (question->type == Attacker) {
        asked = questionMoment(step, question->square,
                               listing_.has(Statement::Test) ? Statement::Test : Statement::Refuse);
        asked.board.focus = {question->square, Tone::Active, true};
    } else if (question->type == Resume) {
        asked = step.kind == Kind::Wipeout || step.kind == Kind::Clash
                    ? moment(step, {})
                    : questionMoment(step, {step.square.row, none}, Statement::GiveUp);
    } else {
        // Where the search chooses its row, that is half of the answer.
        const bool rowIsSecret =
            algorithmOf(problem_.strategy).choosesRows && step.kind != Kind::Remove;
        asked = questionMoment(step, {rowIsSecret ? none : question->square.row, none},
                               Statement::Loop);
    }
    asked.sentence = prompt;
    questions.push_back(std::move(*question));
    return questions;
}

Moment TreeNarrator::questionMoment(const Step& step, Square square, Statement statement) const {
    Moment asked = moment(step, {});
    asked.calls.clear();
    const bool callsForGivenRows = listing_.has(Statement::SkipPinned);
    for (const Square given : problem_.pinned.squares()) {
        if (callsForGivenRows && given.row < square.row)
            asked.calls.push_back(
                callAt({given.row, none}, Statement::SkipPinned, Call::State::Waiting));
    }
    for (int level = 0; level < step.depth && step.queenAt(level) != square; ++level)
        asked.calls.push_back(callAt(step.queenAt(level), Statement::Call, Call::State::Waiting));
    if (callsForGivenRows)
        std::ranges::sort(asked.calls, {}, &Call::square);
    if (square.row != none)
        asked.calls.push_back(callAt(square, statement, Call::State::Running));

    asked.lit = {statement};
    asked.tested = {};
    asked.trueClause = {};
    for (Variable& variable : asked.variables)
        variable.lookedUp = {};
    BoardScene& scene = asked.board;
    if (step.kind == Kind::Remove) {
        scene.explored.add(step.square);
        // The search has left the dead end, whose marks held only while that queen stood.
        for (Mask rows = step.node.emptyRows & ~bit(step.square.row); rows != 0;) {
            const int row = takeLowest(rows);
            scene.refused.setRow(row, 0);
            scene.explored.setRow(row, 0);
        }
    } else if (step.kind == Kind::Reject && step.refusal != Refusal::Blocked) {
        scene.refused.add(step.square);
    }
    scene.attacks = {};
    scene.scanned = {};
    scene.focus = {};
    scene.activeRow = square.row;
    return asked;
}

QString TreeNarrator::whyDeadEnd(const Step& removal) const {
    const Node stood = rules_.child(removal.node, removal.square);
    if (const int row = rules_.wipedOutRow(stood); row != none)
        return choose(tr("With it there, {row|column} %1 has no free square")).arg(counted(row));
    const int row = rules_.nextRow(stood);
    const Mask free = rules_.free(stood, row);
    // A test with a mistake lets through squares that are not safe.
    const QString why = free == 0 ? tr("With it there, {row|column} %1 has no safe square")
                        : problem_.makesMistake()
                            ? tr("Every square accepted in {row|column} %1 led nowhere")
                        : std::has_single_bit(free)
                            ? tr("{Row|Column} %1 had one safe square, but it led nowhere")
                            : tr("{Row|Column} %1 had safe squares, but they all led nowhere");
    return choose(why).arg(counted(row));
}

Sentence TreeNarrator::remove(const Step& step) const {
    const QString square = name(step.square);
    const Tally& branch = step.branch;
    Sentence sentence;
    if (branch.solutions == 0) {
        sentence.text = tr("Dead end: remove the queen from %1.").arg(square);
        sentence.reason = whyDeadEnd(step);
    } else {
        sentence = {tr("Remove the queen from %1, and look for more.").arg(square),
                    tr("This branch held %1").arg(Wording::found(problem_, branch.solutions)),
                    problem_.makesMistake() ? Tone::Plain : Tone::Good};
    }
    if (problem_.mistake == Mistake::NoUndo)
        return {sentence.text, tr("But its three values stay in the sets"), Tone::Bad};
    return sentence;
}

Sentence TreeNarrator::done(const Step& step) const {
    const Count found = step.tally.solutions;

    if (problem_.mistake != Mistake::None) {
        return {
            tr("Done: with its mistake, the search has %1.").arg(Wording::found(problem_, found)),
            effort(step)};
    }
    if (found > 0)
        return {tr("Done: the search found %1.").arg(Wording::solutions(found)), effort(step),
                Tone::Good};
    if (problem_.startsEmpty())
        return {nq::tr("Done: no arrangement of %n queen(s) exists.", nullptr, problem_.n),
                effort(step)};
    return {tr("Done: no arrangement completes this position."), effort(step)};
}

QString TreeNarrator::effort(const Step& step) const {
    const Tally& tally = step.tally;

    const Count backtracks = tally.placements - step.depth;
    return nq::tr("It took %1, %2 and %3 backtrack(s)", nullptr, pluralOf(backtracks))
        .arg(Wording::tries(tally.tries), Wording::placements(tally.placements),
             grouped(backtracks));
}

void TreeNarrator::describeProgress(Moment& moment, bool ended) const {
    const bool aboutToLift = moment.step.kind == Kind::Remove && !moment.happened();
    const Count lifted = moment.step.tally.placements - moment.step.depth - (aboutToLift ? 1 : 0);
    moment.counters = {Wording::tries(moment.tally.tries),
                       tr("%1 placed").arg(grouped(moment.tally.placements)),
                       tr("%1 taken back").arg(grouped(lifted))};

    BoardScene& scene = moment.board;
    Node node = rules_.root();
    for (const Call& call : moment.calls) {
        const auto [row, col] = call.square;
        if (call.state == Call::State::Returned || row >= scene.n || !has(node.emptyRows, row))
            continue;
        markPassed(scene, node, row, firstBits(col == none && ended ? scene.n : std::max(0, col)));
        if (col != none)
            rules_.place(node, call.square);
    }
}

void TreeNarrator::markDeadEnd(Moment& moment) const {
    const Node stood = rules_.child(moment.step.node, moment.step.square);
    markPassed(moment.board, stood, rules_.nextRow(stood), firstBits(problem_.n));
}

void TreeNarrator::markPassed(BoardScene& scene, const Node& node, int row, Mask passed) const {
    const Mask free = rules_.subtreesAreIndependent() ? rules_.free(node, row) : 0;
    scene.explored.setRow(row, passed & free);
    scene.refused.setRow(row, passed & ~free & rules_.tried(node, row) & ~scene.blocked.row(row));
}

Script LevelNarrator::script(const Step& step) const {
    switch (step.kind) {
    case Kind::Place: {
        Script script{{{Statement::Loop, step.depth - 1}, {Statement::Put, step.depth - 1}}, 1};
        if (rules_.wipedOutRow(step.node) == none)
            script.lines.push_back({Statement::Call, step.depth - 1});
        return script;
    }
    case Kind::Wipeout: return {{{Statement::Wipeout, step.depth}}};
    case Kind::Clash: return {{{Statement::Clash, step.depth}}};
    case Kind::Remove: return {{{Statement::Lift, step.depth}}};
    case Kind::Solution: return {{{Statement::Record, step.depth}}};
    case Kind::Done: return {{{Statement::GiveUp, 0}}};
    default: return {{{Statement::Launch, -1}}};
    }
}

Call LevelNarrator::callAt(Square square, Statement statement, Call::State state) const {
    QString variables =
        square.row < problem_.n ? choose("{row|col} = %1").arg(counted(square.row)) : QString();
    if (square.col != none)
        variables += ", " + Wording::equation(Line::Column, square, coordinates_);
    return {square, variables.isEmpty() ? lastCall() : "", variables, state,
            listing_.lineOf(statement)};
}

void LevelNarrator::describe(Moment& moment) const {
    const Step& step = moment.step;
    const int calls = step.depth + (step.kind == Kind::Remove ? 1 : 0);
    const bool boardIsFull = step.kind == Kind::Solution || step.kind == Kind::Clash;
    const Statement running = moment.instruction().statement;
    for (int level = 0; level < calls; ++level) {
        const Square square = level < step.depth ? step.queenAt(level) : step.square;
        const bool waits = level + 1 < calls || boardIsFull;
        moment.calls.push_back(waits ? callAt(square, Statement::Call, Call::State::Waiting)
                                     : callAt(square, running, Call::State::Running));
    }
    if (boardIsFull)
        moment.calls.push_back(callAt({problem_.n, none}, running, Call::State::Running));
    focusOnStep(moment);
    describeProgress(moment, false);
}

} // namespace nq
