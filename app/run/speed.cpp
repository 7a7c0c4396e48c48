#include "app/run/speed.h"

#include <cmath>

namespace nq {

FrameTimer::FrameTimer() {
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(16);
    connect(&timer_, &QTimer::timeout, this, &FrameTimer::frame);
}

void FrameTimer::start() {
    due_ = 1;
    hold_ = 0;
    clock_.start();
    timer_.start();
}

Count FrameTimer::takeBeats(double beatsPerSecond) {
    // After a stall, such as a suspend, play goes on from where it was.
    const double seconds = std::min(0.25, static_cast<double>(clock_.nsecsElapsed()) / 1e9);
    clock_.start();
    if (hold_ > 0) {
        hold_ -= seconds;
        return 0;
    }
    double beats = 0;
    due_ = std::modf(due_ + seconds * beatsPerSecond, &beats);
    return static_cast<Count>(beats);
}

} // namespace nq
