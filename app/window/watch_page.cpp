#include "app/window/watch_page.h"

#include "app/views/kit/button.h"
#include "app/views/watch/board_panel.h"
#include "app/views/watch/code_panel.h"
#include "app/views/watch/state_panel.h"
#include "app/views/watch/tree_panel.h"
#include "app/views/watch/watch_transport.h"

namespace nq {

WatchPage::WatchPage(Workspace& workspace, Commands& commands) : commands_(commands) {
    using enum Command;
    auto* board = new BoardPanel(workspace, commands);
    code_ = new CodePanel(workspace, commands);
    auto* state = new StatePanel(workspace);
    tree_ = new TreePanel(workspace, commands);
    side_ = boxed(column({code_, state}));
    across_ = split(Qt::Horizontal, {{board, 45}, {side_, 55}});
    down_ = split(Qt::Vertical, {{across_, 74}, {tree_, 26}});
    presenterBar_ = boxed(row(
        {new ButtonRow(commands[{BesideNothing, BesideCode, BesideTree}], Button::Look::Quiet),
         Stretch(),
         new Button(
             tr("Leave (Esc)"), [this] { commands_[Present]->toggle(); }, Button::Look::Quiet)}));
    presenterBar_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(
        column({backdrop(column({presenterBar_, down_})), new WatchTransport(workspace, commands)},
               {}, 0));

    connect(state, &StatePanel::queenChosen, board, &BoardPanel::pointOut);
    connect(&commands, &Commands::screenChanged, this, &WatchPage::arrange);
    for (const Command command : {BesideNothing, BesideCode, BesideTree})
        commands.on(command, this, &WatchPage::arrange);
    commands.focusOn(Screen::Watch | Screen::Presentation, board);
    presenterBar_->hide();
}

void WatchPage::arrange() {
    const bool presenting = commands_.screen() == Screen::Presentation;
    if (!presenting && !usualSizes_)
        return;
    if (!usualSizes_)
        usualSizes_.emplace(across_->sizes(), down_->sizes());

    (presenting ? across_ : down_)->addWidget(tree_);
    presenterBar_->setVisible(presenting);
    code_->setPresenting(presenting);
    tree_->setPresenting(presenting);
    side_->setVisible(!presenting || commands_[Command::BesideCode]->isChecked());
    tree_->setVisible(!presenting || commands_[Command::BesideTree]->isChecked());
    if (presenting)
        return across_->setSizes({4 * width(), 5 * width(), 5 * width()});
    across_->setSizes(usualSizes_->first);
    down_->setSizes(usualSizes_->second);
    usualSizes_.reset();
}

} // namespace nq
