#pragma once

#include "app/course/challenge.h"
#include "app/pages/watch/workspace.h"
#include "app/review/playback/program_trace.h"
#include "app/review/playback/saved_program.h"
#include "app/review/review.h"

namespace nq {

/// Runs a person's program in the background, and puts its recording on a workspace.
class BackgroundJudge : public QObject {
    Q_OBJECT
public:
    explicit BackgroundJudge(Workspace& workspace);

    /// Only these two ever run the program.
    void run(const Source& source, const Task& task, const Challenge* challenge, bool confined);
    /// Plays the run that has just been started, as soon as it is recorded.
    void playWhenRecorded() { playsWhenRecorded_ = busy(); }
    /// Records the run of that n, or of the test with that number.
    void record(int number);
    /// Shows it at that step, as the run of the present program.
    void replay(const SavedProgram& program, Count step);
    /// One of the analysis's boards, or none.
    void chooseBoard(const std::optional<BoardEncoding>& board);
    void askForHint();
    /// How many hints have been asked for since the last run.
    int hintsAsked() const { return hintsAsked_; }
    void stop();
    /// Ends any run, and shows nothing more of it.
    void forget();

    /// The program as it is now, of which the verdicts may no longer be true.
    void setProgram(const QString& text, Language language, const Task& task);
    bool isStale() const { return (judgement_.program || saved_) && ran_ != present_; }

    bool busy() const { return reviewing_.busy() || showing_.busy(); }
    /// The judgement so far. It has no program until the first verdict.
    const Judgement& judgement() const { return judgement_; }
    /// The verdicts are still arriving.
    bool isJudging() const { return busy() && isJudging_; }
    const std::vector<SizeVerdict>& verdicts() const { return judgement_.verdicts; }
    /// Nothing has been tried yet, and the program is one that has a board.
    bool awaitsBoard() const {
        return verdicts().empty() && !busy() && state_.tone != Tone::Bad &&
               !std::get<Task>(present_).hasTests();
    }
    /// Null until something has been recorded.
    const ProgramTrace* shown() const { return shown_.trace.get(); }
    /// The same recording. Unlike the timeline's, it has the line that was found during play.
    SharedTrace marked() const { return shown_.trace; }
    /// Why the run on show cannot be saved; empty if it can.
    QString whyNotSaved() const;
    /// The run on show. Only if it can be saved.
    const SavedProgram& saved() const;
    /// Like saved(), but only if it is made already and is still of the present program.
    std::optional<SavedProgram> savedAlready() const { return isStale() ? std::nullopt : saved_; }
    /// A saved program is being read.
    bool isOpening() const { return saved_ && showing_.busy(); }
    /// The challenge that the program has been judged by, and whose results it gets right; else
    /// null.
    const Challenge* answered() const;
    /// Why an answer with right results is not accepted; empty if it is.
    const QString& objection() const { return judgement_.objection; }
    /// What stands in the place of a step's sentence while there is no recording.
    const Sentence& state() const { return state_; }
    /// The verdict for the n on show, and how its work compares.
    QString summary() const;

signals:
    void changed();

private:
    struct Shown {
        std::shared_ptr<const ProgramTrace> trace;
        std::optional<Count> textbookPlacements;
    };

    using Program = std::tuple<QString, Language, Task>;

    /// The verdict for the n on show.
    QString verdictText() const;
    static Shown prepare(RunAnalysis analysis, const std::stop_token& stop);
    void showReviewed(const Shown& shown);
    void cancel();
    void clear(const Sentence& state);
    void show(const Shown& shown);

    Workspace& workspace_;
    Judgement judgement_;
    Shown shown_;
    Sentence state_;
    Program ran_, present_;
    std::optional<Blame> blame_;
    const Challenge* challenge_ = nullptr;
    /// Made when it is first asked for, unless it is what is being replayed.
    mutable std::optional<SavedProgram> saved_;
    int hintsAsked_ = 0;
    bool isJudging_ = false;
    bool playsWhenRecorded_ = false;
    bool isTryingChanges_ = false;
    /// The person has not asked for another recording than the review's.
    bool showsReview_ = false;
    /// Two channels, so that a look at another run does not end the search for the faulty line.
    Channel reviewing_, showing_;
};

} // namespace nq
