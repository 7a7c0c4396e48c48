#include "app/pages/watch/watch_page.h"

#include "app/pages/watch/caption_view.h"
#include "app/pages/watch/watch_transport.h"

namespace nq {

WatchPage::WatchPage(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands), board_(new BoardPanel(workspace, commands)),
      panels_(new Panels(workspace, commands, board_->board())),
      title_(new Card(row({new CaptionView(workspace)}, {12, 2, 12, 2}))),
      across_(row({board_, panels_})) {
    using enum Command;
    title_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    board_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QVBoxLayout* stage = column({title_, across_});
    stage->setStretchFactor(across_, 1);
    setLayout(column({backdrop(stage), new WatchTransport(workspace, commands,
                                                          Screen::Watch | Screen::Presentation)},
                     {}, 0));

    connect(&commands, &Commands::screenChanged, this, &WatchPage::showScreen);
    connect(&workspace.bookmarks, &Bookmarks::changed, this, &WatchPage::showScreen);
    for (const Command command : {BesideNothing, BesideCode, BesideTree})
        commands.on(command, this, &WatchPage::showScreen);
    commands.focusOn(Screen::Watch | Screen::Presentation, board_);
}

void WatchPage::showScreen() {
    const bool presenting = commands_.screen() == Screen::Presentation;
    title_->setVisible(presenting && !workspace_.bookmarks.all().empty());
    for (QWidget* part : std::initializer_list<QWidget*>{title_, board_, panels_})
        setTypeForAudience(part, presenting);
    const Panel beside = commands_[Command::BesideTree]->isChecked() ? Panel::Tree : Panel::Code;
    panels_->present(presenting ? std::optional(beside) : std::nullopt);
    panels_->setVisible(!presenting || !commands_[Command::BesideNothing]->isChecked());
}

/// The board gets the width that its height can use, as long as a listing still fits beside it.
void WatchPage::shareWidth() {
    const int forBoard =
        std::min(height() + em(this, 4.2), width() - std::min(em(this, 36), width() * 46 / 100));
    across_->setStretch(0, forBoard);
    across_->setStretch(1, std::max(1, width() - forBoard - 24));
}

} // namespace nq
