#include "app/algorithms/level_narrator.h"

namespace nq {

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
