#include "app/playback/target.h"

#include <algorithm>

namespace nq {
namespace {

/// Whether a subtree of this size can execute the statement. True if in doubt.
bool mayExecute(Statement statement, const Step& placement, const Tally& size, const Rules& rules) {
    const Problem& problem = rules.problem();
    const auto anyBelow = [&](const SquareSet& squares) {
        return std::ranges::any_of(
            squares.squares(), [&](Square square) { return square.row > placement.square.row; });
    };
    switch (statement) {
    case Statement::Launch: return false;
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

Target linesWhere(const decltype(Target::isLine)& isLine, const Rules& rules,
                  const decltype(Goal::mayLieBelow)& mayLieBelow) {
    const auto reached = [=](const Step& step) {
        const Script script = scriptOf(step, rules);
        for (int line = 0; line < script.size(); ++line) {
            if (isLine(step, script, line))
                return true;
        }
        return false;
    };
    return {{reached, mayLieBelow}, isLine};
}

} // namespace

Target Target::eventOf(const Goal& goal) {
    return {goal, [](const Step&, const Script& script, int line) { return line == script.event; }};
}

Target Target::anyOf(const Breakpoints& breakpoints, const Rules& rules) {
    const Goal onSquare = Goal::queenOn(breakpoints.squares, rules.problem());
    if (breakpoints.lines.empty())
        return eventOf(onSquare);
    return linesWhere(
        [=](const Step& step, const Script& script, int line) {
            return breakpoints.lines.contains(script.lines[line].statement) ||
                   (line == script.event && onSquare.reached(step));
        },
        rules,
        [=](const Step& step, const Tally& size) {
            return std::ranges::any_of(breakpoints.lines,
                                       [&](Statement statement) {
                                           return mayExecute(statement, step, size, rules);
                                       }) ||
                   onSquare.mayLieBelow(step, size);
        });
}

Target Target::atMostDepth(int depth, bool byLine, const Rules& rules) {
    return linesWhere(
        [=](const Step&, const Script& script, int line) {
            return (byLine || line == script.event) && script.lines[line].depth <= depth;
        },
        rules,
        [=](const Step& step, const Tally&) {
            return Moment(rules, step).instruction().depth < depth;
        });
}

std::optional<int> Target::lineIn(const Step& step, const Rules& rules, Direction direction,
                                  std::optional<int> after) const {
    const Script script = scriptOf(step, rules);
    const int stride = static_cast<int>(direction);
    int line = after ? *after + stride : direction == Direction::Forward ? 0 : script.size() - 1;
    for (; line >= 0 && line < script.size() && goal.reached(step); line += stride) {
        if (isLine(step, script, line))
            return line;
    }
    return std::nullopt;
}

} // namespace nq
