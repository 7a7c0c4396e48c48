#include "app/widgets/board_view.h"

#include "app/base/wording.h"
#include "app/paint/board_painter.h"
#include "app/paint/sprites.h"
#include "app/widgets/accessible.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"

#include <QAbstractAnimation>
#include <QAccessibleEvent>
#include <QAction>
#include <QCursor>
#include <QEasingCurve>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QToolTip>
#include <Qt>

#include <utility>

namespace nq {

BoardView::BoardView(const QString& name) : Canvas(QAccessible::Table, name) {
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    glide_.setStartValue(0.0);
    glide_.setEndValue(1.0);
    glide_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&glide_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void BoardView::setScene(const BoardScene& scene, int milliseconds) {
    if (scene == scene_)
        return;
    const bool wasStill = glide_.state() != QAbstractAnimation::Running && !hovered_ && !cursor_;
    glide_.stop();
    previous_ = std::exchange(scene_, scene);
    const bool sameBoard = previous_.n == scene.n && previous_.coordinates == scene.coordinates;
    if (!sameBoard) {
        cursor_ = pressed_ = std::nullopt;
        setHovered(std::nullopt);
    } else if (milliseconds > 0 && isVisible() && !Appearance::current().reducedMotion) {
        glide_.setDuration(milliseconds);
        glide_.start();
    }
    // What a tooltip said of the last scene may not be true of this one.
    if (hovered_)
        QToolTip::hideText();
    update(wasStill && sameBoard ? differenceOf(previous_, scene, boardGeometry()) : rect());
    emit sceneChanged();
}

BoardGeometry BoardView::boardGeometry() const {
    const int margin = std::max(em(this, 1.3), std::min(width(), height()) / 24);
    return BoardGeometry::fit(rect(), scene_.n, margin, devicePixelRatio(), scene_.coordinates);
}

QImage BoardView::picture() const {
    QImage image(1200, 1200, QImage::Format_RGB32);
    image.fill(theme().card);
    QPainter painter(&image);
    painter.setFont(font());
    paintBoard(painter, BoardGeometry::fit(image.rect(), scene_.n, 56, 1, scene_.coordinates),
               scene_, theme());
    return image;
}

void BoardView::copy() {
    Dialogs::copy(this, picture(),
                  [=, this] { emit noticed(tr("The board is on the clipboard.")); });
}

QString BoardView::describe(Square square) const {
    const QString text =
        Wording::describe(square, scene_.queens, scene_.blocked, scene_.coordinates);
    return explains_ ? text : text.section(u'\n', 0, 0);
}

QAccessibleInterface* BoardView::createAccessible() {
    return createAccessibleBoard(this);
}

QSize BoardView::minimumSizeHint() const {
    return {160, 160};
}

QRect BoardView::covered() const {
    const QRect inside = boardGeometry().board().toRect().adjusted(1, 1, -1, -1);
    return inside.isValid() ? inside : QRect();
}

void BoardView::paint(QPainter& painter) {
    const BoardGeometry where = boardGeometry();
    const std::optional<Square> pointed = cursor_ ? cursor_ : hovered_;
    BoardScene scene = scene_;
    if (pointed && explains_ && !scene.solved && (ownsKeys_ || scene.attacks.empty()) && !pressed_)
        scene.addAttacksOn(*pointed, false);
    const bool gliding = glide_.state() == QAbstractAnimation::Running;
    paintBoard(painter, where, scene, theme(),
               {&previous_, gliding ? glide_.currentValue().toDouble() : 1});
    if (!pointed)
        return;
    const QRectF square = where.rectOf(*pointed);
    if (ownsKeys_ && pressed_ && pressed_ != pointed && scene.queens.contains(*pressed_))
        stamp(painter, square, Glyph::Queen, faded(theme().queen, .45));
    fillRounded(painter, square, 3, Qt::transparent,
                cursor_ ? QPen(theme().queen, 3) : QPen(faded(theme().queen, .45), 1.5));
}

bool BoardView::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::ShortcutOverride: {
        const int key = static_cast<QKeyEvent*>(event)->key();
        event->setAccepted(cursor_ && (key == Qt::Key_Left || key == Qt::Key_Right ||
                                       (key == Qt::Key_Escape && !ownsKeys_)));
        return true;
    }
    case QEvent::ToolTip:
        if (hovered_)
            showPlainToolTip(static_cast<QHelpEvent*>(event)->globalPos(), describe(*hovered_),
                             this);
        return true;
    case QEvent::Leave: setHovered(std::nullopt); break;
    case QEvent::FocusOut: cursor_.reset(); break;
    default: break;
    }
    return Canvas::event(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    cursor_.reset();
    const std::optional<Square> square = boardGeometry().squareAt(event->position());
    if (event->button() == Qt::LeftButton)
        pressed_ = square;
    else if (square && event->button() == Qt::RightButton)
        emit secondaryChosen(*square);
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    setHovered(boardGeometry().squareAt(event->position()));
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Square> from = std::exchange(pressed_, std::nullopt);
    const std::optional<Square> to = boardGeometry().squareAt(event->position());
    if (from && from == to)
        emit chosen(*to);
    else if (from && to)
        emit queenDragged(*from, *to);
    update();
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    const bool carry = event->modifiers().testFlag(Qt::ShiftModifier);
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        moveCursor(key == Qt::Key_Up ? -1 : 1, 0, carry);
    else if (key == Qt::Key_Left || key == Qt::Key_Right)
        moveCursor(0, key == Qt::Key_Left ? -1 : 1, carry);
    else if (cursor_ && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space))
        emit chosen(*cursor_);
    else if (cursor_ && key == Qt::Key_X)
        emit secondaryChosen(*cursor_);
    else if (cursor_ && key == Qt::Key_Escape)
        cursor_.reset();
    else
        event->ignore();
    update();
}

void BoardView::moveCursor(int rows, int cols, bool carryQueen) {
    if (scene_.n == 0)
        return;
    if (cursor_) {
        const Square from = *cursor_;
        const Square by = scene_.coordinates.oriented({rows, cols});
        cursor_ = {std::clamp(from.row + by.row, 0, scene_.n - 1),
                   std::clamp(from.col + by.col, 0, scene_.n - 1)};
        if (carryQueen)
            emit queenDragged(from, *cursor_);
    } else {
        cursor_ = scene_.focus ? scene_.focus->square : Square{0, 0};
    }
    QAccessibleEvent moved(this, QAccessible::Focus);
    const Square onScreen = scene_.coordinates.oriented(*cursor_);
    moved.setChild(onScreen.row * scene_.n + onScreen.col);
    QAccessible::updateAccessibility(&moved);
}

void BoardView::setHovered(std::optional<Square> square) {
    if (std::exchange(hovered_, square) == square)
        return;
    if (square && QToolTip::isVisible())
        showPlainToolTip(QCursor::pos(), describe(*square), this);
    else
        QToolTip::hideText();
    update();
}

} // namespace nq
