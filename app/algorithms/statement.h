#pragma once

#include "app/run/moment.h"
#include "solver/board.h"
#include "solver/names.h"

namespace nq {

/// The lines of a listing that the search can stand on. Their order means nothing.
enum class Statement : std::uint16_t {
    Launch,
    UseResult,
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
    Wipeout,
    Lift,
    Repair,
    Score,
    Clash,
    // Inside a test that scans the board.
    ScanLoop,
    ScanAim,
    ReadColumn,
    ReadFalling,
    ReadRising,
    MeetColumn,
    MeetFalling,
    MeetRising,
    ScanSafe,
    // With bitmasks.
    StartCount,
    KeepBit,
    ClearBit,
};

/// The marks in listing files, and the names of breakpoints in saved runs.
template <>
struct Names<Statement> {
    static constexpr std::array list{
        "launch",        "use-result",  "base-case",   "record",        "return-found",
        "pin-test",      "skip-pinned", "loop",        "block-test",    "skip-blocked",
        "test",          "refuse",      "put",         "add-column",    "add-falling",
        "add-rising",    "call",        "pass-up",     "remove-column", "remove-falling",
        "remove-rising", "give-up",     "wipeout",     "lift",          "repair",
        "score",         "clash",       "scan-loop",   "scan-aim",      "read-column",
        "read-falling",  "read-rising", "meet-column", "meet-falling",  "meet-rising",
        "scan-safe",     "start-count", "keep-bit",    "clear-bit"};
};

/// The statements that change one of the three sets.
constexpr Statement adding(Line set) {
    using enum Statement;
    return set == Line::Column ? AddColumn : set == Line::Falling ? AddFalling : AddRising;
}

constexpr Statement removing(Line set) {
    using enum Statement;
    return set == Line::Column ? RemoveColumn : set == Line::Falling ? RemoveFalling : RemoveRising;
}

/// The statements with which a scan looks along a line, and gives up at a queen there.
constexpr Statement reading(Line line) {
    using enum Statement;
    return line == Line::Column ? ReadColumn : line == Line::Falling ? ReadFalling : ReadRising;
}

constexpr Statement meeting(Line line) {
    using enum Statement;
    return line == Line::Column ? MeetColumn : line == Line::Falling ? MeetFalling : MeetRising;
}

} // namespace nq
