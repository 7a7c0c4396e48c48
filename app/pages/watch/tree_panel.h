#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/tree_canvas.h"
#include "app/widgets/board_view.h"
#include "app/widgets/key_view.h"

#include <QStackedWidget>

namespace nq {

/// The search tree in either form over its key, or local search's plot in their place.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    TreePanel(Workspace& workspace, CommandScope& commands, const BoardView& board);

    /// The button that holds the tree's commands, for the panel's header.
    QWidget* tools() const { return tools_->parentWidget(); }

    TreeView view() const;
    void setView(const TreeView& view);

private:
    TreeCanvas* chosenForm() const;
    void showRun();

    Workspace& workspace_;
    CommandScope& commands_;
    TreeCanvas* nodes_;
    BarsView* bars_;
    QWidget* plot_;
    KeyView* key_;
    QStackedWidget* pictures_;
    Button* tools_ = nullptr;
};

} // namespace nq
