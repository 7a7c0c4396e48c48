#include "app/pages/watch/board_area.h"

#include "app/widgets/shape.h"

namespace nq {

BoardArea::BoardArea(Workspace& workspace, BoardView* board)
    : workspace_(workspace), board_(board), key_(new KeyView(*board)),
      calls_(new CallsView(workspace, *board)) {
    for (QWidget* part : std::initializer_list<QWidget*>{board_, key_, calls_})
        part->setParent(this);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    followShape(this, [this] { setMinimumHeight(shape().isUpright ? em(this, 8) : 0); });
    connect(&workspace.timeline, &Timeline::runStarted, this, &BoardArea::arrange);
}

void BoardArea::setShowsCalls(bool shows) {
    showsCalls_ = shows;
    arrange();
}

void BoardArea::arrange() {
    const bool hasCalls = showsCalls_ && workspace_.trace().hasTree && width() >= em(this, 26);
    // A small board needs all the room that there is.
    const bool hasKey = !shape().isPhone || height() >= em(this, 18);
    const int leastKey = hasKey ? key_->sizeHint().height() : 0;
    // Numbers stand on both sides of the board, but only above it.
    const int sideways = std::max(em(this, 1.3), height() / 24) * 3 / 4;
    const int boardWidth = std::max(
        0, std::min(height() - leastKey + sideways, width() - (hasCalls ? em(this, 10) : 0)));
    const int boardHeight = std::clamp(boardWidth - sideways, 0, std::max(0, height() - leastKey));
    // Under a narrow board, the key needs more lines.
    const int keyHeight = std::clamp(height() - boardHeight, leastKey,
                                     boardWidth < em(this, 24) ? 2 * leastKey : leastKey);
    const int callsWidth = hasCalls ? std::min(width() - boardWidth, em(this, 16)) : 0;
    const QPoint corner((width() - boardWidth - callsWidth) / 2,
                        (height() - keyHeight - boardHeight) / 2);
    board_->setGeometry({corner, QSize(boardWidth, boardHeight)});
    key_->setGeometry({corner + QPoint(0, boardHeight), QSize(boardWidth, keyHeight)});
    key_->setIndent(sideways * 4 / 3);
    calls_->setGeometry(
        {corner + QPoint(boardWidth, 0), QSize(callsWidth, boardHeight + keyHeight)});
    key_->setVisible(hasKey);
    calls_->setVisible(hasCalls);
    calls_->update();
}

} // namespace nq
