#pragma once

#include "solver/threads.h"

#include <functional>
#include <stop_token>

namespace nq {

/// How a caller follows long work and ends it. Both parts are optional.
struct ProgressAndStop {
    std::stop_token stop;
    /// Called now and then, on the working thread, with the fraction done.
    std::function<void(double)> onProgress;

    /// Reports progress, and says whether the work may go on.
    bool proceed(double fraction) const {
        if (onProgress)
            onProgress(fraction);
        return !mustStop(stop);
    }

    /// For a part of the work, which goes from one fraction to another. It refers to this object.
    ProgressAndStop part(double from, double to) const {
        return {stop, [this, from, to](double done) { proceed(from + done * (to - from)); }};
    }
};

} // namespace nq
