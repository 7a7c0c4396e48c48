// The step model written down literally: recursion, std::set and a stored trace. It shares no code
// with the solver's rules, so the two can check each other.
#pragma once

#include "solver/problem.h"
#include "solver/random.h"
#include "solver/step.h"

#include <set>

namespace nq::test {

struct NaiveStep {
    Kind kind = Kind::Start;
    Square square;
    int attacker = none;
    Queens queens;
    Count tries = 0;
    Count placements = 0;
    Count solutions = 0;
    /// Columns, r - c and r + c.
    std::array<std::set<int>, 3> sets;
};

/// The first `limit` steps of a tree search.
std::vector<NaiveStep> naiveTrace(const Problem& problem, std::size_t limit = SIZE_MAX);
bool agrees(const NaiveStep& expected, const Step& step);

/// A tree search of any strategy, mode, mistake and starting position.
Problem randomProblem(Random& random, int largestN);

} // namespace nq::test
