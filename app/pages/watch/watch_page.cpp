#include "app/pages/watch/watch_page.h"

#include "app/pages/watch/watch_transport.h"

namespace nq {

WatchPage::WatchPage(Workspace& workspace, Commands& commands)
    : board_(new BoardPanel(workspace, commands)),
      panels_(new Panels(workspace, commands, board_->board())), across_(row({board_, panels_})) {
    board_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setLayout(column({backdrop(across_), new WatchTransport(workspace, commands,
                                                            Screen::Watch | Screen::Presentation)},
                     {}, 0));
    connect(&commands, &Commands::narrowChanged, panels_, &QWidget::setHidden);
    commands.focusOn(Screen::Watch, board_);
}

/// The board gets the width that its height can use, as long as a listing still fits beside it.
void WatchPage::shareWidth() {
    const int forBoard =
        std::min(height() + em(this, 4.2), width() - std::min(em(this, 36), width() * 46 / 100));
    across_->setStretch(0, forBoard);
    across_->setStretch(1, std::max(1, width() - forBoard - 24));
}

} // namespace nq
