#pragma once

#include <QAccessible>
#include <QAccessibleInterface>
#include <QPainter>
#include <QWidget>

namespace nq {

/// A widget that paints itself on a card's colour, with a name and a role for screen readers.
/// It is opaque, so a new frame repaints nothing behind it.
class Canvas : public QWidget {
    Q_OBJECT

public:
    Canvas(QAccessible::Role role, const QString& name);

    QAccessible::Role role() const { return role_; }
    /// A finger that moves on it drags something, where it would otherwise scroll.
    bool isDraggable() const { return isDraggable_; }
    void setDraggable(bool isDraggable) { isDraggable_ = isDraggable; }
    /// What it shows, in words.
    virtual QString spokenValue() const { return {}; }
    /// The interface that screen readers get. The caller owns it.
    virtual QAccessibleInterface* createAccessible();

protected:
    virtual void paint(QPainter& painter) = 0;
    /// What paint() covers whole, and so needs no ground under it.
    virtual QRect covered() const { return {}; }
    /// Has screen readers say its value now.
    /// `more` is spoken after it, where Qt has announcements.
    void announce(const QString& more = {});
    /// During paint(): the part that needs it.
    const QRegion& damage() const { return damage_; }
    void paintEvent(QPaintEvent* event) final;

private:
    QAccessible::Role role_;
    QRegion damage_;
    bool isDraggable_ = false;
};

/// While something lies over an area, nothing in it is painted or announced. Qt would paint a part
/// that has moved over whatever covers it.
void setCovered(QWidget& area, bool isCovered);

/// Whether the widget has the focus and got it by a key, so that a ring should show it.
bool hasKeyboardFocus(const QWidget* widget);

/// Tooltips guess at rich text; this one shows its text as it is.
void showPlainToolTip(const QPoint& position, const QString& text, QWidget* widget);

} // namespace nq
