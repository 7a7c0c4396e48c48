#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/layout.h"

class QStackedWidget;

namespace nq {

class NumberBox;

/// The Search tree and Solutions tabs.
class TreePanel : public Card {
    Q_OBJECT

public:
    TreePanel(Workspace& workspace, Commands& commands);

    /// Just the tree.
    void setPresenting(bool presenting);

private:
    QWidget* buildTree();
    void showRun();
    void showSolutionCount();

    Workspace& workspace_;
    Commands& commands_;
    NumberBox* seed_;
    QWidget* header_;
    QWidget* treeTools_;
    QWidget* seedTools_;
    QStackedWidget* treeOrPlot_;
    /// Until a person chooses a form, the size of the run does.
    bool formWasChosen_ = false;
};

} // namespace nq
