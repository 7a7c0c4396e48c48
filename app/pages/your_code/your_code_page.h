#pragma once

#include "app/pages/commands.h"
#include "app/pages/your_code/background_judge.h"
#include "app/pages/your_code/drafts.h"

#include <QMimeData>
#include <QWidget>

namespace nq {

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
    const BackgroundJudge& judge() const { return judge_; }
    /// Shows what was dropped or pasted: a program, or its output.
    void receive(const QMimeData& offered);

signals:
    void watchRequested(const nq::Problem& problem, nq::Count step = 1);
    void boardChosen(const nq::Position& position);

private:
    void checkOutput(const QMimeData& offered);

    Commands& commands_;
    Workspace workspace_;
    BackgroundJudge judge_{workspace_};
    Drafts drafts_;
    ProgramPanel* program_;
    OutputCheck* output_;
};

} // namespace nq
