// The layouts for a window of any size, down to a phone's.
#pragma once

#include "app/widgets/layout.h"

#include <QAction>
#include <QStackedWidget>

#include <functional>

namespace nq {

/// What the main window has room for.
struct Shape {
    /// The least width and height of a control that a finger can hit.
    static constexpr int fingerSize = 44;

    /// The menu bar and a whole header do not fit. One button then holds the menus, and every
    /// control is large enough for a finger.
    bool isCompact = false;
    /// Compact, with parts above one another that would otherwise stand side by side.
    bool isUpright = false;
    /// Compact, and so narrow or so low that a page shows fewer things at once.
    bool isPhone = false;

    /// A phone that is held upright.
    bool isNarrow() const { return isUpright && isPhone; }
    bool isRoomy() const { return !isCompact; }
    /// A control of this size, enlarged if it is for a finger.
    QSize target(const QSize& size) const {
        return isCompact ? size.expandedTo({fingerSize, fingerSize}) : size;
    }
    bool operator==(const Shape&) const = default;
};

using ShapeTest = std::function<bool(const Shape&)>;

const Shape& shape();
/// The main window calls this when its size, or that of its text, has changed.
void takeShapeOf(QWidget& window);
/// Calls `change` now, and again whenever the window of `owner` takes another shape.
void followShape(QObject* owner, const std::function<void()>& change);
/// Gives the widget a new layout for each shape. Every layout must hold the same children.
void layOutByShape(QWidget* widget, const std::function<QLayout*()>& build);
/// A box around the item, which shows only in the shapes that pass the test.
QWidget* shownIf(const ShapeTest& test, Item item);
/// The row becomes a column in the shapes that pass the test.
QBoxLayout* stackedIf(const ShapeTest& test, QBoxLayout* row);
/// The splitter becomes vertical in an upright window.
QSplitter* stackedIfUpright(QSplitter* splitter);

/// Shows a widget only while an action is checked.
inline QWidget* shownWith(QAction* action, QWidget* widget) {
    QObject::connect(action, &QAction::toggled, widget, &QWidget::setVisible);
    if (!action->isChecked())
        widget->hide();
    return widget;
}

} // namespace nq
