// The fast way to count the solutions of an empty board, using all eight of its symmetries.
#pragma once

#include "solver/board.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace nq {

/// The largest n whose count fits `Count`. There are 2.3e17 solutions for n = 27, the last n that
/// has been counted, and each further row brings about eleven times as many.
inline constexpr int maxCountN = 28;

struct CountOptions {
    /// Count solutions that are turns or reflections of each other as one.
    bool unique = false;
    /// The calling thread is one of them.
    int threads = 1;
    std::stop_token stop;
    /// Told the share of the work that is done: up to 50 times a second, and 1 at the end.
    /// It is called on any of the threads, but never on two at once.
    std::function<void(double fractionDone)> progress;
};

/// Returns nothing if stopped. Throws `std::out_of_range` unless n is from 1 to `maxCountN`.
std::optional<Count> countSolutions(int n, const CountOptions& options = {});

} // namespace nq
