#include "app/pages/watch/watch_page.h"

#include "app/pages/watch/board_panel.h"
#include "app/pages/watch/caption_view.h"
#include "app/pages/watch/code_panel.h"
#include "app/pages/watch/state_panel.h"
#include "app/pages/watch/tree_panel.h"
#include "app/pages/watch/watch_transport.h"

namespace nq {

WatchPage::WatchPage(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands) {
    using enum Command;
    auto* board = new BoardPanel(workspace, commands);
    code_ = new CodePanel(workspace, commands);
    auto* state = new StatePanel(workspace);
    state_ = state;
    title_ = new Card(row({new CaptionView(workspace)}, {12, 2, 12, 2}));
    title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    tree_ = new TreePanel(workspace, commands);
    side_ = boxed(column({code_, state}));
    across_ = split(Qt::Horizontal, {{board, 45}, {side_, 55}});
    down_ = split(Qt::Vertical, {{across_, 74}, {tree_, 26}});
    setLayout(column({backdrop(column({title_, down_})), new WatchTransport(workspace, commands)},
                     {}, 0));

    connect(state, &StatePanel::queenChosen, board, &BoardPanel::pointOut);
    connect(&commands, &Commands::screenChanged, this, &WatchPage::arrange);
    for (const Command command : {BesideNothing, BesideCode, BesideTree})
        commands.on(command, this, &WatchPage::arrange);
    commands.focusOn(Screen::Watch | Screen::Presentation, board);
    connect(&workspace.bookmarks, &Bookmarks::changed, this, &WatchPage::arrange);

    title_->hide();
}

QByteArrayList WatchPage::arrangement() const {
    return usual_ ? usual_->splitters : QByteArrayList{across_->saveState(), down_->saveState()};
}

void WatchPage::setArrangement(const QByteArrayList& arrangement) {
    across_->restoreState(arrangement.value(0));
    down_->restoreState(arrangement.value(1));
}

void WatchPage::arrange() {
    using enum Command;
    const bool presenting = commands_.screen() == Screen::Presentation;
    if (!presenting && !usual_)
        return;
    if (!usual_) {
        usual_ = {arrangement(), commands_[{Code, Steps, Notes, Tree, Solutions}]};
        usual_->tabs.removeIf([](const QAction* tab) { return !tab->isChecked(); });
    }
    for (QAction* tab : presenting ? commands_[{Code, Tree}] : usual_->tabs)
        tab->setChecked(true);

    // Side by side for even a moment, the three would widen the window.
    tree_->hide();
    (presenting ? across_ : down_)->addWidget(tree_);

    title_->setVisible(presenting && !workspace_.bookmarks.all().empty());
    for (QWidget* panel : std::initializer_list<QWidget*>{title_, state_, tree_})
        setTypeForAudience(panel, presenting);
    code_->setPresenting(presenting);
    tree_->setPresenting(presenting);
    side_->setVisible(!presenting || commands_[BesideCode]->isChecked());
    tree_->setVisible(!presenting || commands_[BesideTree]->isChecked());
    if (presenting)
        return across_->setSizes({4 * width(), 5 * width(), 5 * width()});
    setArrangement(usual_->splitters);
    usual_.reset();
}

} // namespace nq
