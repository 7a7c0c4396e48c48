// What to search for, and how.
#pragma once

#include "solver/board.h"

#include <optional>

namespace nq {

enum class Mode : std::uint8_t { First, All };
enum class Strategy : std::uint8_t {
    Backtracking,
    ForwardChecking,
    FewestOptions,
    MinConflicts,
    BruteForce,
    ArcConsistency
};
/// The kinds of min-conflicts. Greedy starts well and must move; Textbook starts anywhere and may
/// stay.
enum class Variant : std::uint8_t { Greedy, Textbook };
/// Bugs that the search can make on purpose: no r - c test, no r + c test, no undoing.
enum class Mistake : std::uint8_t { None, NoDiag, NoAnti, NoUndo };

inline constexpr std::array allStrategies{Strategy::Backtracking,  Strategy::ForwardChecking,
                                          Strategy::FewestOptions, Strategy::MinConflicts,
                                          Strategy::BruteForce,    Strategy::ArcConsistency};

inline constexpr int largestSeed = INT32_MAX;

/// On a larger board, the number of brute force's steps would not fit a Count.
constexpr int largestNFor(Strategy strategy) {
    return strategy == Strategy::BruteForce ? 15 : maxN;
}

/// Determines a run, step for step.
struct Problem {
    int n = 4;
    Mode mode = Mode::First;
    Strategy strategy = Strategy::Backtracking;
    Mistake mistake = Mistake::None;
    /// From 0 to `largestSeed`.
    std::uint32_t seed = 1;
    /// Queens that stand from the first step. They must not attack each other.
    SquareSet pinned;
    SquareSet blocked;
    Variant variant = Variant::Textbook;

    bool startsEmpty() const { return pinned.empty() && blocked.empty(); }
    bool makesMistake() const { return mistake != Mistake::None; }
    Position start() const { return {n, pinned, blocked}; }
    Problem startingFrom(const Position& position) const;

    /// A seed or a variant that the strategy does not use makes no difference.
    bool operator==(const Problem& other) const;
};

enum class Feature : std::uint8_t {
    AllSolutions,
    StartingPosition,
    Mistakes,
    /// The choice of a seed and of a variant.
    Seed,
    Tree,
    /// Mirror images of subtrees, and families of solutions.
    Symmetry,
    /// The three sets, stepping by line, and listings in every language.
    Debugger,
};

enum class Obstacle : std::uint8_t {
    LocalSearch,
    NotLocalSearch,
    NotPlainBacktracking,
    StartingPosition,
    Mistake,
};

/// Why a feature does not apply to a problem; nothing if it does.
std::optional<Obstacle> obstacle(const Problem& problem, Feature feature);

inline bool applies(const Problem& problem, Feature feature) {
    return !obstacle(problem, feature);
}

/// The problem without the choices that its strategy cannot honour, on a board that it can.
Problem feasible(Problem problem);

} // namespace nq
