#include "app/widgets/canvas.h"

#include "app/widgets/accessible.h"
#include "app/widgets/appearance.h"
#include "app/widgets/flat_style.h"

#include <QPaintEvent>
#include <QTextDocument>
#include <QToolTip>
#include <QVariant>
#include <Qt>

namespace nq {
namespace {

QAccessibleInterface* accessibleFor(const QString&, QObject* object) {
    auto* canvas = qobject_cast<Canvas*>(object);
    return canvas != nullptr ? canvas->createAccessible() : nullptr;
}

// updatesEnabled() cannot tell this, since a stack also turns its pages with updates off.
constexpr const char* coveredMark = "isCovered";

bool isUnderCover(const QWidget* widget) {
    return widget != nullptr &&
           (widget->property(coveredMark).toBool() || isUnderCover(widget->parentWidget()));
}

} // namespace

Canvas::Canvas(QAccessible::Role role, const QString& name) : role_(role) {
    QAccessible::installFactory(accessibleFor);
    setAccessibleName(name);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

QAccessibleInterface* Canvas::createAccessible() {
    return new AccessibleCanvas(this);
}

void Canvas::paintEvent(QPaintEvent* event) {
    damage_ = event->region();
    QPainter painter(this);
    for (const QRect& ground : damage_ - covered())
        painter.fillRect(ground, theme().card);
    paint(painter);
    if (focusPolicy() != Qt::ClickFocus && hasKeyboardFocus(this))
        paintFocusRing(painter, rect());
}

void Canvas::announce([[maybe_unused]] const QString& more) {
    // Under a presentation, which speaks for itself.
    if (isUnderCover(this))
        return;
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(this, (spokenValue() + u' ' + more).trimmed());
#else
    QAccessibleEvent event(this, QAccessible::NameChanged);
#endif
    QAccessible::updateAccessibility(&event);
}

void setCovered(QWidget& area, bool isCovered) {
    area.setUpdatesEnabled(!isCovered);
    area.setProperty(coveredMark, isCovered);
}

bool hasKeyboardFocus(const QWidget* widget) {
    return widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

void showPlainToolTip(const QPoint& position, const QString& text, QWidget* widget) {
    QToolTip::showText(position, Qt::convertFromPlainText(text, Qt::WhiteSpacePre), widget);
}

} // namespace nq
