#pragma once

#include "app/pages/your_code/background_judge.h"
#include "app/review/program_cost.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QWidget>

namespace nq {

class LiveLabel;
class VariablesView;

/// What a right program costs for several n. It is measured when this is first looked at.
class CostView : public QWidget {
    Q_OBJECT

public:
    explicit CostView(const BackgroundJudge& judge);

    const ProgramCost& cost() const { return cost_; }
    bool busy() const { return channel_.busy(); }

private:
    void followJudge();
    void measure();
    void display(const ProgramCost& cost);

    const BackgroundJudge& judge_;
    /// The program that is being measured, or has been.
    std::weak_ptr<const BuiltProgram> measured_;
    ProgramCost cost_;
    QString failure_;
    QWidget* table_;
    QList<QLabel*> cells_;
    QLabel* status_;
    QWidget* stop_;

    Channel channel_{Channel::Priority::Low};
};

/// Under the editor: the variables or the output at the step on show, or the program's cost.
class RunDrawer : public QWidget {
    Q_OBJECT

public:
    RunDrawer(const Workspace& workspace, const BackgroundJudge& judge);

    /// While the cost is shown, the editor shows how often each line ran.
    bool showsCost() const;

signals:
    void tabChanged();

private:
    void showMoment();
    void showOutput();

    const Workspace& workspace_;
    const BackgroundJudge& judge_;
    LiveLabel* values_;
    VariablesView* variables_;
    QPlainTextEdit* output_;
    CostView* costs_;
};

} // namespace nq
