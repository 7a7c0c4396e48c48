#include "app/algorithms/narrator.h"

#include "app/algorithms/statement.h"
#include "app/base/wording.h"
#include "solver/search.h"

namespace nq {

Moment Narrator::moment(const Step& step, std::optional<int> line) const {
    Moment moment{step,
                  line,
                  script(step),
                  endsRun(step, problem_.mode),
                  {.n = problem_.n, .queens = SquareSet(step.node.queens)},
                  sentence(step),
                  step.tally};
    if (!moment.happened())
        moment.tally = step.tally - Tally{0, step.isTry(), step.kind == Kind::Place,
                                          step.kind == Kind::Solution};
    moment.lit = {moment.instruction().statement};
    moment.board.blocked = problem_.blocked;
    describe(moment);
    const QString found = Wording::found(problem_, moment.tally.solutions);
    moment.counters << (moment.inLastStep ? found : tr("%1 so far").arg(found));
    // A full board needs none of the search's marks.
    if (moment.shows(Kind::Solution))
        moment.board = BoardScene::of(Position{problem_.n, moment.board.queens, problem_.blocked});
    moment.board.pinned = problem_.pinned;
    moment.board.coordinates = coordinates_;
    return moment;
}

Sentence Narrator::sentence(const Step& step) const {
    return step.kind == Kind::Solution ? solution(step) : start();
}

bool Narrator::mayRun(Statement statement, const Step&, const Tally& size) const {
    return statement != Statement::Launch && (statement != Statement::Record || size.solutions > 0);
}

void Narrator::focusOnStep(Moment& moment) {
    const Square square = moment.step.square;
    if (square.col == none)
        return;
    moment.board.activeRow = square.row;
    moment.board.focus = {square, moment.shows(Kind::Remove) ? Tone::Plain : Tone::Active,
                          !moment.board.queens.contains(square)};
}

std::vector<int> Narrator::membersOf(Mask mask) const {
    std::vector<int> members;
    while (mask != 0)
        members.push_back(counted(takeLowest(mask)));
    return members;
}

Sentence Narrator::start() const {
    const int n = problem_.n;
    const QString goal =
        n == 1 ? tr("The goal: one queen on the only square")
        : problem_.mode == Mode::First
            ? nq::tr("The goal: %n queen(s), none attacking another", nullptr, n)
            : nq::tr("The goal: every way to place %n queen(s), none attacking another", nullptr,
                     n);
    if (problem_.startsEmpty())
        return {tr("Start with an empty %1 × %1 board.").arg(n), goal};
    const QString given = nq::tr("%n given queen(s)", nullptr, problem_.pinned.size());
    const QString blocked = nq::tr("%n blocked square(s)", nullptr, problem_.blocked.size());
    if (problem_.pinned.empty() || problem_.blocked.empty())
        return {tr("Start with %1.").arg(problem_.pinned.empty() ? blocked : given), goal};
    return {tr("Start with %1 and %2.").arg(given, blocked), goal};
}

Sentence Narrator::solution(const Step& step) const {
    const QString which = Wording::whichFind(problem_, step.tally.solutions);
    if (const std::vector<Clash> pairs = clashes(SquareSet(step.node.queens)); !pairs.empty()) {
        const auto [first, second] = pairs.front();
        return {choose(tr("%1 is not a solution: {rows|columns} %2 and %3 attack each other."))
                    .arg(which)
                    .arg(counted(first.row))
                    .arg(counted(second.row)),
                whyAttacked(second, first), Tone::Bad};
    }
    if (problem_.makesMistake())
        return {tr("%1 is a true solution.").arg(which), tr("The mistake did no harm to this one"),
                Tone::Good};

    const QString board = problem_.n == 1
                              ? tr("the only queen has nobody to attack")
                              : nq::tr("%n queen(s), none attacking another", nullptr, problem_.n);
    if (problem_.mode == Mode::First)
        return {tr("Solved: %1.").arg(board), effort(step), Tone::Good};
    return {tr("%1: %2.").arg(which, board),
            tr("Found after %1; the search goes on").arg(Wording::tries(step.tally.tries)),
            Tone::Good};
}

} // namespace nq
