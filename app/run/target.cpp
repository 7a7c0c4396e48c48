#include "app/run/target.h"

#include <algorithm>

namespace nq {
namespace {

Target linesWhere(const decltype(Target::isLine)& isLine, const SharedTrace& trace,
                  const decltype(Goal::mayLieBelow)& mayLieBelow) {
    const auto reached = [=](const Step& step) {
        const Script script = trace->script(step);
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

Target Target::anyOf(const Breakpoints& breakpoints, const SharedTrace& trace) {
    const Goal onSquare = trace->queenOn(breakpoints.squares);
    if (breakpoints.lines.empty())
        return eventOf(onSquare);
    return linesWhere(
        [=](const Step& step, const Script& script, int line) {
            const Instruction& at = script.lines[line];
            return (!at.resumed && breakpoints.lines.contains(at.statement)) ||
                   (line == script.event && onSquare.reached(step));
        },
        trace,
        [=](const Step& step, const Tally& size) {
            return std::ranges::any_of(
                       breakpoints.lines,
                       [&](Statement statement) { return trace->mayRun(statement, step, size); }) ||
                   onSquare.mayLieBelow(step, size);
        });
}

Target Target::atMostDepth(int depth, bool byLine, const SharedTrace& trace) {
    return linesWhere(
        [=](const Step&, const Script& script, int line) {
            return (byLine ? !script.idle : line == script.event) &&
                   script.lines[line].depth <= depth;
        },
        trace,
        [=](const Step& step, const Tally&) {
            const Script script = trace->script(step);
            return script.lines[script.event].depth < depth;
        });
}

std::optional<int> Target::lineIn(const Step& step, const Trace& trace, Direction direction,
                                  std::optional<int> after) const {
    const Script script = trace.script(step);
    const int stride = static_cast<int>(direction);
    int line = after ? *after + stride : direction == Direction::Forward ? 0 : script.size() - 1;
    for (; line >= 0 && line < script.size() && goal.reached(step); line += stride) {
        if (isLine(step, script, line))
            return line;
    }
    return std::nullopt;
}

} // namespace nq
