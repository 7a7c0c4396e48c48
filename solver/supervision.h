#pragma once

#include <functional>
#include <stop_token>

namespace nq {

/// How a caller follows long work and ends it. Both parts are optional.
struct Supervision {
    std::stop_token stop;
    /// Called now and then, on the working thread, with the fraction done.
    std::function<void(double)> progress;

    /// Reports progress, and says whether the work may go on.
    bool proceed(double fraction) const {
        if (progress)
            progress(fraction);
        return !stop.stop_requested();
    }

    /// For a stage that takes the work from one fraction to another. It refers to this object.
    Supervision stage(double from, double to) const {
        return {stop, [this, from, to](double done) { proceed(from + done * (to - from)); }};
    }
};

} // namespace nq
