#pragma once

#include "app/base/coordinates.h"
#include "solver/names.h"
#include "solver/step.h"

namespace nq {

enum class StepVerb : std::uint8_t { Place, Refuse, Remove, Solution, Done };

template <>
struct Names<StepVerb> {
    static constexpr std::array list{"place", "refuse", "remove", "solution", "done"};
};

/// A step of plain backtracking, as much of it as a student writes down: "place 3 5".
struct WrittenStep {
    static WrittenStep of(const Step& step, const Coordinates& coordinates);
    /// Steps as text() writes them, or in the key's sentences. At least one. Throws Failure.
    static std::vector<WrittenStep> allIn(const QString& text, int n,
                                          const Coordinates& coordinates);

    bool hasSquare() const { return verb <= StepVerb::Remove; }
    QString text(const Coordinates& coordinates) const;
    /// "to place a queen on row 3, column 5"
    QString meaning(const Coordinates& coordinates) const;

    bool operator==(const WrittenStep&) const = default;

    StepVerb verb = StepVerb::Place;
    /// In the board's terms. A student's may be off the board.
    Square square;
};

} // namespace nq
