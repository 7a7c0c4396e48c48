#include "solver/problem.h"

namespace nq {

Problem Problem::startingFrom(const Position& position) const {
    Problem problem = *this;
    problem.n = position.n;
    problem.pinned = position.queens;
    problem.blocked = position.blocked;
    return problem;
}

bool Problem::operator==(const Problem& other) const {
    return n == other.n && mode == other.mode && strategy == other.strategy &&
           mistake == other.mistake && pinned == other.pinned && blocked == other.blocked &&
           ((seed == other.seed && variant == other.variant) || !applies(*this, Feature::Seed));
}

std::optional<Obstacle> obstacle(const Problem& problem, Feature feature) {
    const bool local = problem.strategy == Strategy::MinConflicts;
    switch (feature) {
    case Feature::AllSolutions:
    case Feature::StartingPosition:
    case Feature::Tree:
        if (local)
            return Obstacle::LocalSearch;
        break;
    case Feature::Seed:
        if (!local)
            return Obstacle::NotLocalSearch;
        break;
    case Feature::Mistakes:
    case Feature::Debugger:
        if (problem.strategy != Strategy::Backtracking)
            return Obstacle::NotPlainBacktracking;
        break;
    case Feature::Symmetry:
        if (local)
            return Obstacle::LocalSearch;
        if (problem.mistake != Mistake::None)
            return Obstacle::Mistake;
        if (!problem.startsEmpty())
            return Obstacle::StartingPosition;
        break;
    }
    return std::nullopt;
}

Problem feasible(Problem problem) {
    if (!applies(problem, Feature::AllSolutions))
        problem.mode = Mode::First;
    if (!applies(problem, Feature::Mistakes))
        problem.mistake = Mistake::None;
    if (!applies(problem, Feature::StartingPosition))
        problem = problem.startingFrom({problem.n, {}, {}});
    if (problem.n > largestNFor(problem.strategy))
        problem = problem.startingFrom({largestNFor(problem.strategy), {}, {}});
    return problem;
}

} // namespace nq
