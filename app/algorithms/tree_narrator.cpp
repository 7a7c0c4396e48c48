#include "app/algorithms/tree_narrator.h"

#include "app/algorithms/narrator.h"
#include "app/algorithms/questions.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <QStringLiteral>

namespace nq {

Sentence TreeNarrator::sentence(const Step& step) const {
    switch (step.kind) {
    case Kind::Place: return place(step);
    case Kind::Remove: return remove(step);
    case Kind::Done: return done(step);
    default: return Narrator::sentence(step);
    }
}

std::optional<Question> TreeNarrator::questionAfter(const Step& step) const {
    return Questions::after(rules_, step);
}

Sentence TreeNarrator::remove(const Step& step) const {
    const QString square = Wording::name(step.square);
    const Tally& branch = step.branch;
    Sentence sentence;
    if (branch.solutions == 0) {
        sentence.text = tr("Dead end: remove the queen from %1.").arg(square);
        sentence.reason =
            branch.tries == 0
                ? tr("It left a row without a free square")
                : tr("No solution in the %1 made while it stood").arg(Wording::tries(branch.tries));
    } else {
        sentence = {tr("Remove the queen from %1, and look for more.").arg(square),
                    tr("This branch held %1").arg(Wording::found(problem_, branch.solutions)),
                    problem_.acceptsFalseSolutions() ? Tone::Plain : Tone::Good};
    }
    if (problem_.mistake == Mistake::NoUndo)
        return {sentence.text, tr("But its three values stay in the sets"), Tone::Bad};
    return sentence;
}

Sentence TreeNarrator::done(const Step& step) const {
    const Count found = step.tally.solutions;

    if (problem_.mistake != Mistake::None) {
        return {
            tr("Done: with its mistake, the search accepted %1 board(s).", nullptr, pluralOf(found))
                .arg(grouped(found)),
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
    moment.counters = {{tr("Tries"), moment.tally.tries},
                       {tr("Placements"), moment.tally.placements},
                       {tr("Backtracks"),
                        moment.step.tally.placements - moment.step.depth - (aboutToLift ? 1 : 0)}};

    BoardScene& scene = moment.board;
    Node node = rules_.root();
    for (const Call& call : moment.calls) {
        const auto [row, col] = call.square;
        if (row >= scene.n || !has(node.emptyRows, row))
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

Call TreeNarrator::callOf(const QString& name, Square square) {
    return {square, square.col == none
                        ? name
                        : QStringLiteral("%1 col = %2").arg(name, -9).arg(square.col)};
}

} // namespace nq
