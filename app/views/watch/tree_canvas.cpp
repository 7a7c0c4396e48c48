#include "app/views/watch/tree_canvas.h"

#include "app/paint/board_painter.h"
#include "app/playback/wording.h"

#include <QApplication>
#include <QGesture>
#include <QKeyEvent>
#include <QScreen>

namespace nq {

/// The board of the branch under the mouse, with the work done below it.
class BranchPreview : public Canvas {
public:
    explicit BranchPreview(QWidget* parent)
        : Canvas(QAccessible::ToolTip, TreeCanvas::tr("Preview")) {
        setParent(parent, Qt::ToolTip);
    }

    void showAbove(const QPoint& mouse, const Branch& branch) {
        queens_ = branch.queens;
        const auto amount = [&](const QString& text) {
            return branch.complete ? text : TreeCanvas::tr("at least %1").arg(text);
        };
        text_ = TreeCanvas::tr("From step %1\n%2 below\n%3")
                    .arg(grouped(branch.firstStep), amount(Wording::steps(branch.below.steps)),
                         amount(Wording::solutions(branch.below.solutions)));
        resize(std::max(em(this, 9), fontMetrics().size(0, text_).width()) + 20,
               em(this, 12.6) + 20);
        const QRect room = screen()->availableGeometry();
        move(std::min(mouse.x() + 14, room.right() - width()),
             std::max(room.top(), mouse.y() - height() - 14));
        update();
        show();
    }

    QString spokenValue() const override { return text_; }

protected:
    void paint(QPainter& painter) override {
        painter.setPen(theme().faint);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        paintThumbnail(painter, QRect(10, 10, width() - 20, em(this, 9)), queens_, theme());
        painter.setPen(theme().text);
        painter.drawText(rect().adjusted(0, 0, 0, -10), Qt::AlignHCenter | Qt::AlignBottom, text_);
    }

private:
    Queens queens_;
    QString text_;
};

TreeCanvas::TreeCanvas(Workspace& workspace, const QString& name)
    : Canvas(QAccessible::Chart, name), workspace_(workspace), model_(workspace.timeline),
      preview_(new BranchPreview(this)) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    grabGesture(Qt::PinchGesture);
    connect(&workspace.timeline, &Timeline::runStarted, preview_, &QWidget::hide);
    connect(&workspace.timeline, &Timeline::extentChanged, this, &TreeCanvas::catchUpIfVisible);
    connect(&workspace.player, &Player::moved, this, &TreeCanvas::catchUpIfVisible);
    connect(&workspace.prediction, &Prediction::changed, this, &TreeCanvas::catchUpIfVisible);
    connect(&model_, &TreeModel::changed, this, [this] {
        treeArrived();
        update();
    });
}

void TreeCanvas::setFollows(bool follows) {
    follows_ = follows;
    catchUpIfVisible();
}

QRectF TreeCanvas::within(const QMarginsF& margins) const {
    const QRectF room = QRectF(rect()) - margins;
    return {room.topLeft(), room.size().expandedTo({1, 1})};
}

void TreeCanvas::catchUpIfVisible() {
    if (isVisible())
        catchUp();
}

void TreeCanvas::click(const QPointF& point) {
    if (const std::optional<int> branch = branchAt(point))
        workspace_.show(workspace_.problem(), tree()[*branch].firstStep);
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
    case QEvent::Leave: preview_->hide(); break;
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
    preview_->hide();
    dragging_ = false;
    lastMouse_ = event->position();
}

void TreeCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        dragging_ = dragging_ || (event->position() - lastMouse_).manhattanLength() > 4;
        if (dragging_)
            panByHand(event->position() - std::exchange(lastMouse_, event->position()));
    } else if (const std::optional<int> branch = branchAt(event->position())) {
        preview_->showAbove(event->globalPosition().toPoint(), tree()[*branch]);
    } else {
        preview_->hide();
    }
}

void TreeCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragging_ && event->button() == Qt::LeftButton)
        click(event->position());
}

void TreeCanvas::keyPressEvent(QKeyEvent* event) {
    const int across = event->key() == Qt::Key_Left ? 1 : event->key() == Qt::Key_Right ? -1 : 0;
    const int up = event->key() == Qt::Key_Up ? 1 : event->key() == Qt::Key_Down ? -1 : 0;
    if (across == 0 && up == 0)
        return event->ignore();
    if (event->modifiers().testFlag(Qt::ShiftModifier))
        return panByHand(QPointF(across * width(), up * height()) / 5);
    const QPointF playhead = playheadPoint();
    zoom(std::pow(2, up), rect().contains(playhead.toPoint()) ? playhead : rect().center());
}

} // namespace nq
