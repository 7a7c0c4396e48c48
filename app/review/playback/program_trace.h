#pragma once

#include "app/review/playback/recursion.h"
#include "app/review/playback/variable_tables.h"
#include "app/review/run_analysis.h"
#include "app/run/recorded_trace.h"

namespace nq {

/// A person's program as a run: a step for each line and each return, and one more for each further
/// move that a line makes.
class ProgramTrace : public RecordedTrace {
public:
    static std::shared_ptr<const ProgramTrace> of(RunAnalysis analysis);

    const RunAnalysis& analysis() const { return analysis_; }
    QString outputAt(Count step) const { return recording_.outputUpTo(eventOfStep_[step - 1]); }

    /// The step at which an event of the recording shows.
    Count stepOf(int event) const;
    /// `none` at the first step.
    int eventAt(Count step) const { return eventOfStep_[step - 1]; }
    const std::map<int, qint64>& lineCounts() const { return lineCounts_; }
    bool hasGrid() const { return recursion_ && recursion_->grid; }
    /// The variables, at `step`, of the call that began at `firstStep`.
    std::vector<Variable> variablesOf(Count firstStep, Count step) const;
    /// Empty if it returns nothing.
    QString resultOf(int frame) const;

    LabelledTree labelledTree(const TreeFocus& focus, const std::stop_token& stop) const override;
    Script script(const Step& step) const override;
    Sentence sentence(const Step& step) const override;
    Moment moment(const Step& step, std::optional<int> line) const override;

private:
    ProgramTrace(RunAnalysis analysis, std::unique_ptr<const Recursion> recursion,
                 const std::vector<Event>& events, std::vector<int> eventOfStep);

    /// The variables that a line has changed, as places in the recording's names.
    std::vector<int> changedBy(int event) const;
    Sentence tellLine(int event) const;
    /// Describes the result with this number, in a recursion with no board.
    Sentence tellResult(Count number) const;
    QString valuesInLine(int event) const;
    /// The one whose test is running, or null.
    const Try* tryAt(int event) const;
    /// The squares that the running test has read up to an event.
    SquareSet squaresReadUpTo(int event) const;
    QString nameOfCall(int frame) const;
    /// The fault or the observation that shows at a step; null if none does.
    const Fault* findingAt(Count step) const;
    void describeCalls(Moment& moment, int event) const;
    void describeVariables(Moment& moment, int event) const;
    void describeBoard(Moment& moment, int event) const;

    RunAnalysis analysis_;
    const Recording& recording_;
    /// `none` for the first step, at which nothing has run.
    std::vector<int> eventOfStep_;
    VariableTables tables_;
    std::map<int, qint64> lineCounts_;
    /// Only where there is no board.
    std::unique_ptr<const Recursion> recursion_;
};

/// The lines of a person's program are named by their numbers.
inline Statement statementOfLine(int line) {
    return static_cast<Statement>(line);
}

} // namespace nq
