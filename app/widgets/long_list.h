#pragma once

#include "solver/board.h"

#include <QAbstractScrollArea>
#include <QPainter>

namespace nq {

/// A list or a grid of equal items, however many. Qt's item views count rows in an int and spend
/// memory on each; this one counts in 64 bits and knows only the items in view.
///
/// Up and Down move its cursor by a row, Shift with Left and Right by an item, Enter activates.
class LongList : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit LongList(const QString& name);

    virtual Count itemCount() const = 0;
    /// The item in words, for tooltips and screen readers.
    virtual QString itemText(Count item) const = 0;
    /// In the viewport; empty if it is out of view.
    QRect rectOf(Count item) const;
    std::optional<Count> itemAt(const QPoint& point) const;
    /// The first item in view, and the one after the last.
    Count startOfView() const { return topRow_ * columns(); }
    Count endOfView() const;
    Count cursorItem() const { return cursor_; }

    /// Scrolls no further than needed to show the item and `context` rows on either side.
    void reveal(Count item, int context = 0);
    /// As Enter does.
    void activateCursor();
    /// Call when the items or their number have changed.
    void refresh();

    QSize minimumSizeHint() const override;

protected:
    /// A width of 0 fills the row.
    virtual QSize itemSize() const = 0;
    virtual void paintItem(QPainter& painter, const QRect& rect, Count item) = 0;
    virtual void activate(Count item) = 0;
    virtual void click(Count item, const QPoint&) { activate(item); }
    /// Told before each paint which items are in view.
    virtual void willShow(Count, Count) {}
    /// Shown in place of an empty list.
    virtual QString emptyText() const { return {}; }
    void setShowsToolTips(bool shows) { showsToolTips_ = shows; }
    void rewind();

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent*) override { viewport()->update(); }
    void focusOutEvent(QFocusEvent*) override { viewport()->update(); }
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void scrollContentsBy(int, int) override {}

private:
    int columns() const;
    int wholeRowsInView() const;
    Count lastTopRow() const;
    void scrollTo(Count topRow);
    void followScrollBar(int action);

    Count topRow_ = 0;
    Count cursor_ = 0;
    int wheelRemainder_ = 0;
    bool showsToolTips_ = false;
};

} // namespace nq
