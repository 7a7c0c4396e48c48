#pragma once

#include "solver/problem.h"

#include <QString>

namespace nq {

/// What a colour stands for. The first three follow Line.
enum class Tone : std::uint8_t { Column, Falling, Rising, Plain, Active, Good, Bad, Marked };

constexpr Tone toneOf(Line line) {
    return static_cast<Tone>(line);
}

/// The tone of the line that two squares share; Bad if it is a row.
constexpr Tone toneOf(Square a, Square b) {
    const std::optional<Line> line = sharedLine(a, b);
    return line ? toneOf(*line) : Tone::Bad;
}

/// For what a run finds, where the board itself is not at hand: under a mistake it may be either.
inline Tone toneOfSolutions(const Problem& problem) {
    return problem.makesMistake() ? Tone::Marked : Tone::Good;
}

struct Sentence {
    QString text;
    /// The reason, in numbers where there are any.
    QString reason;
    Tone tone = Tone::Plain;

    bool operator==(const Sentence&) const = default;
};

} // namespace nq
