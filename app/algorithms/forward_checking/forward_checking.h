#pragma once

#include "app/algorithms/tree_narrator.h"
#include "app/run/moment.h"

namespace nq {

/// A search that keeps the free squares of every empty row.
class LookaheadNarrator : public TreeNarrator {
    Q_DECLARE_TR_FUNCTIONS(nq::LookaheadNarrator)

public:
    using TreeNarrator::TreeNarrator;

    Sentence sentence(const Step& step) const override {
        return step.kind == Kind::Wipeout ? wipeout(step) : TreeNarrator::sentence(step);
    }
    Script script(const Step& step) const override;

private:
    Sentence place(const Step& step) const override;
    Sentence wipeout(const Step& step) const;
    Call callAt(Square square, Statement statement, Call::State state) const override;
    void describe(Moment& moment) const override;
    void markLookahead(BoardScene& scene, const Step& step) const;
};

} // namespace nq
