#pragma once

#include "app/pages/watch/code_panel.h"
#include "app/pages/watch/notes_view.h"
#include "app/pages/watch/tree_panel.h"
#include "app/widgets/board_view.h"

#include <QLayout>

namespace nq {

/// What stands beside the board: one panel under its tabs, or two.
class Panels : public QWidget {
    Q_OBJECT

public:
    Panels(Workspace& workspace, CommandScope& commands, const BoardView& board);

    /// Tells it whether a presentation covers it.
    void setCovered(bool isCovered);
    /// Fills in the panels, and what the tree and the notes show.
    void describe(Place& place) const;
    void goTo(const Place& place);

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    struct PanelChoice {
        Panel first = Panel::Code;
        Panel second = Panel::Tree;
        /// Until a person chooses, there are two wherever there is room.
        std::optional<bool> split;
        bool isShown = true;
    };
    struct Content {
        QWidget* body;
        QWidget* tools = nullptr;
    };

    struct Pane {
        QWidget* card;
        QLayout* tools;
    };

    static Pane buildPane(QWidget* chooser, QWidget* extra);
    /// If the other pane shows it, the two trade places.
    void showIn(Panel PanelChoice::*pane, Panel panel);
    void arrange();
    bool shows(Panel panel) const;
    void nameChoosers();

    Workspace& workspace_;
    CommandScope& commands_;
    CodePanel* code_;
    TreePanel* tree_;
    NotesView* notes_;
    std::map<Panel, Content> contents_;
    QWidget* tabs_;
    /// Stands in for the tabs where they do not fit.
    Button* firstChooser_ = nullptr;
    Button* secondChooser_ = nullptr;
    Button* split_ = nullptr;
    std::array<Pane, 2> panes_{};
    PanelChoice choice_;
    bool isCovered_ = false;
    bool isSplit_ = false;
};

} // namespace nq
