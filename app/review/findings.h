#pragma once

#include "app/review/run_analysis.h"

namespace nq {

/// What a review says of one recorded run, in whole sentences. The page, `debug` and the marker
/// only choose where each part goes. A part with nothing to say is empty.
struct Findings {
    /// `verdict` is the text of the verdict that the analysis stands under.
    static Findings of(const QString& verdict, const RunAnalysis& analysis);

    /// The verdict, without the part that the fact repeats.
    QString verdict;
    /// What went wrong in the run.
    QString fact;
    /// The line, and how it is known.
    QString line;
    /// The kind of change that mends it, and that change. Neither is shown unasked.
    QString hint, repair;
    /// What the recording lacks.
    QString remark;
};

} // namespace nq
