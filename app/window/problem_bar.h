#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

#include <QWidget>

class QComboBox;

namespace nq {

class NumberBox;

/// The controls that choose the problem: n, mode and strategy, and the commands for its variations.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    ProblemBar(Workspace& workspace, Commands& commands);

private:
    bool comparing() const;
    const Problem& problem() const;
    void change(const std::function<void(Problem&)>& edit);
    void chooseN(int n);
    void showProblem();

    Workspace& workspace_;
    Commands& commands_;
    NumberBox* n_;
    NumberBox* seed_;
    QWidget* seedTools_;
    QComboBox* strategy_;
    /// What choosing min-conflicts gives.
    Variant variant_ = Problem().variant;
};

} // namespace nq
