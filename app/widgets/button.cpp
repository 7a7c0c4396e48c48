#include "app/widgets/button.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/flat_style.h"

#include <QAction>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>

namespace nq {

Button::Button(QAction* action, Look look, Icon icon) : look_(look), icon_(icon) {
    setDefaultAction(action);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setPopupMode(QToolButton::InstantPopup);
}

Button::Button(const QString& text, const std::function<void()>& pressed, Look look)
    : Button(new QAction(text), look) {
    defaultAction()->setParent(this);
    connect(defaultAction(), &QAction::triggered, this, pressed);
}

QSize Button::sizeHint() const {
    const int height = em(this, look_ == Look::Quiet ? 1.5 : controlLines);
    if (icon_ != Icon::None)
        return {em(this, look_ == Look::Primary ? 2.7 : 2.1), em(this, 2)};
    // The room is that of bold text, so that choosing a button moves nothing.
    const bool turnsBold = look_ == Look::Tab || look_ == Look::Segment || look_ == Look::Primary;
    const int width = QFontMetrics(turnsBold ? bold(font()) : font()).horizontalAdvance(text());
    return {width + em(this, look_ == Look::Quiet || look_ == Look::Tab ? .9 : 1.5), height};
}

void Button::paintEvent(QPaintEvent*) {
    const Theme& colors = theme();
    const bool lit = isEnabled() && (underMouse() || isDown());
    const bool filled =
        isEnabled() &&
        (look_ == Look::Primary || (isChecked() && look_ != Look::Tab && look_ != Look::Quiet));
    QColor ink =
        look_ == Look::Tab || (look_ == Look::Quiet && isCheckable()) ? colors.muted : colors.text;
    if (isChecked() || (look_ == Look::Quiet && !isCheckable()))
        ink = colors.accent;
    ink = filled ? colors.onTone : isEnabled() ? ink : colors.faint;

    QPainter painter(this);
    if (filled)
        fillRounded(painter, rect(), controlRadius,
                    mixed(colors.accent, colors.text, lit ? .15 : 0));
    else if (look_ == Look::Outlined || look_ == Look::Primary)
        fillRounded(painter, rect(), controlRadius, lit ? colors.well : colors.card,
                    QPen(colors.border, 1));
    else if (look_ == Look::Quiet && isChecked() && isEnabled())
        fillRounded(painter, rect(), controlRadius, faded(colors.accent, lit ? .16 : .1));
    else if (lit)
        fillRounded(painter, rect().adjusted(1, 1, -1, -1), controlRadius,
                    faded(colors.faint, .18));
    if (look_ == Look::Tab && isChecked())
        painter.fillRect(QRect(em(this, .4), height() - 2, width() - em(this, .8), 2), ink);
    if (hasFocus() && filled)
        fillRounded(painter, rect().adjusted(2, 2, -2, -2), controlRadius - 2, Qt::transparent,
                    QPen(ink, 1.5));
    else if (hasFocus())
        paintFocusRing(painter, rect());

    if (icon_ != Icon::None)
        return paintIcon(painter, ink);
    const bool isBold =
        look_ == Look::Primary || (isChecked() && (look_ == Look::Tab || look_ == Look::Segment));
    painter.setFont(isBold ? bold(font()) : font());
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignCenter, text());
}

/// Each is drawn pointing right, in a box from -1 to 1, and mirrored if need be.
void Button::paintIcon(QPainter& painter, const QColor& color) const {
    const bool pointsLeft = icon_ == Icon::Start || icon_ == Icon::Back ||
                            icon_ == Icon::PlayBackwards || icon_ == Icon::PreviousSolution;
    const double size = height() * .2;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(pointsLeft ? -size : size, size);
    painter.setPen(QPen(color, .28, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    const auto chevron = [&](double x) {
        painter.drawPolyline(QPolygonF({{x - .4, -.8}, {x + .4, 0}, {x - .4, .8}}));
    };
    switch (icon_) {
    case Icon::Back:
    case Icon::Forward: return chevron(0);
    case Icon::Start:
    case Icon::End: painter.drawLine(QLineF(.7, -.8, .7, .8)); return chevron(-.35);
    case Icon::PreviousSolution:
    case Icon::NextSolution:
        chevron(-.9);
        painter.setPen(Qt::NoPen);
        painter.setBrush(isEnabled() ? theme().good : color);
        return painter.drawPolygon(QPolygonF({{-.1, 0}, {.7, -.8}, {1.5, 0}, {.7, .8}}));
    default:
        painter.setBrush(color);
        if (!isChecked())
            return painter.drawPolygon(QPolygonF({{-.55, -.8}, {.85, 0}, {-.55, .8}}));
        painter.drawRect(QRectF(-.6, -.75, .25, 1.5));
        painter.drawRect(QRectF(.35, -.75, .25, 1.5));
    }
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QToolButton::keyPressEvent(event);
    else if (defaultAction()->menu() != nullptr)
        showMenu();
    else
        click();
}

ButtonRow::ButtonRow(const QList<QAction*>& actions, Button::Look look) : look_(look) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(look == Button::Look::Segment ? 0 : 3);
    for (QAction* action : actions)
        layout->addWidget(new Button(action, look));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

void ButtonRow::paintEvent(QPaintEvent*) {
    if (look_ != Button::Look::Segment)
        return;
    QPainter painter(this);
    fillRounded(painter, rect(), controlRadius, theme().card, QPen(theme().border, 1));
}

} // namespace nq
