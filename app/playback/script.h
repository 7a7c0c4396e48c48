// The statements that a program executes to make one step. They follow from the step alone, so
// stepping by line needs no second trace.
#pragma once

#include "solver/names.h"
#include "solver/rules.h"

#include <vector>

namespace nq {

/// The lines of a listing that the search can stand on.
enum class Statement : std::uint8_t {
    Launch,
    BaseCase,
    Record,
    ReturnFound,
    PinTest,
    SkipPinned,
    Loop,
    BlockTest,
    SkipBlocked,
    Test,
    Refuse,
    Put,
    AddColumn,
    AddFalling,
    AddRising,
    Call,
    PassUp,
    RemoveColumn,
    RemoveFalling,
    RemoveRising,
    GiveUp,
    // The other strategies have one statement a step: Launch, Put, Record, GiveUp, or one of these.
    Wipeout,
    Lift,
    Repair,
};

/// The marks in listing files, and the names of breakpoints in saved runs.
template <>
struct Names<Statement> {
    static constexpr std::array list{
        "launch",      "base-case", "record",        "return-found",   "pin-test",
        "skip-pinned", "loop",      "block-test",    "skip-blocked",   "test",
        "refuse",      "put",       "add-column",    "add-falling",    "add-rising",
        "call",        "pass-up",   "remove-column", "remove-falling", "remove-rising",
        "give-up",     "wipeout",   "lift",          "repair"};
};

constexpr Statement adding(Line line) {
    return static_cast<Statement>(static_cast<int>(Statement::AddColumn) + static_cast<int>(line));
}

constexpr Statement removing(Line line) {
    return static_cast<Statement>(static_cast<int>(Statement::RemoveColumn) +
                                  static_cast<int>(line));
}

struct Instruction {
    Statement statement = Statement::Launch;
    /// How many calls lie between this one and the first; -1 outside the recursion. In plain
    /// backtracking that is the call's row.
    int depth = -1;

    bool operator==(const Instruction&) const = default;
};

struct Script {
    /// Never empty.
    std::vector<Instruction> lines;
    /// The line at which the step's event happens.
    int event = 0;

    int size() const { return static_cast<int>(lines.size()); }
};

Script scriptOf(const Step& step, const Rules& rules);

} // namespace nq
