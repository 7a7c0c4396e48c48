#pragma once

#include "app/run/trace.h"

namespace nq {

/// A strategy's run, and where it stands at some tick of a race.
struct Racer {
    SharedTrace trace;
    Step step;

    Strategy strategy() const { return trace->problem.strategy; }
    bool finished() const { return trace->isLast(step); }
    bool gaveUp() const { return step.kind == Kind::Done && !trace->hasTree; }
    bool arrived() const { return finished() && !gaveUp(); }
};

/// A race in words and boards, for the Compare page and for slides alike.
struct Standings {
    struct Lane {
        Strategy strategy{};
        QString name;
        BoardScene board;
        /// "113 queens placed", and "876 squares checked".
        QString placed, checked;
        /// "Finished 2nd, with 1 solution".
        QString result;
        Tone tone = Tone::Plain;
    };

    static Standings of(const std::vector<Racer>& racers);

    std::vector<Lane> lanes;
    /// Who won, and who checked the fewest squares; empty until all have finished.
    Sentence outcome;
};

} // namespace nq
