#pragma once

#include "app/playback/solver_worker.h"

#include <QCache>
#include <QTimer>

namespace nq {

/// The model of one run: what is known of its length, and a bounded cache of its steps. It never
/// waits for the solver. Ask for a step, and it signals when the step has arrived.
class Timeline : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Measuring, Resting, Complete };

    explicit Timeline(Detail detail = Detail::Full);

    /// Replaces the run. Step 1 is there at once.
    void start(const Problem& problem);
    const Problem& problem() const { return index()->problem(); }
    const Rules& rules() const { return index()->rules(); }
    /// For consumers that put their own questions to the run, on their own channels.
    const std::shared_ptr<Index>& index() const { return worker_.index(); }

    /// Null until the step has arrived. Valid until control returns to the event loop.
    const Step* step(Count number) const;
    void request(Count number, PageReader reader);
    /// Takes note of a step that someone else has reached.
    void include(const Step& step);

    State state() const { return state_; }
    bool complete() const { return state_ == State::Complete; }
    /// The whole run's tally once it is complete; until then, lower bounds.
    const Tally& known() const { return known_; }
    Count lastStep() const { return known_.steps; }
    std::optional<double> estimatedSteps() const { return estimatedSteps_; }
    /// Often known long before the run is complete.
    std::optional<Count> totalSolutions() const;
    const std::vector<Count>& solutionMarks() const { return marks_; }

    /// Measuring rests by itself after this long, unless it has been asked to go on.
    void setRestAfter(std::chrono::milliseconds time) { restTimer_.setInterval(time); }
    void rest();
    void measureOn(Until until);
    /// For while nobody is looking: nothing is measured, and afterwards measuring carries on.
    void setSuspended(bool suspended);

signals:
    void runStarted();
    void stepArrived(nq::Count number, nq::PageReader reader);
    /// The state, the known tally, an estimate or the marks.
    void extentChanged();

private:
    void receivePage(const Page& page, PageReader reader, Count number);
    void measure();
    void extend(const Extent& extent);

    State state_ = State::Measuring;
    Until until_ = Until::Rest;
    bool suspended_ = false;
    /// Measuring rests only because the timeline is suspended.
    bool owesMeasuring_ = false;
    Tally known_;
    Step firstStep_;
    std::optional<double> estimatedSteps_;
    std::optional<Count> countedSolutions_;
    std::vector<Count> marks_;
    QCache<Count, Page> pages_{32};
    QTimer restTimer_;
    SolverWorker worker_;
};

} // namespace nq
