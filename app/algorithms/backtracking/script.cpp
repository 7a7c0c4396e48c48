#include "app/algorithms/backtracking/script.h"

#include "app/algorithms/statement.h"

#include <algorithm>

namespace nq {
namespace {

class ScriptWriter {
public:
    ScriptWriter(const Step& step, const Rules& rules)
        : step_(step), rules_(rules), problem_(rules.problem()) {}

    Script write() {
        script_.lines.reserve(12);
        switch (step_.kind) {
        case Kind::Place:
        case Kind::Reject: tryTheSquare(); break;
        case Kind::Remove: backtrack(); break;
        case Kind::Solution: reportSolution(); break;
        case Kind::Done: finish(); break;
        default: event(Statement::Launch, -1);
        }
        return std::move(script_);
    }

private:
    void line(Statement statement, int row) { script_.lines.push_back({statement, row}); }

    void event(Statement statement, int row) {
        script_.event = script_.size();
        line(statement, row);
    }

    void resume(Statement statement, int row) { script_.lines.push_back({statement, row, true}); }

    bool isPinned(int row) const { return row < problem_.n && problem_.pinned.row(row) != 0; }

    int firstOpenRowBelow(int row) const {
        while (isPinned(++row)) {
        }
        return row;
    }

    /// The calls that lead to an open row, through the pinned rows just above it.
    void passPinnedRowsAbove(int row) {
        int pinned = row;
        while (pinned > 0 && isPinned(pinned - 1))
            --pinned;
        for (; pinned < row; ++pinned) {
            line(Statement::BaseCase, pinned);
            line(Statement::PinTest, pinned);
            line(Statement::SkipPinned, pinned);
        }
    }

    /// The way back from a row's call, through the pinned rows above it, to the line that waits.
    void returnFrom(int row) {
        while (--row >= 0 && isPinned(row))
            resume(Statement::SkipPinned, row);
        resume(row < 0 ? Statement::Launch : Statement::Call, row);
    }

    void tryTheSquare() {
        const auto [row, col] = step_.square;
        if (col == 0) {
            passPinnedRowsAbove(row);
            line(Statement::BaseCase, row);
            if (!problem_.pinned.empty())
                line(Statement::PinTest, row);
        }
        line(Statement::Loop, row);
        if (step_.refusal == Refusal::Blocked) {
            event(Statement::BlockTest, row);
            return line(Statement::SkipBlocked, row);
        }
        if (!problem_.blocked.empty())
            line(Statement::BlockTest, row);
        if (step_.kind == Kind::Reject) {
            event(Statement::Test, row);
            return line(Statement::Refuse, row);
        }
        line(Statement::Test, row);
        event(Statement::Put, row);
        for (const Line set : allLines) {
            if (rules_.tests(set))
                line(adding(set), row);
        }
        line(Statement::Call, row);
    }

    void backtrack() {
        const int row = step_.square.row;
        const int below = firstOpenRowBelow(row);
        if (below < problem_.n) {
            line(Statement::Loop, below);
            line(Statement::GiveUp, below);
        }
        returnFrom(below);

        // Where the undoing is forgotten, the run still rests on the first of its missing lines.
        event(Statement::RemoveColumn, row);
        for (const Line set : {Line::Falling, Line::Rising}) {
            if (rules_.tests(set) && problem_.mistake != Mistake::NoUndo)
                line(removing(set), row);
        }
    }

    void reportSolution() {
        const int n = problem_.n;
        passPinnedRowsAbove(n);
        line(Statement::BaseCase, n);
        if (problem_.mode == Mode::All) {
            event(Statement::Record, n);
            return line(Statement::ReturnFound, n);
        }
        event(Statement::ReturnFound, n);
        returnFrom(n);
        for (int row = n - 1; row >= 0; --row) {
            if (isPinned(row))
                continue;
            line(Statement::PassUp, row);
            returnFrom(row);
        }
        line(Statement::UseResult, -1);
    }

    void finish() {
        const int row = firstOpenRowBelow(-1);
        if (row < problem_.n) {
            line(Statement::Loop, row);
            event(Statement::GiveUp, row);
        }
        returnFrom(row);
        if (problem_.mode == Mode::All)
            line(Statement::UseResult, -1);
    }

    const Step& step_;
    const Rules& rules_;
    const Problem& problem_;
    Script script_;
};

} // namespace

Script backtrackingScript(const Step& step, const Rules& rules) {
    return ScriptWriter(step, rules).write();
}

bool backtrackingMayRun(Statement statement, const Step& placement, const Tally& size,
                        const Rules& rules) {
    const Problem& problem = rules.problem();
    const auto anyBelow = [&](const SquareSet& squares) {
        return std::ranges::any_of(
            squares.squares(), [&](Square square) { return square.row > placement.square.row; });
    };
    switch (statement) {
    case Statement::Launch: return false;
    case Statement::UseResult: return problem.mode == Mode::First && size.solutions > 0;
    case Statement::Record:
    case Statement::ReturnFound:
    case Statement::PassUp: return size.solutions > 0;
    case Statement::PinTest: return !problem.pinned.empty();
    case Statement::SkipPinned: return anyBelow(problem.pinned);
    case Statement::BlockTest: return !problem.blocked.empty();
    case Statement::SkipBlocked: return anyBelow(problem.blocked);
    default: return true;
    }
}

} // namespace nq
