#include "solver/completions/puzzle_generator.h"

#include "solver/completions/completions.h"
#include "solver/random.h"
#include "solver/threads.h"

namespace nq {

std::optional<Position> generatePuzzle(int n, std::uint64_t seed, const std::stop_token& stop) {
    if (n < smallestPuzzle || n > maxN)
        return std::nullopt;
    return puzzleOf(findCompletion({n}, {stop}, seed).queens, seed, stop);
}

std::optional<Position> puzzleOf(const Queens& solution, std::uint64_t seed,
                                 const std::stop_token& stop) {
    Position puzzle{solution.size(), SquareSet(solution)};

    Random random(~seed);
    std::vector<Square> untried = solution.squares();
    while (!untried.empty() && !mustStop(stop)) {
        std::swap(untried[random.below(static_cast<int>(untried.size()))], untried.back());
        const Square queen = untried.back();
        untried.pop_back();

        // A second completion would have to do without this queen's square.
        Position rival = puzzle;
        rival.queens.remove(queen);
        rival.blocked.add(queen);
        if (findCompletion(rival, {stop}).outcome == Completion::Outcome::Impossible)
            puzzle.queens.remove(queen);
    }
    return mustStop(stop) ? std::nullopt : std::optional(puzzle);
}

} // namespace nq
