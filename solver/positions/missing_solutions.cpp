#include "solver/positions/missing_solutions.h"

#include "solver/positions/completion_search.h"

namespace nq {
namespace {

constexpr int largestCountedBoard = 12;
// Past this, going row by row can take seconds to reach the first solution.
constexpr int largestOrderedBoard = 20;

/// Plain backtracking, which finds solutions in their order.
class RowByRowSearch {
public:
    RowByRowSearch(int n, CompletionSearch::OnSolution onSolution, const Supervision& supervision)
        : queens_(n), onSolution_(std::move(onSolution)), supervision_(supervision) {}

    /// Says whether every solution was visited.
    bool fill(int row = 0, Sets attacked = {}) {
        constexpr int reportingRow = 3;
        const int n = queens_.size();
        if (row == n)
            return onSolution_(queens_);
        if (row == reportingRow && !supervision_.proceed(fractionDone()))
            return false;
        for (Mask free = firstBits(n) & ~attacked.taken(row); free != 0;) {
            const Square square{row, takeLowest(free)};
            Sets below = attacked;
            below.add(square);
            queens_.put(square);
            if (!fill(row + 1, below))
                return false;
        }
        return true;
    }

private:
    double fractionDone() const {
        const double n = queens_.size();
        return (queens_[0] + queens_[1] / n) / n;
    }

    Queens queens_;
    CompletionSearch::OnSolution onSolution_;
    const Supervision& supervision_;
};

} // namespace

MissingSolutions findMissing(int n, const BoardLookup& present, int mostExamples,
                             const Supervision& supervision) {
    MissingSolutions missing;
    Count count = 0;
    const auto note = [&](const Queens& solution) {
        if (!present.contains(solution) && ++count <= mostExamples)
            missing.examples.push_back(solution);
        return (count < mostExamples || n <= largestCountedBoard) &&
               !supervision.stop.stop_requested();
    };
    const auto pulse = [&supervision](double fraction) { return supervision.proceed(fraction); };
    if (n <= largestOrderedBoard ? RowByRowSearch(n, note, supervision).fill()
                                 : CompletionSearch({n}).run(note, pulse))
        missing.count = count;
    return missing;
}

} // namespace nq
