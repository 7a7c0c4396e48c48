#include "app/views/kit/canvas.h"

#include "app/views/kit/flat_style.h"

#include <QAccessibleWidget>
#include <QHelpEvent>
#include <QTextDocument>
#include <QToolTip>

namespace nq {
namespace {

class AccessibleCanvas : public QAccessibleWidget {
public:
    explicit AccessibleCanvas(Canvas* canvas) : QAccessibleWidget(canvas, canvas->role()) {}

    QString text(QAccessible::Text kind) const override {
        const QString value = static_cast<Canvas*>(widget())->spokenValue();
        if (kind == QAccessible::Value)
            return value;
        // Screen readers speak the name of static text, and nothing else.
        if (kind == QAccessible::Name && role() == QAccessible::StaticText && !value.isEmpty())
            return value;
        return QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface* accessibleFor(const QString&, QObject* object) {
    auto* canvas = qobject_cast<Canvas*>(object);
    return canvas != nullptr ? canvas->createAccessible() : nullptr;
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

void Canvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    paint(painter);
    if (hasKeyboardFocus(this))
        paintFocusRing(painter, rect());
}

bool hasKeyboardFocus(const QWidget* widget) {
    return widget->hasFocus() && widget->window()->testAttribute(Qt::WA_KeyboardFocusChange);
}

LiveLabel::LiveLabel(const QString& name, Qt::Alignment alignment)
    : Canvas(QAccessible::StaticText, name), alignment_(alignment | Qt::AlignVCenter) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void LiveLabel::setText(const QString& text, std::optional<Tone> tone) {
    if (text == text_ && tone == tone_)
        return;
    text_ = text;
    tone_ = tone;
    update();
}

void LiveLabel::reserve(const QString& widest) {
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    if (std::exchange(widest_, widest).size() != widest.size())
        updateGeometry();
}

QSize LiveLabel::sizeHint() const {
    return {fontMetrics().horizontalAdvance(widest_) + em(this, .4), em(this, 1.5)};
}

void LiveLabel::paint(QPainter& painter) {
    if (tint_)
        painter.fillRect(rect(), theme().tint(*tint_));
    painter.setPen(tone_ ? theme().color(*tone_) : theme().text);
    painter.drawText(rect(), alignment_.toInt() | Qt::TextSingleLine,
                     fontMetrics().elidedText(text_, Qt::ElideRight, width()));
}

bool LiveLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text_) <= width())
        return Canvas::event(event);
    showPlainToolTip(static_cast<QHelpEvent*>(event)->globalPos(), text_, this);
    return true;
}

void showPlainToolTip(const QPoint& position, const QString& text, QWidget* widget) {
    QToolTip::showText(position, Qt::convertFromPlainText(text, Qt::WhiteSpacePre), widget);
}

} // namespace nq
