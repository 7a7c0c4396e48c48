#pragma once

#include "app/algorithms/computed_trace.h"
#include "app/lecture/slide_frame.h"
#include "app/pages/watch/gallery.h"
#include "app/pages/watch/prediction.h"

namespace nq {

/// A run, with its player and all that its views share. The Watch page has one, and Your code
/// another.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Timeline timeline{ComputedTrace::of({})};
    Player player{timeline};
    Prediction prediction{player};
    Gallery gallery{timeline};

    const Trace& trace() const { return *timeline.trace(); }
    const Problem& problem() const { return timeline.problem(); }
    /// What the views show: that of a question if there is one, else the playhead's.
    const Moment& moment() const;
    /// The depth of the call that a person has chosen to look at.
    std::optional<int> chosenCall() const;
    void chooseCall(std::optional<int> depth);

    /// Drops what the strategy cannot honour. Does nothing if that leaves the present problem.
    void setProblem(const Problem& problem);
    /// The last step that a view may show, which in Predict is the playhead's.
    Count horizon() const;
    /// Opens the run paused at that step.
    void show(const Problem& problem, Count step);
    void goTo(Count step) { show(problem(), step); }
    void goToFirstWrongStep();

    /// The options as they were chosen. The run's listing may not exist with them.
    const CodeOptions& codeOptions() const { return codeOptions_; }
    void setCodeOptions(const CodeOptions& codeOptions);
    const Listing& listing() const { return trace().listing; }

    void toggleBreakpoint(Statement statement);
    void toggleBreakpoint(Square square);

    void tell(const QString& notice) { emit noticed(notice); }

    /// Fills in the step, the line and the unit of stepping.
    void describe(Place& place) const;
    /// One step or line. False at that end of the slide.
    bool stepWithin(const Slide& slide, Direction direction);
    /// Makes a frame of the moment on show.
    std::function<SlideFrame(const std::stop_token&)> frameMaker(const Slide& slide,
                                                                 const SharedTrace& trace) const;

signals:

    /// moment() or chosenCall() has changed.
    void shownChanged();
    /// Something to tell the person; empty when the last notice no longer holds.
    void noticed(const QString& text);

private:
    CodeOptions codeOptions_;

    std::optional<int> chosenCall_;
    /// Which call was at that depth when it was chosen.
    std::pair<Square, Count> chosenThen_;
    Channel comparison_;
};

} // namespace nq
