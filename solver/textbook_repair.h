#pragma once

#include "solver/random.h"
#include "solver/rules.h"

namespace nq {

/// Min-conflicts as the textbook has it, told as steps: from a random full board, it scores the row
/// of some attacked queen, and puts her on a best square, which may be the one that she stands on.
class TextbookRepair {
public:
    explicit TextbookRepair(const Problem& problem);

    /// The rows that it scores before it starts again.
    static constexpr int patience(int n) { return 5 * n + 20; }

    const Step& step() const { return step_; }
    void next();

private:
    void scatter();
    void scoreRow();
    void moveToBest();
    void show(const Queens& queens);

    Rules rules_;
    Random random_;
    Step step_;
    int repairs_ = 0;
};

} // namespace nq
