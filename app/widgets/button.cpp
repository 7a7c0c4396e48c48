#include "app/widgets/button.h"

#include "app/base/tr.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/flat_style.h"
#include "app/widgets/shape.h"

#include <QAction>
#include <QActionGroup>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPaintEvent>

namespace nq {

Button::Button(QAction* action, Look look, Icon icon) : look_(look), icon_(icon) {
    setDefaultAction(action);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Button::Button(const QString& text, const std::function<void()>& pressed, Look look)
    : Button(new QAction(text), look) {
    defaultAction()->setParent(this);
    connect(defaultAction(), &QAction::triggered, this, pressed);
}

Button::Button(const QString& text, QMenu* options, Icon icon)
    : Button(new QAction(text), Look::Outlined, icon) {
    defaultAction()->setParent(this);
    options->setParent(this, options->windowFlags());
    options->setToolTipsVisible(true);
    setMenu(options);
    // Not for every button: a screen reader cannot press one that has this mode and no menu.
    setPopupMode(QToolButton::InstantPopup);
}

/// A screen reader toggles the button itself, and Qt would then check the action without doing it.
void Button::checkStateSet() {
    if (isChecked() == defaultAction()->isChecked())
        return;
    defaultAction()->trigger();
    setChecked(defaultAction()->isChecked());
}

/// QToolButton would run a nested event loop for the menu, which a browser cannot do.
void Button::openMenu() {
    menu()->popup(mapToGlobal(rect().bottomLeft()));
}

void Button::mousePressEvent(QMouseEvent* event) {
    opensMenu() ? openMenu() : QToolButton::mousePressEvent(event);
}

QString Button::words() const {
    if (icon_ == Icon::Play)
        return isChecked() ? tr("Pause") : tr("Play");
    return icon_ == Icon::None || (icon_ == Icon::Replay && !shape().isPhone) ? text() : QString();
}

QSize Button::sizeHint() const {
    const int height = em(this, look_ == Look::Quiet                          ? 1.5
                                : icon_ == Icon::None || icon_ == Icon::Split ? controlLines
                                                                              : 2.1);
    if (words().isEmpty())
        return shape().target({em(this, icon_ == Icon::Split ? 2.2 : 2.6), height});
    // The room is that of bold text, so that choosing a button moves nothing.
    const bool turnsBold = look_ == Look::Tab || look_ == Look::Segment || look_ == Look::Primary;
    const int width = QFontMetrics(turnsBold ? bold(font()) : font())
                          .horizontalAdvance(icon_ == Icon::Play ? tr("Pause") : words());
    const double padding = look_ == Look::Switch ? 2.9
                           : look_ == Look::Quiet || look_ == Look::Tab || look_ == Look::Chip
                               ? .9
                               : 1.5;
    return shape().target(
        {width + em(this, padding + (icon_ != Icon::None || opensMenu() ? 1 : 0)), height});
}

QSize Button::minimumSizeHint() const {
    // On a phone, Play makes do with its icon, and other buttons with less room around their words.
    if (shape().isPhone && !opensMenu() && look_ != Look::Switch)
        return shape().target(
            {icon_ != Icon::None ? 0 : QFontMetrics(bold(font())).horizontalAdvance(words()) + 6,
             0});
    return opensMenu()
               ? shape().target({std::min(sizeHint().width(), em(this, 2.4)), sizeHint().height()})
               : sizeHint();
}

void Button::paintSwitch(QPainter& painter) const {
    const Theme& colors = theme();
    const double size = em(this, 1);
    const QRectF track(em(this, .3), std::round((height() - size) / 2), 1.8 * size, size);
    const QColor ink = !isEnabled() ? colors.border : isChecked() ? colors.accent : colors.muted;
    fillRounded(painter, track, size / 2, isChecked() ? ink : colors.card, QPen(ink, 1.5));
    const QRectF knob(isChecked() ? track.right() - size : track.left(), track.top(), size, size);
    fillRounded(painter, knob.adjusted(3, 3, -3, -3), size / 2 - 3,
                isChecked() ? colors.card : ink);
    painter.setPen(isEnabled() ? colors.text : colors.faint);
    painter.drawText(rect().adjusted(em(this, 2.5), 0, 0, 0), Qt::AlignVCenter, text());
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void Button::setTone(Tone tone) {
    tone_ = tone;
    update();
}

void Button::paintChip(QPainter& painter) const {
    fillRounded(painter, rect(), controlRadius, theme().tint(tone_),
                isChecked() || underMouse() ? QPen(theme().color(tone_), 2) : QPen(Qt::NoPen));
    painter.setPen(theme().color(tone_));
    painter.drawText(rect(), Qt::AlignCenter, text());
    if (hasFocus())
        paintFocusRing(painter, rect());
}

void Button::paintEvent(QPaintEvent*) {
    const Theme& colors = theme();
    const bool lit = isEnabled() && (underMouse() || isDown());
    const bool filled =
        isEnabled() &&
        (look_ == Look::Primary || (isChecked() && look_ != Look::Tab && look_ != Look::Quiet));
    QColor ink = look_ == Look::Tab ? colors.muted : colors.text;
    if (isChecked() || (look_ == Look::Quiet && !isCheckable()))
        ink = colors.accent;
    ink = filled ? colors.onTone : isEnabled() ? ink : colors.faint;

    QPainter painter(this);
    if (look_ == Look::Switch)
        return paintSwitch(painter);
    if (look_ == Look::Chip)
        return paintChip(painter);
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

    if (words().isEmpty() || (icon_ == Icon::Play && width() < sizeHint().width()))
        return paintIcon(painter, QRectF(rect()).center(), ink);
    const bool isBold =
        look_ == Look::Primary || (isChecked() && (look_ == Look::Tab || look_ == Look::Segment));
    painter.setFont(isBold ? bold(font()) : font());
    painter.setPen(ink);
    const QRect room =
        rect().adjusted(icon_ != Icon::None ? em(this, 1.2) : 0, 0, opensMenu() ? -em(this) : 0, 0);
    painter.drawText(room, Qt::AlignCenter,
                     opensMenu()
                         ? fontMetrics().elidedText(words(), Qt::ElideRight, room.width() - 8)
                         : words());
    if (icon_ != Icon::None || opensMenu())
        paintIcon(painter,
                  QPointF(opensMenu() ? width() - em(this, .9) : em(this, 1.1), height() / 2.0),
                  ink);
}

/// Each is drawn in a box from -1 to 1.
void Button::paintIcon(QPainter& painter, const QPointF& centre, const QColor& color) const {
    const double size = em(this) * .38;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(icon_ == Icon::Back ? -size : size, size);
    painter.setPen(QPen(color, .26, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    switch (icon_) {
    case Icon::None: return painter.drawPolyline(QPolygonF({{-.55, -.25}, {0, .3}, {.55, -.25}}));
    case Icon::Back:
    case Icon::Forward: return painter.drawPolyline(QPolygonF({{-.4, -.8}, {.4, 0}, {-.4, .8}}));
    case Icon::Replay:
        painter.drawArc(QRectF(-.8, -.8, 1.6, 1.6), 150 * 16, -300 * 16);
        return painter.drawPolyline(QPolygonF({{-.85, -.95}, {-.75, -.35}, {-.15, -.35}}));
    case Icon::Split:
        painter.drawRect(QRectF(-1.1, -.9, 2.2, 1.8));
        return painter.drawLine(QLineF(-1.1, 0, 1.1, 0));
    case Icon::Menu:
        return painter.drawLines(
            {QLineF(-1.1, -.8, 1.1, -.8), QLineF(-1.1, 0, 1.1, 0), QLineF(-1.1, .8, 1.1, .8)});
    case Icon::Play:
        painter.setBrush(color);
        if (!isChecked())
            return painter.drawPolygon(QPolygonF({{-.55, -.7}, {.7, 0}, {-.55, .7}}));
        painter.drawRect(QRectF(-.55, -.7, .25, 1.4));
        painter.drawRect(QRectF(.3, -.7, .25, 1.4));
    }
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QToolButton::keyPressEvent(event);
    else if (opensMenu())
        openMenu();
    else
        click();
}

QList<QAction*> exclusiveActions(QObject* owner, const QStringList& names,
                                 const std::function<void(int)>& chosen) {
    auto* group = new QActionGroup(owner);
    for (int place = 0; place < names.size(); ++place) {
        QAction* action = group->addAction(names[place]);
        action->setCheckable(true);
        action->setChecked(place == 0);
        if (chosen)
            QObject::connect(action, &QAction::triggered, owner, [=] { chosen(place); });
    }
    return group->actions();
}

ButtonRow::ButtonRow(const QList<QAction*>& actions, Button::Look look) : look_(look) {
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(look == Button::Look::Segment ? 0 : 3);
    for (QAction* action : actions)
        layout->addWidget(new Button(action, look));
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void ButtonRow::paintEvent(QPaintEvent*) {
    if (look_ != Button::Look::Segment)
        return;
    QPainter painter(this);
    fillRounded(painter, rect(), controlRadius, theme().card, QPen(theme().border, 1));
}

} // namespace nq
