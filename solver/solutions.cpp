#include "solver/solutions.h"

#include "solver/textbook.h"
#include "solver/threads.h"

namespace nq {

void forEachSolution(Index& index, const std::function<bool(const Queens&)>& found,
                     const std::stop_token& stop) {
    const Problem& problem = index.problem();
    // Brute force finds them in the same order, and makes every placement that this search makes.
    const bool plainWillDo = !index.rules().looksAhead();
    if (problem.mode == Mode::All && problem.mistake == Mistake::None && plainWillDo) {
        const Node root = index.rules().root();
        SquareSet allowed = problem.pinned;
        for (Mask rows = root.emptyRows; rows != 0;) {
            const int row = takeLowest(rows);
            allowed.setRow(row, index.rules().free(root, row));
        }
        Backtracking{Queens(problem.n), allowed, found, stop}.run();
        return;
    }
    Search search(problem);
    for (Count number = 1; index.walk(search, Goal::solution(number), stop); ++number) {
        if (!found(search.step().node.queens))
            return;
    }
}

std::vector<Step> solutionSteps(Index& index, std::span<const Count> numbers,
                                const std::stop_token& stop) {
    std::vector<Step> steps;
    Search search(index.problem());
    for (const Count number : numbers) {
        if (!index.walk(search, Goal::solution(number), stop))
            break;
        steps.push_back(search.step());
    }
    return steps;
}

std::optional<Count> firstWrongStep(const Problem& problem, const std::stop_token& stop) {
    Problem corrected = problem;
    corrected.mistake = Mistake::None;
    Search wrong(problem);
    Search right(corrected);
    while (wrong.step().kind == right.step().kind && wrong.step().square == right.step().square) {
        if (wrong.finished() || mustStop(stop))
            return std::nullopt;
        wrong.next();
        right.next();
    }
    return wrong.step().number();
}

} // namespace nq
