// How fast a run plays.
#pragma once

#include "solver/board.h"

#include <QElapsedTimer>
#include <QTimer>

#include <algorithm>
#include <cmath>

namespace nq {

/// The logarithmic scale of the speed slider, in steps a second.
struct SpeedScale {
    static constexpr double slowest = 0.5;
    /// The middle of the slider, and the fastest that an eye follows step by step.
    static constexpr double watchable = 50;

    /// The right end plays a run of this length in five seconds.
    explicit SpeedScale(Count steps) : fastest(std::max(1000.0, static_cast<double>(steps) / 5)) {}

    /// A position goes from 0 to 1.
    double speedAt(double position) const {
        return position <= 0.5 ? slowest * std::pow(watchable / slowest, 2 * position)
                               : watchable * std::pow(fastest / watchable, 2 * position - 1);
    }

    double positionOf(double speed) const {
        return speed <= watchable
                   ? std::log(speed / slowest) / std::log(watchable / slowest) / 2
                   : 0.5 + std::log(speed / watchable) / std::log(fastest / watchable) / 2;
    }

    double fastest;
};

/// The frame timer of anything that plays. It turns elapsed time into whole beats, so a late frame
/// jumps further and no frame is ever queued.
class FrameTimer : public QObject {
    Q_OBJECT

public:
    FrameTimer();

    /// The first beat comes at once.
    void start();
    void stop() { timer_.stop(); }
    bool running() const { return timer_.isActive(); }
    /// Lets this long pass without a beat.
    void holdFor(double seconds) { hold_ = seconds; }

    /// The beats that have fallen due since the last call.
    Count takeBeats(double beatsPerSecond);

signals:
    void frame();

private:
    QTimer timer_;
    QElapsedTimer clock_;
    double due_ = 0;
    double hold_ = 0;
};

} // namespace nq
