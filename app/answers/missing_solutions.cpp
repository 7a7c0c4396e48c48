#include "app/answers/missing_solutions.h"

#include "solver/completions/completion_search.h"
#include "solver/textbook.h"

namespace nq {
namespace {

constexpr int largestCountedBoard = 12;
// Past this, going row by row can take seconds to reach the first solution.
constexpr int largestOrderedBoard = 20;

/// Says whether every solution was visited. Plain backtracking finds them in their order.
bool visitInOrder(int n, const CompletionSearch::OnSolution& visit,
                  const ProgressAndStop& progress) {
    Backtracking search{.queens = Queens(n), .stop = progress.stop};
    for (int row = 0; row < n; ++row)
        search.allowed.setRow(row, firstBits(n));
    search.found = [&](const Queens& board) {
        const double second = n > 1 ? board[1] : 0;
        return visit(board) && progress.proceed((board[0] + second / n) / n);
    };
    return search.run();
}

} // namespace

MissingSolutions findMissing(int n, const BoardLookup& present, int mostExamples,
                             const ProgressAndStop& progress) {
    MissingSolutions missing;
    Count count = 0;
    const auto note = [&](const Queens& solution) {
        if (!present.contains(solution) && ++count <= mostExamples)
            missing.examples.push_back(solution);
        return (count < mostExamples || n <= largestCountedBoard) &&
               !progress.stop.stop_requested();
    };
    const auto pulse = [&progress](double fraction) { return progress.proceed(fraction); };
    if (n <= largestOrderedBoard ? visitInOrder(n, note, progress)
                                 : CompletionSearch({n}).run(note, pulse))
        missing.count = count;
    return missing;
}

} // namespace nq
