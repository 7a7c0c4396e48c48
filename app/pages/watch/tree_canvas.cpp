#include "app/pages/watch/tree_canvas.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/board_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/tree_labels.h"
#include "app/run/trace.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"
#include "solver/tree_outline.h"

#include <QGestureEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QNativeGestureEvent>
#include <QPainter>
#include <QPinchGesture>
#include <QScreen>
#include <QWheelEvent>
#include <Qt>

#include <utility>

namespace nq {

TreeModel::TreeModel(Timeline& timeline) : timeline_(timeline) {
    connect(&timeline, &Timeline::runReplaced, this, [this] {
        channel_.cancel();
        tree_ = std::make_shared<LabelledTree>();
    });
    connect(&timeline, &Timeline::runStarted, this, &TreeModel::changed);
}

void TreeModel::request(std::function<LabelledTree(const Trace&, const std::stop_token&)> make) {
    if (!timeline_.trace()->hasTree)
        return;
    channel_.post(
        [trace = timeline_.trace(), make = std::move(make)](Job& job) {
            return std::make_shared<const LabelledTree>(make(*trace, job.stop()));
        },
        [this](std::shared_ptr<const LabelledTree> tree) {
            tree_ = std::move(tree);
            emit changed();
        });
}

/// Words about a branch that is pointed at, under its board if the run has one.
class BranchPreview : public Canvas {
public:
    explicit BranchPreview(QWidget* parent) : Canvas(QAccessible::ToolTip, tr("Preview")) {
        setParent(parent, Qt::ToolTip);
    }

    /// The point is on the screen.
    void showAbove(const QPoint& point, const Trace& trace, const Queens& queens,
                   const QString& text) {
        queens_ = trace.hasBoard ? std::optional(queens) : std::nullopt;
        coordinates_ = trace.coordinates;
        text_ = text;
        const QSize words = fontMetrics().size(0, text_);
        resize(std::max(em(this, 9), words.width()) + 20,
               (queens_ ? em(this, 9.6) : 0) + words.height() + 20);
        const QRect room = screen()->availableGeometry();
        move(std::min(point.x() + 14, room.right() - width()),
             std::max(room.top(), point.y() - height() - 14));
        update();
        show();
    }

    QString spokenValue() const override { return text_; }

protected:
    void paint(QPainter& painter) override {
        painter.setPen(theme().faint);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        if (queens_)
            paintThumbnail(painter, QRect(10, 10, width() - 20, em(this, 9)), *queens_,
                           coordinates_, theme());
        painter.setPen(theme().text);
        painter.drawText(rect().adjusted(0, 0, 0, -10), Qt::AlignHCenter | Qt::AlignBottom, text_);
    }

private:
    std::optional<Queens> queens_;
    Coordinates coordinates_;
    QString text_;
};

TreeCanvas::TreeCanvas(Workspace& workspace, const QString& name)
    : Canvas(QAccessible::Chart, name), workspace_(workspace), model_(workspace.timeline),
      preview_(new BranchPreview(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setDraggable(true);
    grabGesture(Qt::PinchGesture);
    connect(&workspace.timeline, &Timeline::runReplaced, this, &TreeCanvas::dropCursor);
    connect(&workspace.timeline, &Timeline::extentChanged, this, &TreeCanvas::catchUpIfVisible);
    connect(&workspace.player, &Player::moved, this, &TreeCanvas::catchUpIfVisible);
    connect(&workspace.prediction, &Prediction::changed, this, &TreeCanvas::catchUpIfVisible);
    connect(&model_, &TreeModel::changed, this, [this] {
        if (!isVisible())
            return;
        treeArrived();
        update();
        emit keyChanged();
    });
}

void TreeCanvas::setFollows(bool follows) {
    follows_ = follows;
    catchUpIfVisible();
}

std::optional<int> TreeCanvas::cursorBranch() const {
    return cursor_ ? branchAtStep(tree(), *cursor_) : std::nullopt;
}

void TreeCanvas::setShowsAhead(bool showsAhead) {
    showsAhead_ = showsAhead;
    update();
    catchUpIfVisible();
    emit keyChanged();
}

QRectF TreeCanvas::area() const {
    QRectF room = QRectF(rect()) -
                  QMarginsF(10 + levelNamesWidth(workspace_.trace(), font()), em(this, 1.3), 10, 2);
    const Trace& trace = workspace_.trace();
    if (board_ != nullptr && trace.hasBoard && std::ssize(trace.levels) == trace.problem.n &&
        trace.levels.front() != none && !trace.coordinates.columnsFirst) {
        const QRectF rows = board_->boardGeometry().board().translated(
            mapFromGlobal(board_->mapToGlobal(QPointF())));
        if (rows.top() >= room.top() && rows.bottom() <= height())
            room = {room.left(), rows.top(), room.width(), rows.height()};
    }
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

void TreeCanvas::catchUpIfVisible() {
    if (isVisible())
        catchUp();
}

void TreeCanvas::click(const QPointF& point) {
    if (const std::optional<int> branch = branchAt(point))
        activate(*branch);
}

void TreeCanvas::activate(int branch) {
    const Branch& chosen = tree()[branch];
    workspace_.player.pause();
    if (chosen.below.solutions > 0 && chosen.below.placements == 0)
        workspace_.player.goTo(Goal::solution(chosen.solutionsBefore + 1));
    else
        workspace_.player.goToStep(chosen.firstStep);
}

QString TreeCanvas::describe(int branch) const {
    const Branch& shown = tree()[branch];
    const auto amount = [&](const QString& text) {
        return shown.complete ? text : tr("at least %1").arg(text);
    };
    return tr("From step %1\n%2 below\n%3")
        .arg(grouped(shown.firstStep),
             amount(Wording::steps(std::max<Count>(0, shown.below.steps))),
             amount(Wording::found(workspace_.problem(), shown.below.solutions)));
}

void TreeCanvas::preview(const QPoint& above, int branch) {
    preview_->showAbove(above, workspace_.trace(), tree()[branch].queens, describe(branch));
}

void TreeCanvas::moveCursor(TreeMove move) {
    if (tree().size() < 2)
        return;
    std::optional<int> from = cursorBranch();
    if (from && move == TreeMove::FirstChild && tree()[*from].folded()) {
        emit panned();
        unfold(*from);
    }
    from = cursorBranch();
    const int to = from ? branchAfter(tree(), *from, move).value_or(*from)
                        : branchAtStep(tree(), step()).value_or(1);
    if (tree()[to].firstStep > horizon())
        return;
    cursor_ = tree()[to].firstStep;
    preview(mapToGlobal(QPoint(qRound(rectOf(to).center().x()), 0)), to);
    setAccessibleDescription(preview_->spokenValue());
    // This may fold the tree anew, so it comes last.
    if (const QRectF target = rectOf(to);
        target.width() <= 0 || !QRectF(rect()).contains(target.center())) {
        emit panned();
        centreOn(to);
    }
    update();
}

void TreeCanvas::dropCursor() {
    cursor_.reset();
    preview_->hide();
    update();
}

void TreeCanvas::paint(QPainter& painter) {
    paintTree(painter);
    if (const std::optional<int> branch = cursorBranch())
        fillRounded(painter, rectOf(*branch).adjusted(-3, -3, 3, 3), 4, Qt::transparent,
                    QPen(theme().text, 2));
}

void TreeCanvas::panByHand(const QPointF& distance) {
    emit panned();
    pan(distance);
}

bool TreeCanvas::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::NativeGesture:
        if (const auto* gesture = static_cast<QNativeGestureEvent*>(event);
            gesture->gestureType() == Qt::ZoomNativeGesture)
            zoom(1 + gesture->value(), gesture->position());
        return true;
    case QEvent::Gesture:
        if (const auto* pinch = static_cast<QPinchGesture*>(
                static_cast<QGestureEvent*>(event)->gesture(Qt::PinchGesture)))
            zoom(pinch->scaleFactor(), mapFromGlobal(pinch->centerPoint()));
        return true;
    case QEvent::Show:
    case QEvent::Resize: catchUpIfVisible(); break;
    case QEvent::Hide:
    case QEvent::FocusOut: dropCursor(); break;
    case QEvent::Leave: preview_->hide(); break;
    case QEvent::ShortcutOverride:
        event->setAccepted(cursor_ && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape);
        return true;
    default: break;
    }
    return Canvas::event(event);
}

void TreeCanvas::wheelEvent(QWheelEvent* event) {
    preview_->hide();
    const QPoint angle = event->angleDelta();
    if (std::abs(angle.x()) > std::abs(angle.y()))
        panByHand({angle.x() / 2.0, 0});
    else
        zoom(std::pow(1.5, angle.y() / 120.0), event->position());
    if (!QRectF(rect()).contains(playheadPoint()))
        emit panned();
}

void TreeCanvas::mousePressEvent(QMouseEvent* event) {
    dropCursor();
    dragging_ = false;
    lastMouse_ = event->position();
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        dragging_ = dragging_ || (event->position() - lastMouse_).manhattanLength() > 4;
        if (dragging_)
            panByHand(event->position() - std::exchange(lastMouse_, event->position()));
    } else if (const std::optional<int> branch = branchAt(event->position())) {
        preview(event->globalPosition().toPoint(), *branch);
    } else {
        preview_->hide();
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragging_ && event->button() == Qt::LeftButton)
        click(event->position());
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (const std::optional<int> branch = cursorBranch();
        branch && (key == Qt::Key_Return || key == Qt::Key_Enter))
        return activate(*branch);
    if (cursor_ && key == Qt::Key_Escape)
        return dropCursor();
    const int across = key == Qt::Key_Left ? 1 : key == Qt::Key_Right ? -1 : 0;
    const int up = key == Qt::Key_Up ? 1 : key == Qt::Key_Down ? -1 : 0;
    if (across == 0 && up == 0)
        return event->ignore();
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        using enum TreeMove;
        return moveCursor(up > 0 ? Parent : up < 0 ? FirstChild : across > 0 ? Previous : Next);
    }
    preview_->hide();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        return panByHand(QPointF(across * width(), up * height()) / 5);
    const QPointF playhead = playheadPoint();
    zoom(std::pow(2, up), rect().contains(playhead.toPoint()) ? playhead : rect().center());
}

} // namespace nq
