// The statements that a program executes to make one step. They follow from the step alone, so
// stepping by line needs no second trace.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace nq {

/// A line of a listing that a run can stand on. Only the run knows what each one means.
enum class Statement : std::uint16_t;

struct Instruction {
    Statement statement{};
    /// How many calls lie between this one and the first; -1 outside the recursion. In plain
    /// backtracking that is the call's row.
    int depth = -1;
    /// The line is not begun: a call that it made has just returned to it.
    bool resumed = false;
    /// Only inside a function that the recursion calls for help: the counter of its loop.
    std::optional<int> turn;

    bool operator==(const Instruction&) const = default;
};

struct Script {
    /// Never empty.
    std::vector<Instruction> lines;
    /// The line at which the step's event happens.
    int event = 0;
    /// No line runs in this step, so stepping by line passes it. Its one line explains it.
    bool idle = false;

    int size() const { return static_cast<int>(lines.size()); }
};

} // namespace nq
