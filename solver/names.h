// The names that the command line, JSON output and saved files use. They never change.
#pragma once

#include "solver/problem.h"
#include "solver/step.h"

#include <algorithm>
#include <string_view>

namespace nq {

/// An enum's names, in the order of its values. Specialised for each enum that has them.
template <class Enum>
struct Names;

template <>
struct Names<Mode> {
    static constexpr std::array list{"first", "all"};
};
template <>
struct Names<Strategy> {
    static constexpr std::array list{"backtracking",  "forward-checking", "fewest-options",
                                     "min-conflicts", "brute-force",      "arc-consistency"};
};
template <>
struct Names<Variant> {
    static constexpr std::array list{"greedy", "textbook"};
};
template <>
struct Names<Mistake> {
    static constexpr std::array list{"none", "no-diag", "no-anti", "no-undo"};
};
template <>
struct Names<Kind> {
    static constexpr std::array list{"start",    "place", "reject", "wipeout", "remove", "move",
                                     "solution", "done",  "clash",  "scatter", "score"};
};
template <>
struct Names<Refusal> {
    static constexpr std::array list{"attacked", "blocked", "stale"};
};

template <class Enum>
constexpr auto valuesOf() {
    std::array<Enum, Names<Enum>::list.size()> values{};
    for (std::size_t i = 0; i < values.size(); ++i)
        values[i] = static_cast<Enum>(i);
    return values;
}

template <class Enum>
constexpr const char* nameOf(Enum value) {
    return Names<Enum>::list[static_cast<std::size_t>(value)];
}

template <class Enum>
constexpr std::optional<Enum> named(std::string_view name) {
    const auto& list = Names<Enum>::list;
    const auto found = std::find(list.begin(), list.end(), name);
    return found == list.end() ? std::nullopt
                               : std::optional(static_cast<Enum>(found - list.begin()));
}

} // namespace nq
