// The lines that plain backtracking runs to make a step.
#include "app/algorithms/backtracking/recursion.h"

namespace nq {

Script RecursionNarrator::script(const Step& step) const {
    using enum Statement;
    Script script;
    script.lines.reserve(12);
    const int row = step.square.row;
    if (step.isTry()) {
        if (step.square.col == 0)
            writeEntry(script, row);
        writeTry(script, step);
    } else if (step.kind == Kind::Solution) {
        writeSolution(script);
    } else if (step.kind == Kind::Start) {
        addEvent(script, Launch, -1);
    } else {
        // The call below the lifted queen ends, or else the first of all.
        const int ending = firstOpenRowBelow(step.kind == Kind::Remove ? row : -1);
        if (ending < problem_.n) {
            addLine(script, Loop, ending);
            addEvent(script, GiveUp, ending);
        }
        writeReturn(script, ending);
        step.kind == Kind::Remove ? writeUndo(script, row) : addLine(script, UseResult, -1);
    }
    return script;
}

void RecursionNarrator::addEvent(Script& script, Statement statement, int row) {
    script.event = script.size();
    addLine(script, statement, row);
}

int RecursionNarrator::firstOpenRowBelow(int row) const {
    while (isGiven(++row)) {
    }
    return row;
}

/// The calls that lead to an open row, through the given rows just above it.
void RecursionNarrator::writeEntry(Script& script, int row) const {
    int first = row;
    while (first > 0 && isGiven(first - 1))
        --first;
    for (int at = first; at <= row; ++at) {
        addLine(script, Statement::BaseCase, at);
        if (!problem_.pinned.empty() && at < problem_.n)
            addLine(script, Statement::PinTest, at);
        if (at < row)
            addLine(script, Statement::SkipPinned, at);
    }
}

/// The way back from a row's call, through the given rows above it, to the line that waits.
void RecursionNarrator::writeReturn(Script& script, int row) const {
    while (--row >= 0 && isGiven(row))
        script.lines.push_back({Statement::SkipPinned, row, true});
    script.lines.push_back({row < 0 ? Statement::Launch : Statement::Call, row, true});
}

bool RecursionNarrator::writeLoop(Script& script, const Step& step) const {
    const int row = step.square.row;
    addLine(script, Statement::Loop, row);
    if (!problem_.blocked.empty())
        addEvent(script, Statement::BlockTest, row);
    if (step.refusal == Refusal::Blocked)
        addLine(script, Statement::SkipBlocked, row);
    return step.refusal != Refusal::Blocked;
}

void RecursionNarrator::writeSolution(Script& script) const {
    using enum Statement;
    const int n = problem_.n;
    writeEntry(script, n);
    script.event = script.size();
    if (listing_.has(Record))
        addLine(script, Record, n);
    addLine(script, ReturnFound, n);
    if (problem_.mode == Mode::All)
        return;
    writeReturn(script, n);
    for (int row = n - 1; row >= 0; --row) {
        if (isGiven(row))
            continue;
        addLine(script, PassUp, row);
        writeReturn(script, row);
    }
    addLine(script, UseResult, -1);
}

bool RecursionNarrator::mayRun(Statement statement, const Step& placement,
                               const Tally& size) const {
    const auto anyBelow = [&](const SquareSet& squares) {
        return std::ranges::any_of(
            squares.squares(), [&](Square square) { return square.row > placement.square.row; });
    };
    switch (statement) {
    case Statement::Launch: return false;
    case Statement::UseResult: return problem_.mode == Mode::First && size.solutions > 0;
    case Statement::Record:
    case Statement::ReturnFound:
    case Statement::PassUp: return size.solutions > 0;
    case Statement::SkipPinned: return anyBelow(problem_.pinned);
    case Statement::SkipBlocked: return anyBelow(problem_.blocked);
    default: return true;
    }
}

} // namespace nq
