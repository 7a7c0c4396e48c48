#pragma once

#include "app/run/moment.h"
#include "app/run/timeline.h"

namespace nq {

/// The place on a timeline that the views show. Commands move the place that is wanted at once;
/// the moment shown follows when its step has arrived. So no key press waits, and none is lost.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(Timeline& timeline);

    const Moment& moment() const { return moment_; }
    Count wantedStep() const { return step_; }
    /// Whether the moment shown is the one wanted.
    bool settled() const { return settled_; }

    /// The person's choice, which holds only where the strategy has lines to step by.
    void setByLine(bool byLine);
    bool prefersByLine() const { return byLine_; }
    bool byLine() const;

    /// Goes to a step that is measured, or nearly so. Without a line, to the step's event.
    void goTo(const Cursor& cursor);
    /// Goes to the last known step, and stays on it while the timeline grows.
    void goToEnd();
    void stopFollowingEnd() { followsEnd_ = false; }
    /// Moves by steps or by lines, as chosen.
    void moveBy(int count);
    void reset();
    /// Gives up a place that is still on its way.
    void stay();

signals:
    void moved();

private:
    void settle();
    void rebuildMoment();
    void show(const Step& step, std::optional<int> line);
    void onArrival(Count number, PageReader reader);

    Timeline& timeline_;
    Moment moment_;
    bool byLine_ = false;
    bool settled_ = true;
    bool followsEnd_ = false;

    // What is wanted: a step, a line of it (else its event), and lines still to move from there.
    // Those are resolved one step at a time, since only a step knows how many lines it has.
    Count step_ = 1;
    std::optional<int> line_;
    int linesToGo_ = 0;
    /// 1 or -1 while those are carrying it from step to step.
    int heading_ = 0;
};

} // namespace nq
