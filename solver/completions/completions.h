// Whether and in how many ways a position can be completed. An answer is exact, or says that the
// work was stopped. Queens that attack each other or stand on blocked squares allow no completion.
#pragma once

#include "solver/board.h"
#include "solver/progress_and_stop.h"

namespace nq {

struct Completion {
    enum class Outcome : std::uint8_t { Found, Impossible, Stopped };

    Outcome outcome = Outcome::Stopped;
    /// All n queens, if found.
    Queens queens;
};

/// The same position and seed always give the same completion.
Completion findCompletion(const Position& position, const ProgressAndStop& progress = {},
                          std::uint64_t seed = 0);

struct CompletionCount {
    Count count = 0;
    /// If not, the count was stopped, and there are at least this many.
    bool exact = false;
};

/// Called every few milliseconds with the count so far and an estimate of the fraction done.
using CompletionProgress = std::function<void(Count soFar, double fraction)>;

CompletionCount countCompletions(const Position& position, const std::stop_token& stop = {},
                                 const CompletionProgress& progress = {});

} // namespace nq
