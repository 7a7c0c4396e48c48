#include "app/widgets/long_list.h"

#include "app/widgets/accessible.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"
#include "app/widgets/flat_style.h"

#include <QFrame>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QScrollBar>
#include <QWheelEvent>
#include <Qt>

#include <algorithm>
#include <utility>

namespace nq {
namespace {

/// Past this many rows, one notch of the scroll bar stands for several.
constexpr Count scrollBarNotches = 1 << 20;

} // namespace

LongList::LongList(const QString& name) {
    QAccessible::installFactory(createAccessibleList);
    setAccessibleName(name);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, &LongList::followScrollBar);
}

QRect LongList::rectOf(Count item) const {
    const Count row = item / columns() - topRow_;
    if (row < 0 || row > wholeRowsInView())
        return {};
    const QSize size(viewport()->width() / columns(), itemSize().height());
    return {QPoint(static_cast<int>(item % columns()) * size.width(),
                   static_cast<int>(row) * size.height()),
            size};
}

std::optional<Count> LongList::itemAt(const QPoint& point) const {
    const int column = std::min(columns() - 1, point.x() * columns() / viewport()->width());
    const Count item = (topRow_ + point.y() / itemSize().height()) * columns() + column;
    return item >= 0 && item < itemCount() ? std::optional(item) : std::nullopt;
}

Count LongList::endOfView() const {
    const int rows = (viewport()->height() + itemSize().height() - 1) / itemSize().height();
    return std::min(itemCount(), startOfView() + Count{rows} * columns());
}

void LongList::reveal(Count item, int context) {
    if (std::exchange(cursor_, item) != item && hasKeyboardFocus(this))
        viewport()->update();
    context = std::min(context, (wholeRowsInView() - 1) / 2);
    const Count row = item / columns();
    scrollTo(std::clamp(topRow_, row + context - wholeRowsInView() + 1, row - context));
}

void LongList::activateCursor() {
    if (cursor_ < itemCount())
        activate(cursor_);
}

void LongList::refresh() {
    scrollTo(topRow_);
    viewport()->update();
}

void LongList::rewind() {
    cursor_ = topRow_ = 0;
    refresh();
}

QSize LongList::minimumSizeHint() const {
    return {em(this, 5), em(this, 3)};
}

void LongList::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme().card);
    const Count first = startOfView();
    const Count end = endOfView();
    willShow(first, end - first);
    for (Count item = first; item < end; ++item) {
        if (const QRect rect = rectOf(item); event->region().intersects(rect))
            paintItem(painter, rect, item);
    }
    if (end == 0) {
        painter.setPen(theme().muted);
        painter.drawText(viewport()->rect().adjusted(12, 0, -12, 0),
                         Qt::AlignCenter | Qt::TextWordWrap, emptyText());
    }
    if (hasKeyboardFocus(this))
        paintFocusRing(painter,
                       cursor_ >= first && cursor_ < end ? rectOf(cursor_) : viewport()->rect());
}

void LongList::resizeEvent(QResizeEvent*) {
    refresh();
}

void LongList::wheelEvent(QWheelEvent* event) {
    const int anglePerRow = itemSize().height() > em(this, 3) ? 120 : 40;
    wheelRemainder_ += event->angleDelta().y();
    scrollTo(topRow_ - wheelRemainder_ / anglePerRow);
    wheelRemainder_ %= anglePerRow;
}

void LongList::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<Count> item = itemAt(event->pos());
        item && event->button() == Qt::LeftButton) {
        cursor_ = *item;
        click(*item, event->pos());
    }
}

void LongList::keyPressEvent(QKeyEvent* event) {
    Count item = cursor_;
    switch (event->key()) {
    case Qt::Key_Up: item -= columns(); break;
    case Qt::Key_Down: item += columns(); break;
    case Qt::Key_Left: --item; break;
    case Qt::Key_Right: ++item; break;
    case Qt::Key_Return:
    case Qt::Key_Enter: return activateCursor();
    default: return event->ignore();
    }
    if (itemCount() == 0)
        return;
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    reveal(std::clamp<Count>(item, 0, itemCount() - 1));
    setAccessibleDescription(itemText(cursor_));
}

bool LongList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip || !showsToolTips_)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<Count> item = itemAt(help->pos());
    showPlainToolTip(help->globalPos(), item ? itemText(*item) : QString(), this);
    return true;
}

void LongList::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange)
        refresh();
    QAbstractScrollArea::changeEvent(event);
}

int LongList::columns() const {
    const int width = itemSize().width();
    return width == 0 ? 1 : std::max(1, viewport()->width() / width);
}

int LongList::wholeRowsInView() const {
    return std::max(1, viewport()->height() / itemSize().height());
}

Count LongList::lastTopRow() const {
    return std::max<Count>(0, (itemCount() + columns() - 1) / columns() - wholeRowsInView());
}

void LongList::scrollTo(Count topRow) {
    const Count last = lastTopRow();
    topRow = std::clamp<Count>(topRow, 0, last);
    if (std::exchange(topRow_, topRow) != topRow)
        viewport()->update();
    const Count notches = std::min(last, scrollBarNotches);
    QScrollBar* bar = verticalScrollBar();
    bar->setEnabled(last > 0);
    bar->setRange(0, static_cast<int>(notches));
    bar->setPageStep(wholeRowsInView());
    const double share = last == 0 ? 0 : static_cast<double>(topRow_) / static_cast<double>(last);
    bar->setValue(qRound(share * static_cast<double>(notches)));
}

void LongList::followScrollBar(int action) {
    const QScrollBar* bar = verticalScrollBar();
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: return scrollTo(topRow_ + 1);
    case QScrollBar::SliderSingleStepSub: return scrollTo(topRow_ - 1);
    case QScrollBar::SliderPageStepAdd: return scrollTo(topRow_ + wholeRowsInView());
    case QScrollBar::SliderPageStepSub: return scrollTo(topRow_ - wholeRowsInView());
    default:
        const double share =
            static_cast<double>(bar->sliderPosition()) / std::max(1, bar->maximum());
        scrollTo(bar->sliderPosition() == bar->maximum()
                     ? lastTopRow()
                     : std::llround(share * static_cast<double>(lastTopRow())));
    }
}

} // namespace nq
