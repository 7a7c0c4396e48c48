#include "app/widgets/live_label.h"

#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QHelpEvent>
#include <QPainter>

#include <utility>

namespace nq {

LiveLabel::LiveLabel(const QString& name, Qt::Alignment alignment)
    : Canvas(QAccessible::StaticText, name), alignment_(alignment) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFont(unshaped(QFont()));
}

void LiveLabel::setText(const QString& text, std::optional<Tone> tone) {
    if (text == text_ && tone == tone_)
        return;
    text_ = text;
    tone_ = tone;
    update();
    if (hasHeightForWidth())
        updateGeometry();
}

void LiveLabel::setWraps() {
    wraps_ = true;
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Minimum);
}

bool LiveLabel::hasHeightForWidth() const {
    return wraps_ && shape().isCompact;
}

int LiveLabel::heightForWidth(int width) const {
    return fontMetrics().boundingRect(0, 0, width, 0, Qt::TextWordWrap, text_).height() +
           em(this, .2);
}

void LiveLabel::reserve(const QString& widest) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    if (std::exchange(widest_, widest).size() != widest.size())
        updateGeometry();
}

QSize LiveLabel::sizeHint() const {
    return {fontMetrics().horizontalAdvance(widest_) + em(this, .4), em(this, 1.2)};
}

void LiveLabel::paint(QPainter& painter) {
    if (tint_)
        painter.fillRect(rect(), theme().tint(*tint_));
    painter.setPen(tone_ ? theme().color(*tone_) : theme().text);
    if (hasHeightForWidth())
        return painter.drawText(
            rect(), static_cast<int>(alignment_ | Qt::AlignVCenter) | Qt::TextWordWrap, text_);
    // A notice may quote a path with a line break in it.
    writeLine(painter, rect(), alignment_,
              elided(font(), QString(text_).replace(u'\n', u' '), width()));
}

bool LiveLabel::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip || fontMetrics().horizontalAdvance(text_) <= width())
        return Canvas::event(event);
    showPlainToolTip(static_cast<QHelpEvent*>(event)->globalPos(), text_, this);
    return true;
}

Banner::Banner(const QString& name, Tone tone, QLayout* buttons)
    : Card(row({}, {10, 3, 4, 3}), tone), label_(new LiveLabel(name)) {
    label_->setTinted(tone);
    auto* parts = static_cast<QBoxLayout*>(layout());
    parts->addWidget(label_);
    parts->addLayout(buttons);
    stackedIf(&Shape::isNarrow, parts);
    followShape(this, [parts] { parts->setSpacing(shape().isNarrow() ? 0 : 8); });
    label_->setWraps();
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

} // namespace nq
