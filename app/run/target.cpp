#include "app/run/target.h"

#include <algorithm>
#include <utility>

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

struct Outcome {
    bool found = false;
    /// The step found, or else the one at which the search ended.
    Step step;
};

Outcome searchFrom(const Trace& trace, Count from, Direction direction, const Goal& goal,
                   const std::stop_token& stop) {
    if (direction == Direction::Backward) {
        const std::optional<Step> step = trace.seekLast(goal, from, stop);
        return {step.has_value(), step.value_or(Step())};
    }
    const std::unique_ptr<Walker> walker = trace.start();
    const bool found = walker->walkTo(from + 1, stop) && walker->walk(goal, stop);
    return {found, walker->step()};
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

TargetFinder::TargetFinder(Timeline& timeline) : timeline_(timeline) {
    connect(&channel_, &Channel::failed, this, &TargetFinder::failed);
}

void TargetFinder::find(const Moment& from, Direction direction, const Target& target,
                        const Found& found) {
    stop();
    const auto [step, line] = from.cursor();
    const std::optional<int> inSameStep =
        line ? target.lineIn(from.step, *timeline_.trace(), direction, line) : std::nullopt;
    if (inSameStep)
        found(Cursor{step, inSameStep});
    else
        search(step, direction, target, found);
}

void TargetFinder::findFirst(const Target& target, const Found& found) {
    stop();
    search(0, Direction::Forward, target, found);
}

void TargetFinder::stop() {
    channel_.cancel();
    setProgress(std::nullopt);
}

void TargetFinder::search(Count from, Direction direction, const Target& target,
                          const Found& found) {
    const auto report = [this](Count step) { setProgress(step); };
    channel_.post(
        [=, trace = timeline_.trace()](Job& job) {
            Goal goal = target.goal;
            goal.reached = [&, calls = 0U](const Step& step) mutable {
                if (++calls % 1024 == 0)
                    job.progress([=, number = step.number()] { report(number); });
                return target.goal.reached(step);
            };
            return searchFrom(*trace, from, direction, goal, job.stop());
        },
        [=, this](const Outcome& outcome) {
            setProgress(std::nullopt);
            timeline_.include(outcome.step);
            if (!outcome.found)
                return found(std::nullopt);
            found(Cursor{outcome.step.number(),
                         target.lineIn(outcome.step, *timeline_.trace(), direction)});
        });
}

void TargetFinder::setProgress(std::optional<Count> step) {
    if (std::exchange(progress_, step) != step)
        emit progressChanged();
}

} // namespace nq
