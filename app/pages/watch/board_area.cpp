#include "app/pages/watch/board_area.h"

#include "app/paint/sprites.h"
#include "app/widgets/appearance.h"
#include "app/widgets/shape.h"
#include "app/widgets/while_shown.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <Qt>

#include <utility>

namespace nq {

CallsView::CallsView(Workspace& workspace, const BoardView& board)
    : Canvas(QAccessible::List, tr("Calls")), workspace_(workspace), board_(board) {
    setFocusPolicy(Qt::TabFocus);
    setToolTip(tr("Click a call to see its line and its queen"));
    (new WhileShown(this, &CallsView::refresh))->follow(workspace, &Workspace::shownChanged);
    connect(&workspace.timeline, &Timeline::traceChanged, this, [this] { update(); });
}

QString CallsView::spokenValue() const {
    return spokenCalls(calls_);
}

CallsLayout CallsView::callsLayout() const {
    const BoardGeometry where = board_.boardGeometry();
    const QRectF rows = where.board();
    return {{0, rows.top(), width() - 1.0, rows.height()},
            std::max(1, where.n),
            std::min(height() - rows.bottom(), em(this, 3.4) + 0.0),
            font()};
}

void CallsView::refresh() {
    const std::vector<Call>& calls = workspace_.moment().calls;
    const bool anyChosen = std::exchange(chosen_, workspace_.chosenCall()) || chosen_;
    update(anyChosen || calls.empty() != calls_.empty()
               ? rect()
               : callsLayout().differenceOf(calls_, calls));
    calls_ = calls;
}

void CallsView::paint(QPainter& painter) {
    const CallsLayout layout = callsLayout();
    stampText(
        painter, {2, layout.area.top() - em(this, 1.3), layout.area.width(), em(this, 1.3) + 0.0},
        calls_.empty() ? (workspace_.moment().step.number() == 1 ? tr("Calls will appear here")
                                                                 : tr("No call is under way"))
        : board_.scene().coordinates.columnsFirst ? tr("Calls, one a column")
                                                  : tr("Calls"),
        font(), theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
    paintCalls(painter, layout, calls_, chosen_, theme());
}

void CallsView::mousePressEvent(QMouseEvent* event) {
    std::optional<int> hit;
    for (int depth = 0; depth < std::ssize(calls_); ++depth) {
        if (rectOf(depth).contains(event->position()) && depth != chosen_)
            hit = depth;
    }
    workspace_.chooseCall(hit);
}

void CallsView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
        return event->ignore();
    const bool down = event->key() == Qt::Key_Down;
    const int count = static_cast<int>(calls_.size());
    const int depth = chosen_.value_or(down ? -1 : count) + (down ? 1 : -1);
    workspace_.chooseCall(depth >= 0 && depth < count ? std::optional(depth) : std::nullopt);
    setAccessibleDescription(chosen_ ? spokenValue().section(u'\n', depth, depth) : QString());
}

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
