#pragma once

#include "app/run/playhead.h"
#include "app/run/speed.h"
#include "app/run/target.h"

namespace nq {

/// The transport of one timeline: every command that moves the playhead, and play itself.
/// When the timeline begins another run, it goes to step 1, still playing if it was.
class Player : public QObject {
    Q_OBJECT

public:
    static constexpr double defaultSpeed = 2;

    explicit Player(Timeline& timeline);

    Timeline& timeline() const { return timeline_; }
    const Playhead& playhead() const { return playhead_; }
    const Moment& moment() const { return playhead_.moment(); }
    /// Nothing is on its way: the moment shown is the answer to the last command.
    bool idle() const { return playhead_.settled() && !finder_.busy() && !deferred_; }

    /// The step that the last command asked for, which may be far from the one shown.
    Count wantedStep() const { return destination_ ? destination_->step : playhead_.wantedStep(); }
    /// The wanted step with its line, unless that is the line of its event or is not known yet.
    Cursor wantedCursor() const;

    /// At the end of the run in that direction, starts again from the other end.
    void play(Direction direction = Direction::Forward);
    /// Plays forwards, after a moment for taking in the step shown.
    void resume();
    void pause();
    void replay();
    /// For while nobody is looking. It pauses, and a step that is being searched for waits until
    /// afterwards.
    void setSuspended(bool isSuspended);
    std::optional<Direction> playing() const;

    /// The speed chosen, in steps (or lines) a second. It outlasts runs too short to use it.
    void setSpeed(double speed);
    double chosenSpeed() const { return speed_; }
    double speed() const;
    SpeedScale speedScale() const { return SpeedScale(timeline_.lastStep()); }
    /// Makes play show every single step, whatever the speed.
    void setSkipsNothing(bool skipsNothing);
    void setByLine(bool byLine);

    // These keep play going.
    void goToStep(Count number) { goToLine({number, {}}); }
    void goToLine(const Cursor& place);
    void goToStart();
    // These pause it.
    void goToEnd();
    void step(Direction direction);
    void stepOver(Direction direction);
    void stepOut(Direction direction);
    void goToSolution(Direction direction);
    /// Goes to the first step that meets the goal.
    void goTo(const Goal& goal);

    /// Includes breakpoints on lines or squares that this run lacks. They wait for a run that has
    /// them.
    const Breakpoints& allBreakpoints() const { return allBreakpoints_; }
    const Breakpoints& breakpoints() const { return breakpoints_; }
    void setBreakpoints(const Breakpoints& breakpoints);
    /// The line whose breakpoint stopped play here.
    std::optional<Statement> brokeAt() const { return brokeAt_; }

    /// The step that a slow search has got to.
    std::optional<Count> searchProgress() const { return finder_.progress(); }

signals:
    void moved();
    /// Playing, speed, stepping unit, breakpoints or search progress.
    void stateChanged();
    /// Something to tell the person; empty when the last notice no longer holds.
    void noticed(const QString& text);

private:
    void onFrame();
    void linger();
    void halt();
    void walk(Count beats);
    void leap(Count beats);
    bool stopIfDue();
    void lookForBreakpoint();
    void aimAt(const Cursor& breakpoint);
    void jump(Direction direction, const std::function<Target()>& target,
              const std::function<void()>& otherwise);
    void whenSettled(std::function<void()> command);
    void interrupt();
    void giveUp(const QString& failure);
    void keepBreakpointsOfRun();
    void goToEdge(Direction direction);

    Timeline& timeline_;
    Playhead playhead_;
    TargetFinder finder_;
    FrameTimer frameTimer_;
    std::function<void()> deferred_;
    /// An unmeasured step that is being searched for.
    std::optional<Cursor> destination_;
    bool isSuspended_ = false;

    Direction direction_ = Direction::Forward;
    double speed_ = defaultSpeed;
    bool skipsNothing_ = false;

    Breakpoints allBreakpoints_;
    Breakpoints breakpoints_;
    /// Where play must stop, and the speed that gets there soon if the chosen one would not.
    std::optional<Cursor> nextBreak_;
    double hurry_ = 0;
    std::optional<Statement> brokeAt_;
};

} // namespace nq
