// Places in a run that a command looks for: breakpoints, solutions, the end of a call.
#pragma once

#include "app/run/script.h"
#include "app/run/trace.h"
#include "solver/goal.h"

#include <set>

namespace nq {

enum class Direction : std::int8_t { Backward = -1, Forward = 1 };

struct Breakpoints {
    std::set<Statement> lines;
    /// "A queen is placed here."
    SquareSet squares;

    bool empty() const { return lines.empty() && squares.empty(); }
    bool operator==(const Breakpoints&) const = default;
};

/// A goal that is exact to the line.
struct Target {
    Goal goal;
    /// Which lines of a step that meets the goal are meant.
    std::function<bool(const Step&, const Script&, int line)> isLine;

    /// The event of any step that meets the goal.
    static Target eventOf(const Goal& goal);
    static Target anyOf(const Breakpoints& breakpoints, const SharedTrace& trace);
    /// Any line, or any step, whose call is no deeper than this.
    static Target atMostDepth(int depth, bool byLine, const SharedTrace& trace);

    /// The first of the step's lines that is meant, in that direction, leaving out those up to
    /// and including `after`.
    std::optional<int> lineIn(const Step& step, const Trace& trace, Direction direction,
                              std::optional<int> after = {}) const;
};

} // namespace nq
