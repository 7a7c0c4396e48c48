#pragma once

#include "app/base/tr.h"
#include "solver/problem.h"

namespace nq {

/// The choices that make up a problem, and what stands in their way, in words.
struct ProblemWording {
    static QString name(Mode mode);
    static QString name(Strategy strategy);
    static QString name(Mistake mistake);
    static QString name(Variant variant);
    /// Empty if the feature applies.
    static QString whyNot(const Problem& problem, Feature feature);
    /// Why a problem cannot be run; empty if it can.
    static QString whyInfeasible(const Problem& problem);
    /// "n = 8, all solutions", and whatever else is not the default.
    static QString summary(const Problem& problem);
    static QString whichStep(const Problem& problem, Count step);

private:
    static QString why(Obstacle obstacle, Feature feature);
};

} // namespace nq
