#pragma once

#include "app/algorithms/tree_narrator.h"

namespace nq {

/// A search whose listing makes one call for each queen that it places, and none for a given one.
class LevelNarrator : public TreeNarrator {
public:
    using TreeNarrator::TreeNarrator;

    Script script(const Step& step) const override;

protected:
    /// Adds the calls, the focus and the counters.
    void describe(Moment& moment) const override;
    /// The call that finds no row left to fill.
    virtual QString lastCall() const = 0;

private:
    Call callAt(Square square, Statement statement, Call::State state) const override;
};

} // namespace nq
