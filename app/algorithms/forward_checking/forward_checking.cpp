#include "app/algorithms/forward_checking/forward_checking.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/statement.h"
#include "solver/lookahead.h"

#include <QStringLiteral>

namespace nq {

Script LookaheadNarrator::script(const Step& step) const {
    switch (step.kind) {
    case Kind::Place: {
        Script script{{{Statement::Loop, step.depth - 1}, {Statement::Put, step.depth - 1}}, 1};
        if (rules_.wipedOutRow(step.node) == none)
            script.lines.push_back({Statement::Call, step.depth - 1});
        return script;
    }
    case Kind::Wipeout: return {{{Statement::Wipeout, step.depth}}};
    case Kind::Remove: return {{{Statement::Lift, step.depth}}};
    case Kind::Solution: return {{{Statement::Record, step.depth}}};
    case Kind::Done: return {{{Statement::GiveUp, 0}}};
    default: return {{{Statement::Launch, -1}}};
    }
}

Sentence LookaheadNarrator::place(const Step& step) const {
    return {tr("Place a queen on %1.").arg(name(step.square)),
            tr("It strikes out %n square(s) in the empty rows", nullptr,
               struckOut(rules_, step).size()),
            Tone::Active};
}

Sentence LookaheadNarrator::wipeout(const Step& step) const {
    return {tr("Row %1 has no free square left.").arg(counted(step.square.row)),
            tr("So the queen on %1 leads nowhere").arg(name(step.queenAt(step.depth - 1))),
            Tone::Bad};
}

Call LookaheadNarrator::callAt(Square square, Statement statement, Call::State state) const {
    QString variables =
        square.row < problem_.n ? QStringLiteral("row = %1").arg(counted(square.row)) : QString();
    if (square.col != none)
        variables += QStringLiteral(", col = %1").arg(counted(square.col));
    return {square, variables.isEmpty() ? "place(free)" : "", variables, state,
            listing_.lineOf(statement)};
}

void LookaheadNarrator::describe(Moment& moment) const {
    const Step& step = moment.step;
    const int calls = step.depth + (step.kind == Kind::Remove ? 1 : 0);
    const Statement running = moment.instruction().statement;
    for (int level = 0; level < calls; ++level) {
        const Square square = level < step.depth ? step.queenAt(level) : step.square;
        const bool waits = level + 1 < calls || step.kind == Kind::Solution;
        moment.calls.push_back(waits ? callAt(square, Statement::Call, Call::State::Waiting)
                                     : callAt(square, running, Call::State::Running));
    }
    if (step.kind == Kind::Solution)
        moment.calls.push_back(callAt({problem_.n, none}, running, Call::State::Running));

    // The three rows that the search would fill next.
    for (Node node = step.node; node.emptyRows != 0 && moment.variables.size() < 3;) {
        const int row = rules_.nextRow(node);
        moment.variables.push_back({QStringLiteral("free[%1]").arg(counted(row)),
                                    Tone::Active,
                                    membersOf(rules_.free(node, row)),
                                    {},
                                    true});
        node.emptyRows &= ~bit(row);
    }
    focusOnStep(moment);
    describeProgress(moment, false);
    markLookahead(moment.board, step);
}

void LookaheadNarrator::markLookahead(BoardScene& scene, const Step& step) const {
    const SquareSet free = freeSquares(rules_, step.node);
    if (step.kind == Kind::Place)
        scene.struck = struckOut(rules_, step);
    for (Mask rows = step.node.emptyRows; rows != 0;) {
        const int row = takeLowest(rows);
        const bool givenUp = step.kind == Kind::Remove && row == step.square.row;
        scene.safe.setRow(row, free.row(row) & ~firstBits(givenUp ? step.square.col + 1 : 0));

        const bool isNext = row == rules_.nextRow(step.node);
        const Tone tone = free.row(row) == 0 ? Tone::Bad : isNext ? Tone::Active : Tone::Plain;
        scene.labels.push_back({{row, scene.n}, std::popcount(free.row(row)), tone});
    }
    scene.labelsMean = tr("free squares in the row");
    if (step.kind == Kind::Wipeout) {
        scene.activeRow = step.square.row;
        scene.rowTone = Tone::Bad;
    }
}

Algorithm forwardChecking() {
    return {.strategy = Strategy::ForwardChecking,
            .name = Algorithm::tr("Forward checking"),
            .tone = Tone::Falling,
            .marker = Algorithm::Marker::Square,
            .notes = {"forward-checking", "pattern"},
            .styles = {{CodeStyle::Sets, {"forward-checking", makeNarrator<LookaheadNarrator>}}}};
}

} // namespace nq
