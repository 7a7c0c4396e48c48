#pragma once

#include "app/pages/your_code/background_judge.h"

#include <QPlainTextEdit>

namespace nq {

class CostView;
class LiveLabel;
class RecordedVariables;

/// Under the editor: the variables or the output at the step on show, or the program's cost.
class RunDrawer : public QWidget {
    Q_OBJECT

public:
    RunDrawer(const Workspace& workspace, const BackgroundJudge& judge);

    CostView& costs() const { return *costs_; }

private:
    void showMoment();
    void showOutput();

    const Workspace& workspace_;
    const BackgroundJudge& judge_;
    LiveLabel* values_;
    RecordedVariables* variables_;
    QPlainTextEdit* output_;
    CostView* costs_;
};

} // namespace nq
