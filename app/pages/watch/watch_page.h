#pragma once

#include "app/pages/watch/board_panel.h"
#include "app/pages/watch/panels.h"

namespace nq {

/// Lays out the Watch page: the board, the panels beside it and the transport.
class WatchPage : public QWidget {
    Q_OBJECT

public:
    WatchPage(Workspace& workspace, Commands& commands);

    Panels& panels() const { return *panels_; }

protected:
    void resizeEvent(QResizeEvent*) override { shareWidth(); }

private:
    void shareWidth();

    BoardPanel* board_;
    Panels* panels_;

    QHBoxLayout* across_;
};

} // namespace nq
