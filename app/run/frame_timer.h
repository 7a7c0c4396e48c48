#pragma once

#include "solver/board.h"

#include <QElapsedTimer>
#include <QTimer>

namespace nq {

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
