#pragma once

#include "app/study/bookmarks.h"
#include "app/study/gallery.h"
#include "app/study/prediction.h"
#include "app/study/saved_run.h"

namespace nq {

/// All that the Watch page shows and a saved run holds. The main window owns the only one.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Timeline timeline;
    Player player{timeline};
    Prediction prediction{player};
    Gallery gallery{timeline};
    Bookmarks bookmarks{player};

    const Problem& problem() const { return timeline.problem(); }
    /// Drops what the strategy cannot honour. Does nothing if that leaves the present problem.
    void setProblem(const Problem& problem);
    /// The last step that a view may show, which in Predict is the playhead's.
    Count horizon() const;
    /// Opens the run paused at that step.
    void show(const Problem& problem, Count step);
    void goToFirstWrongStep();

    Language language() const { return language_; }
    void setLanguage(Language language);
    const Listing& listing() const { return listing_; }
    /// Breakpoints on lines or squares that this run lacks wait for a run that has them.
    void toggleBreakpoint(Statement statement);
    void toggleBreakpoint(Square square);
    void clearBreakpoints();
    bool hasBreakpoints() const { return !breakpoints_.empty(); }

    void tell(const QString& notice) { emit noticed(notice); }

    SavedRun snapshot() const;
    void restore(const SavedRun& run);

signals:
    void listingChanged();
    /// Something to tell the person; empty when the last notice no longer holds.
    void noticed(const QString& text);

private:
    void loadListing();
    void applyBreakpoints();

    Language language_ = Language::Python;
    Listing listing_;
    Breakpoints breakpoints_;
    Channel comparison_;
};

} // namespace nq
