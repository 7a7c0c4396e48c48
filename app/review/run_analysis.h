#pragma once

#include "app/faults/blame.h"
#include "app/faults/fault.h"

#include <memory>

namespace nq {

/// One recorded run of a person's program, and what it shows.
struct RunAnalysis {
    /// Records the run behind a verdict. `arriving` gets what there is so far, now and then.
    /// With no recording, it has a fault at most, and says why.
    static RunAnalysis of(const Judgement& judgement, const SizeVerdict& verdict,
                          const std::stop_token& stop,
                          const std::function<void(const RunAnalysis&)>& arriving = {});

    /// Records the size that shows the program best. For a wrong one, that is a size with a fact.
    static RunAnalysis of(const Judgement& judgement, const std::stop_token& stop,
                          const std::function<void(const RunAnalysis&)>& arriving = {});

    /// Of two searches in one run, it takes the one that goes wrong, or else the busier.
    RunAnalysis withRecording(std::shared_ptr<const Recording> recorded) const;
    /// Takes the likeliest board, or else the one of that name.
    void followSearch(const std::optional<SearchFunction>& function, const QString& board = {});
    void lookForFault();
    /// The same recording, with another of the `boards` taken for the board, or with none.
    RunAnalysis withBoard(const std::optional<BoardEncoding>& board) const;
    /// Gives its fault the lines that are suspected.
    void mark(const Blame& found);
    bool hasBoard() const { return recordedSearch.variable().has_value(); }
    /// The n of a run, or of a test with given queens; 0 if its variables are not tried as a board.
    int boardSize() const;
    /// The queens that such a test gives.
    SquareSet givenQueens() const;
    /// The result that its test should have; undefined if it has none.
    QJsonValue expected() const { return task.tests.value(verdict.test - 1).expected; }
    /// Empty if no board was found.
    QString boardName() const;

    Source source;
    SizeVerdict verdict;
    Mode mode = Mode::First;
    Task task;
    std::shared_ptr<const Recording> recording = std::make_shared<Recording>();
    /// As in RecordedRun.
    QString remark;
    std::shared_ptr<const SiteNodes> nodes;
    std::optional<SearchFunction> search;
    /// The likeliest first.
    std::vector<BoardEncoding> boards;
    RecordedSearch recordedSearch;
    std::vector<Try> tries;
    /// Until it is known, only a fact that proves its own line has one.
    std::optional<Blame> blame;
    /// Only for a wrong verdict, and only once the recording has ended.
    std::optional<Fault> fault;
    /// Only with no verdict: what would be a fault if the result were wrong.
    std::vector<Fault> observations;
};

} // namespace nq
