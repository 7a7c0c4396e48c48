#pragma once

#include "app/pages/commands.h"
#include "app/pages/your_code/background_judge.h"
#include "app/pages/your_code/class_marking.h"
#include "app/pages/your_code/drafts.h"

#include <QMimeData>
#include <QWidget>

namespace nq {

class ClassBar;
class CostView;
class OutputCheck;
class ProgramPanel;

/// The Your code page: a person's program on a workspace of its own, or else what one printed.
class YourCodePage : public QWidget {
    Q_OBJECT
public:
    YourCodePage(Commands& commands, const QString& settingsFolder);
    ~YourCodePage() override;

    Workspace& workspace() { return workspace_; }
    Drafts& drafts() { return drafts_; }
    BackgroundJudge& judge() { return judge_; }
    const ClassMarking& marking() const { return marking_; }
    CostView& costs() const;
    /// Makes a draft of that name, and shows its recording at that step. Nothing is run.
    void replay(const SavedProgram& program, const QString& name, Count step);
    /// The run on show; nothing if that cannot be saved.
    std::optional<SavedProgram> saved() const;
    /// Shows what was dropped or pasted: a program, its output, or a class's folder.
    void receive(const QMimeData& offered);

signals:
    void watchRequested(const nq::Problem& problem, nq::Count step = 1);
    void boardChosen(const nq::Position& position);
    void linkFollowed(const QString& link);

private:
    /// The problem or the findings.
    QWidget* buildRightSide(const QString& settingsFolder);
    /// That, or the results of a class in its place, under the class's bar.
    QWidget* withClass(QWidget* debugging);
    void openMarked(const ClassMarking::Row& chosen);
    /// A class, or else a program's output.
    void receiveOther(const QMimeData& offered);

    Commands& commands_;
    Workspace workspace_;
    BackgroundJudge judge_{workspace_};
    Drafts drafts_;
    ClassMarking marking_;
    QAction* showsResults_;
    ClassBar* classBar_;
    QAction* showsProblem_;
    ProgramPanel* program_;
    OutputCheck* output_;
};

} // namespace nq
