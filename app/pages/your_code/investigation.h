#pragma once

#include "app/pages/watch/workspace.h"
#include "app/programs/program_trace.h"

namespace nq {

/// Runs a person's program in the background, and puts its recording on a workspace.
class Investigation : public QObject {
    Q_OBJECT
public:
    explicit Investigation(Workspace& workspace);

    /// Only these two ever run the program.
    void run(const Source& source);
    void recordSize(int n);
    /// One of the examination's boards, or none.
    void chooseBoard(const std::optional<BoardReading>& board);
    void stop();

    /// The text in the editor, of which the verdicts may no longer be true.
    void setText(const QString& text);
    bool isStale() const {
        return judgement_.workbench && judgement_.workbench->source().text != text_;
    }

    bool busy() const { return channel_.busy(); }
    const std::vector<SizeVerdict>& verdicts() const { return judgement_.verdicts; }
    /// Null until something has been recorded.
    const ProgramTrace* shown() const { return shown_.trace.get(); }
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

    static Shown prepare(Examination examination, const std::stop_token& stop);
    void clear(const Sentence& state);
    void show(const Shown& shown);

    Workspace& workspace_;
    Judgement judgement_;
    Shown shown_;
    Sentence state_;
    QString text_;
    Channel channel_;
};

} // namespace nq
