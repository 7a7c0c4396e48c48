#include "app/algorithms/forward_checking/forward_checking.h"

#include "app/algorithms/algorithm.h"
#include "solver/lookahead.h"

#include <QStringLiteral>

namespace nq {

Sentence LookaheadNarrator::place(const Step& step) const {
    return {tr("Place a queen on %1.").arg(name(step.square)),
            choose(nq::tr("It strikes out %n square(s) in the empty {rows|columns}", nullptr,
                          struckOut(rules_, step).size())),
            Tone::Active};
}

Sentence LookaheadNarrator::wipeout(const Step& step) const {
    return {choose(tr("{Row|Column} %1 has no free square left.")).arg(counted(step.square.row)),
            tr("So the queen on %1 leads nowhere").arg(name(step.queenAt(step.depth - 1))),
            Tone::Bad};
}

QString LookaheadNarrator::asSet(Mask cols) const {
    QStringList parts;
    while (cols != 0) {
        const int first = lowest(cols);
        const int run = std::countr_one(cols >> first);
        parts << (run > 3
                      ? QStringLiteral("%1…%2").arg(counted(first)).arg(counted(first + run - 1))
                      : QString::number(counted(first)));
        cols &= ~firstBits(first + (run > 3 ? run : 1));
    }
    return parts.isEmpty() ? tr("empty") : u'{' + parts.join(", ") + u'}';
}

void LookaheadNarrator::describe(Moment& moment) const {
    LevelNarrator::describe(moment);
    const Step& step = moment.step;
    BoardScene& scene = moment.board;
    if (step.kind == Kind::Place)
        scene.struck = struckOut(rules_, step);
    for (Mask rows = step.node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        const Mask free = rules_.free(step.node, row);
        const bool givenUp = step.kind == Kind::Remove && row == step.square.row;
        scene.safe.setRow(row, free & ~firstBits(givenUp ? step.square.col + 1 : 0));

        const bool isNext = row == rules_.nextRow(step.node);
        const Tone tone = free == 0 ? Tone::Bad : isNext ? Tone::Active : Tone::Plain;
        scene.labels.push_back({{row, scene.n}, std::popcount(free), tone});
        moment.variables.push_back(
            Variable::written(QStringLiteral("free[%1]").arg(counted(row)), asSet(free), tone));
        moment.variables.back().revealsAnswer = true;
    }
    scene.marginMeans = choose(tr("free squares in the {row|column}"));
    if (step.kind == Kind::Wipeout) {
        scene.activeRow = step.square.row;
        scene.rowTone = Tone::Bad;
    }
}

Algorithm forwardChecking() {
    return {.strategy = Strategy::ForwardChecking,
            .name = tr("Forward checking"),
            .summary = tr("Backs up once any {row|column} has no free square."),
            .tone = Tone::Falling,
            .marker = Algorithm::Marker::Square,
            .notes = {"forward-checking", "constraints", "pattern"},
            .styles = {{CodeStyle::Sets, {"forward-checking", makeNarrator<LookaheadNarrator>}}}};
}

} // namespace nq
