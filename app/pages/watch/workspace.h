#pragma once

#include "app/algorithms/computed_trace.h"
#include "app/lecture/lecture.h"
#include "app/lecture/saved_run.h"
#include "app/pages/watch/gallery.h"
#include "app/pages/watch/prediction.h"

namespace nq {

/// A run, with its player and all that its views share. The main window owns that of the Watch
/// page, and Your code has another.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Timeline timeline{ComputedTrace::of({})};
    Player player{timeline};
    Prediction prediction{player};
    Gallery gallery{timeline};
    Lecture lecture;

    const Trace& trace() const { return *timeline.trace(); }
    const Problem& problem() const { return timeline.problem(); }
    /// What the views show: that of a question if there is one, else the playhead's.
    const Moment& moment() const;
    /// The depth of the call that a person has chosen to look at.
    std::optional<int> chosenCall() const;
    void chooseCall(std::optional<int> depth);

    /// Drops what the strategy cannot honour. Does nothing if that leaves the present problem.
    void setProblem(const Problem& problem);
    /// Goes on with a run of which some may be measured.
    void take(const SharedTrace& run);
    /// The last step that a view may show, which in Predict is the playhead's.
    Count horizon() const;
    /// Opens the run paused at that step.
    void show(const Problem& problem, Count step);
    void goTo(Count step) { show(problem(), step); }
    void goToFirstWrongStep();

    /// As chosen, which the run may not have.
    const CodeOptions& codeOptions() const { return codeOptions_; }
    void setCodeOptions(const CodeOptions& codeOptions);
    const Listing& listing() const { return trace().listing; }

    void toggleBreakpoint(Statement statement);
    void toggleBreakpoint(Square square);

    void tell(const QString& notice) { emit noticed(notice); }

    SavedRun snapshot() const;
    void restore(const SavedRun& run);

    /// What the Compare page is about. It follows the run that is watched, but never changes it.
    const Problem& compared() const { return compared_; }
    void compare(const Problem& problem);

signals:
    void comparedChanged();
    /// moment() or chosenCall().
    void shownChanged();
    /// Something to tell the person; empty when the last notice no longer holds.
    void noticed(const QString& text);

private:
    CodeOptions codeOptions_;
    Problem compared_;
    std::optional<int> chosenCall_;
    Square chosenQueen_;
    Channel comparison_;
};

} // namespace nq
