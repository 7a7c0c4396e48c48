#pragma once

#include "solver/rules.h"

namespace nq {

/// Depth-first search that pauses after every event. A small value: copy it to keep a place.
class TreeSearch {
public:
    explicit TreeSearch(const Problem& problem);

    const Step& step() const { return step_; }
    void next();
    /// Straight after a placement: goes to that queen's removal, given the work that lies between.
    void skipSubtree(const Tally& size);

private:
    /// What one call of the recursive function would keep in its locals.
    struct Frame {
        int row = none;
        Mask untried = 0;
        int checksPerTry = 0;
        Tally atPlacement;
    };

    void enterNode();
    void tryNextSquare();
    void leaveNode();
    void begin(Kind kind, Square square = {});

    Rules rules_;
    Step step_;
    std::array<Frame, maxN> frames_{};
};

} // namespace nq
