#pragma once

#include "app/playback/narration.h"

namespace nq {

/// Words for the statements between the events of a run.
class LineNarrator {
    Q_DECLARE_TR_FUNCTIONS(nq::LineNarrator)

public:
    /// Nothing where the step's own sentence says it best.
    static std::optional<Sentence> tell(const Moment& moment);

private:
    static Sentence changeSet(const Moment& moment, Line line, bool adds);
};

} // namespace nq
