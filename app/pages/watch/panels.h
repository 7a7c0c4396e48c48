#pragma once

#include "app/pages/watch/code_panel.h"
#include "app/pages/watch/notes_view.h"
#include "app/pages/watch/tree_panel.h"
#include "app/widgets/board_view.h"

#include <QLayout>

namespace nq {

struct PanelChoice {
    Panel first = Panel::Code;
    Panel second = Panel::Tree;
    /// Until a person chooses, there are two wherever there is room.
    std::optional<bool> split;

    bool operator==(const PanelChoice&) const = default;
};

/// What stands beside the board: one panel under its tabs, or two.
class Panels : public QWidget {
    Q_OBJECT

public:
    Panels(Workspace& workspace, Commands& commands, const BoardView& board);

    const PanelChoice& choice() const { return choice_; }
    void choose(const PanelChoice& choice);
    void showFirst(Panel panel) { showIn(&PanelChoice::first, panel); }
    TreePanel& tree() const { return *tree_; }
    NotesView& notes() const { return *notes_; }

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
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
    void nameChoosers();

    Commands& commands_;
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
};

} // namespace nq
