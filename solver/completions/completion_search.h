#pragma once

#include "solver/board.h"
#include "solver/random.h"

#include <functional>

namespace nq {

/// Backtracking over the ways to complete a position. Every row and every column needs a queen, so
/// it branches on whichever of them has the fewest free squares.
class CompletionSearch {
public:
    /// Both callbacks return whether to go on.
    using OnSolution = std::function<bool(const Queens&)>;
    /// Called every `nodesPerPulse` nodes, with an estimate of the fraction searched.
    using OnPulse = std::function<bool(double)>;
    static constexpr Count nodesPerPulse = 1024;

    /// With `random`, which must outlive the search, squares are tried in a random order.
    explicit CompletionSearch(const Position& position, Random* random = nullptr);

    /// Says whether every completion was visited. A search runs once.
    bool run(OnSolution onSolution, OnPulse onPulse);

private:
    /// The board seen by rows, or mirrored so that its columns are the rows.
    struct View {
        SquareSet blocked;
        Sets attacked;
        Mask open = 0;
    };

    struct Choice {
        bool isColumn = false;
        int index = none;
        Mask options = 0;
        int count = maxN + 1;
    };

    void place(Square square);
    void lift(Square square);
    void narrow(Choice& best, bool isColumn) const;
    int takeOption(Mask& options);
    bool followSearch(double done, double share);

    View rows_;
    View columns_;
    Queens queens_;
    bool legal_;
    Random* random_;
    Count nodes_ = 0;
    OnSolution onSolution_;
    OnPulse onPulse_;
};

} // namespace nq
