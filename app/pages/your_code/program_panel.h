#pragma once

#include "app/drafts/draft_manager.h"
#include "app/pages/window_state.h"
#include "app/pages/your_code/background_judge.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/layout.h"

namespace nq {

class Button;
class ProgramFile;
class LaunchBar;
class RunDrawer;

/// The left of the Your code page: the editor under its tools, over the drawer.
class ProgramPanel : public Card {
    Q_OBJECT
public:
    ProgramPanel(Workspace& workspace, BackgroundJudge& judge, DraftManager& drafts,
                 CommandScope& commands, WindowState& state, QAction* showsProblem);

    /// Takes a program, and returns false for anything else. It never runs it.
    bool receive(const QMimeData& offered);
    /// The draft keeps that task.
    void runWith(const Task& task);
    /// Takes the repaired text as an edit that can be undone, and runs it.
    void repair(const QString& mended);
    /// Runs the current draft, which the person has had marked, and shows its line meanwhile.
    void runMarked(int line, bool mayRunUnconfined);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* buildTools(QAction* showsProblem);
    QWidget* buildWarning();
    void connectEditing();
    void showDraft(bool isAnother);
    void run();
    void noteProgram();
    void showMoment();

    Workspace& workspace_;
    BackgroundJudge& judge_;
    DraftManager& drafts_;
    CommandScope& commands_;
    WindowState& state_;
    ProgramFile* file_;
    LaunchBar* launch_;
    CodeEditor* editor_;
    RunDrawer* drawer_;
    Button* language_ = nullptr;
    bool mayRunUnconfined_ = false;
    /// Stands in for the line of the fault until the run has found that again.
    int markedLine_ = 0;
    /// While the editor is being given a text, what it holds is no edit.
    bool filling_ = false;
};

} // namespace nq
