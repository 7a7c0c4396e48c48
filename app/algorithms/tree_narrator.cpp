#include "app/algorithms/tree_narrator.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/narrator.h"
#include "app/algorithms/questions.h"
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
    std::optional<Question> question = Questions::after(rules_, coordinates_, step);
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
    if (step.kind == Kind::Remove)
        scene.explored.add(step.square);
    else if (step.kind == Kind::Reject && step.refusal != Refusal::Blocked)
        scene.refused.add(step.square);
    scene.attacks = {};
    scene.scanned = {};
    scene.focus = {};
    scene.activeRow = square.row;
    return asked;
}

QString TreeNarrator::whyNothingWasTried(const Step&) const {
    return choose(tr("A {row|column} had no free square while it stood"));
}

Sentence TreeNarrator::remove(const Step& step) const {
    const QString square = name(step.square);
    const Tally& branch = step.branch;
    Sentence sentence;
    if (branch.solutions == 0) {
        sentence.text = tr("Dead end: remove the queen from %1.").arg(square);
        sentence.reason = branch.tries == 0
                              ? whyNothingWasTried(step)
                              : tr("No %1 in the %2 made while it stood")
                                    .arg(Wording::find(problem_), Wording::tries(branch.tries));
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
        return {tr("Done: no arrangement of %n queen(s) exists.", nullptr, problem_.n),
                effort(step)};
    return {tr("Done: no arrangement completes this position."), effort(step)};
}

QString TreeNarrator::effort(const Step& step) const {
    const Tally& tally = step.tally;

    const Count backtracks = tally.placements - step.depth;
    return tr("It took %1, %2 and %3 backtrack(s)", nullptr, pluralOf(backtracks))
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
        const Mask passed = firstBits(col == none && ended ? scene.n : std::max(0, col));
        const Mask free = rules_.subtreesAreIndependent() ? rules_.free(node, row) : 0;
        scene.explored.setRow(row, passed & free);
        scene.refused.setRow(row,
                             passed & ~free & rules_.tried(node, row) & ~scene.blocked.row(row));
        if (col != none)
            rules_.place(node, call.square);
    }
}

} // namespace nq
