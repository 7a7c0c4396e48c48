#pragma once

#include "app/algorithms/tree_narrator.h"

namespace nq {

/// A search that keeps the free squares of every empty row.
class LookaheadNarrator : public LevelNarrator {
public:
    using LevelNarrator::LevelNarrator;

    Sentence sentence(const Step& step) const override {
        return step.kind == Kind::Wipeout ? wipeout(step) : LevelNarrator::sentence(step);
    }

protected:
    Sentence place(const Step& step) const override;
    virtual Sentence wipeout(const Step& step) const;
    void describe(Moment& moment) const override;

private:
    QString lastCall() const override { return "place(free)"; }

    /// "{0…3, 6}"
    QString asSet(Mask cols) const;
};

} // namespace nq
