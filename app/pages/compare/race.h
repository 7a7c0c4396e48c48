#pragma once

#include "app/algorithms/computed_trace.h"
#include "app/algorithms/standings.h"
#include "app/run/speed.h"
#include "app/run/timeline.h"

#include <list>

namespace nq {

/// Several strategies on one problem and one clock, which counts queens placed or moved.
class Race : public QObject {
    Q_OBJECT

public:
    struct Lane {
        Timeline timeline{ComputedTrace::of({}), Detail::Length};
        /// Where the strategy stands at the clock shown.
        Step step;

        const Problem& problem() const { return timeline.problem(); }
    };

    Race();

    /// One lane for each run. Sets the clock to 0.
    void setUp(const std::vector<SharedTrace>& runs);
    const std::list<Lane>& lanes() const { return lanes_; }
    std::vector<Racer> racers() const;

    Count clock() const { return clock_; }
    /// How far the clock can go with what is measured, and whether that is the end of the race.
    Count lastTick() const;
    bool measured() const;
    /// Some lane's measuring rests.
    bool resting() const;
    void setClock(Count clock);
    /// Where the clock will stand, once measuring has come that far.
    Count dueClock() const { return measured() ? wantedClock_ : askedClock_; }
    /// Pauses, and keeps the clock at the end of what is measured as that grows.
    void goToEnd();
    void advance(Count ticks) { setClock(wantedClock_ + ticks); }
    bool idle() const { return !channel_.busy(); }

    void play();
    void pause();
    bool playing() const { return frameTimer_.running(); }
    void setSpeed(double ticksPerSecond);
    double speed() const { return std::min(speed_, speedScale().fastest); }
    SpeedScale speedScale() const { return SpeedScale(lastTick()); }
    void rest();
    void measureOn(Until until);
    /// For while nobody is looking: it pauses, and measures nothing.
    void setSuspended(bool suspended);

signals:
    void changed();

private:
    void seek(Count clock);
    void onExtentChanged();
    void onFrame();

    std::list<Lane> lanes_;
    Count clock_ = 0;
    Count wantedClock_ = 0;
    /// It may lie past what is measured.
    Count askedClock_ = 0;
    bool followsEnd_ = false;
    double speed_ = 8;
    FrameTimer frameTimer_;
    Channel channel_;
};

} // namespace nq
