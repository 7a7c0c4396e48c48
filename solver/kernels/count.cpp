#include "solver/kernels/count.h"

#include "solver/kernels/crosses.h"
#include "solver/kernels/measure.h"
#include "solver/kernels/partial_board.h"
#include "solver/kernels/symmetric_solutions.h"
#include "solver/random.h"
#include "solver/threads.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <limits>
#include <mutex>
#include <stdexcept>

namespace nq {
namespace {

/// The kernel fills this many rows within a few milliseconds, which is how long a stop may wait.
constexpr int maxRowsInPiece = 13;

/// How long a board takes to search, relative to others with as many queens. The form is a fit to
/// measured node counts. It is zero only if some row has no free square, and so no solution exists.
double workIn(const PartialBoard& board) {
    double choices = 1;
    for (Mask rows = board.emptyRows(); rows != 0;)
        choices *= std::popcount(board.freeSquares(takeLowest(rows)));
    return std::sqrt(choices);
}

/// Adds up the threads' shares of the work, and passes the sum on at a pace fit for a display.
class ProgressMeter {
public:
    explicit ProgressMeter(const std::function<void(double)>& report) : report_(report) {}

    void add(double share) {
        if (!report_)
            return;
        const std::scoped_lock lock(mutex_);
        done_ += share;
        if (const auto now = Clock::now(); now >= nextReport_) {
            nextReport_ = now + std::chrono::milliseconds(20);
            report_(std::min(done_, 1.0));
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    const std::function<void(double)>& report_;
    std::mutex mutex_;
    double done_ = 0;
    Clock::time_point nextReport_;
};

/// One count, shared by its threads.
class SymmetricCounter {
public:
    SymmetricCounter(int n, const CountOptions& options)
        : n_(n), options_(options), families_(crossFamilies(n, options.stop)),
          progress_(options.progress) {
        // Shuffled, the families that are done are a fair sample of those to come.
        Random random(0);
        for (int i = 1; i < std::ssize(families_); ++i)
            std::swap(families_[i], families_[random.below(i + 1)]);
        for (std::size_t i = 0; i < families_.size() && !stopped(); ++i)
            totalWork_ += workIn(boardOf(families_[i]));
    }

    Count run() {
        const auto threads = std::min<Count>(options_.threads, std::ssize(families_));
        runOnThreads(static_cast<int>(threads), failed_, [this] { takeFamilies(); });
        return total_;
    }

private:
    PartialBoard boardOf(const CrossFamily& family) const {
        PartialBoard board(n_);
        for (const Square queen : family.leader)
            board.put(queen);
        return board;
    }

    void takeFamilies() {
        for (auto i = next_++; i < families_.size() && !stopped(); i = next_++) {
            const PartialBoard board = boardOf(families_[i]);
            if (const double work = workIn(board); work > 0)
                total_ += families_[i].size * countBelow(board, work / totalWork_);
        }
    }

    /// Splits the board, and its share of the whole count's work, until the pieces are small.
    Count countBelow(const PartialBoard& board, double share) {
        if (std::popcount(board.emptyRows()) <= rowsInPiece()) {
            const Count count = countPiece(board);
            progress_.add(share);
            return count;
        }
        const int row = lowest(board.emptyRows());
        double childrensWork = 0;
        for (Mask free = board.freeSquares(row); free != 0;)
            childrensWork += workIn(board.with({row, takeLowest(free)}));

        Count count = 0;
        for (Mask free = board.freeSquares(row); free != 0 && !stopped();) {
            const PartialBoard child = board.with({row, takeLowest(free)});
            if (const double work = workIn(child); work > 0)
                count += countBelow(child, share * work / childrensWork);
        }
        return count;
    }

    /// For a unique count, a solution counts once for every turn that leaves it unchanged.
    Count countPiece(const PartialBoard& board) const {
        const auto rows =
            OpenRows::of(board.emptyRows(), [&](int row) { return board.freeSquares(row); });
        Count count = measureRows(rows, std::numeric_limits<Count>::max())->solutions;
        if (options_.unique) {
            for (const Symmetry turn :
                 {Symmetry::QuarterTurn, Symmetry::HalfTurn, Symmetry::ThreeQuarterTurn})
                count += countUnchangedBy(turn, board);
        }
        return count;
    }

    /// No more than a cross of four different queens leaves, so that pieces are alike in size.
    int rowsInPiece() const { return std::clamp(n_ - queensInCross, 0, maxRowsInPiece); }
    bool stopped() const { return mustStop(options_.stop) || failed_.stop_requested(); }

    int n_;
    const CountOptions& options_;
    std::stop_source failed_;
    std::vector<CrossFamily> families_;
    double totalWork_ = 0;
    ProgressMeter progress_;
    std::atomic<std::size_t> next_ = 0;
    std::atomic<Count> total_ = 0;
};

} // namespace

std::optional<Count> countSolutions(int n, const CountOptions& options) {
    if (n < 1 || n > maxCountN)
        throw std::out_of_range("countSolutions: n must be from 1 to maxCountN");
    const Count total = SymmetricCounter(n, options).run();
    if (options.stop.stop_requested())
        return std::nullopt;
    if (options.progress)
        options.progress(1);
    if (!options.unique)
        return total;
    // Burnside's lemma: there are as many families as one symmetry leaves solutions unchanged, on
    // average. Reflections leave none, but for the lone queen of n = 1.
    return n == 1 ? 1 : total / std::ssize(allSymmetries);
}

} // namespace nq
