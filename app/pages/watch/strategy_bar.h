#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

#include <QWidget>

class QComboBox;

namespace nq {

class NumberBox;
class ProblemBar;

/// Chooses the run to watch: its n and mode, its strategy and seed, and the mistake that it makes.
class StrategyBar : public QWidget {
    Q_OBJECT

public:
    StrategyBar(Workspace& workspace, CommandScope& commands);

private:
    void change(const std::function<void(Problem&)>& edit);
    void showProblem();

    Workspace& workspace_;
    CommandScope& commands_;
    ProblemBar* problem_;
    NumberBox* seed_;
    QWidget* seedTools_;
    QComboBox* strategy_;
    /// What choosing min-conflicts gives.
    Variant variant_ = Problem().variant;
};

} // namespace nq
