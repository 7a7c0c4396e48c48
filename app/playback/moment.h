#pragma once

#include "app/playback/script.h"

namespace nq {

/// A place in a run: a step, and when stepping by line, one line of its script.
struct Cursor {
    Count step = 1;
    std::optional<int> line;

    auto operator<=>(const Cursor&) const = default;
};

/// One call on the stack. Its column is `none` outside its loop.
using Call = Square;

/// Everything that the views show of one place in a run. They all read the same moment, and so
/// cannot disagree.
class Moment {
public:
    Moment(const Rules& rules, const Step& step, std::optional<int> line = {});

    const Rules& rules() const { return rules_; }
    const Problem& problem() const { return rules_.problem(); }
    const Step& step() const { return step_; }
    Cursor cursor() const { return {step_.number(), line_}; }
    const Script& script() const { return script_; }
    Instruction instruction() const { return script_.lines[line_.value_or(script_.event)]; }

    bool byLine() const { return line_.has_value(); }
    /// False on the lines that lead up to the step's event.
    bool happened() const { return line_.value_or(script_.event) >= script_.event; }
    bool shows(Kind kind) const { return step_.kind == kind && happened(); }
    bool isLast() const;

    /// The queens, sets and counts once the current line has run.
    Node node() const;
    Tally tally() const;
    Count backtracks() const;
    /// The square whose three values are being looked up.
    std::optional<Square> lookup() const;
    /// Outermost first.
    std::vector<Call> calls() const;
    /// The lines of a listing to light up.
    std::vector<Statement> statements() const;

private:
    Rules rules_;
    Step step_;
    Script script_;
    std::optional<int> line_;
};

} // namespace nq
