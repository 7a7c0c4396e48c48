#include "app/widgets/scrubber.h"

#include "app/base/numbers.h"
#include "app/paint/sprites.h"
#include "app/widgets/accessible.h"
#include "app/widgets/appearance.h"
#include "app/widgets/shape.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <Qt>

#include <algorithm>
#include <cmath>
#include <utility>

namespace nq {
namespace {

constexpr double knobRadius = 9;
constexpr double roomForDots = 22;

class AccessibleScrubber : public AccessibleCanvas, public QAccessibleValueInterface {
public:
    explicit AccessibleScrubber(Scrubber* scrubber)
        : AccessibleCanvas(scrubber), scrubber_(scrubber) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : AccessibleCanvas::interface_cast(type);
    }
    QVariant currentValue() const override { return static_cast<double>(scrubber_->value()); }
    QVariant minimumValue() const override { return static_cast<double>(scrubber_->first()); }
    QVariant maximumValue() const override { return static_cast<double>(scrubber_->last()); }
    QVariant minimumStepSize() const override { return 1.0; }
    void setCurrentValue(const QVariant& value) override {
        emit scrubber_->dragged(std::llround(
            qBound(minimumValue().toDouble(), value.toDouble(), maximumValue().toDouble())));
    }

private:
    Scrubber* scrubber_;
};

} // namespace

Scrubber::Scrubber() : Canvas(QAccessible::Slider, tr("Timeline")) {
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setMinimumWidth(120);
    setDraggable(true);
}

void Scrubber::setRange(Count first, Count last, bool growing) {
    first_ = first;
    last_ = last;
    growing_ = growing;
    update();
}

void Scrubber::setValue(Count value) {
    const QRectF moved(QPointF(xOf(std::exchange(value_, value)), 0),
                       QPointF(xOf(value), height()));
    update(moved.normalized().adjusted(-knobRadius - 2, 0, knobRadius + 2, 0).toAlignedRect());
    if (hasFocus()) {
        QAccessibleValueChangeEvent changed(this, static_cast<double>(value));
        QAccessible::updateAccessibility(&changed);
    }
}

void Scrubber::setTicks(const std::vector<Count>& solutions, const std::vector<Count>& slides,
                        Tone toneOfSolutions) {
    solutionsTone_ = toneOfSolutions;
    solutions_ = solutions;
    slides_ = slides;
    update();
}

void Scrubber::setFaults(std::optional<Count> step, const std::map<Count, Count>& wrongSolutions) {
    wrongSolutions_.clear();
    for (const auto& [number, at] : wrongSolutions) {
        if (wrongSolutions_.empty() || at - wrongSolutions_.back() > (last_ - first_) / 400)
            wrongSolutions_.push_back(at);
    }
    fault_ = step;
    update();
}

QRectF Scrubber::track() const {
    const double inset = knobRadius + 2;
    return {inset, height() / 2.0 - 3, width() - 2 * inset - (growing_ ? roomForDots : 0), 6};
}

double Scrubber::xOf(Count value) const {
    const double share = static_cast<double>(value - first_) /
                         static_cast<double>(std::max<Count>(1, last_ - first_));
    return track().left() + std::min(1.0, share) * track().width();
}

Count Scrubber::valueAt(double x) const {
    const double share = std::max(0.0, (x - track().left()) / track().width());
    return share >= 1 ? last_ : first_ + std::llround(share * static_cast<double>(last_ - first_));
}

QString Scrubber::spokenValue() const {
    return tr("%1 of %2").arg(grouped(value_), grouped(last_));
}

QAccessibleInterface* Scrubber::createAccessible() {
    return new AccessibleScrubber(this);
}

QSize Scrubber::sizeHint() const {
    // It takes what room is left, so that the step's number beside it stays whole.
    return shape().target({minimumWidth(), std::max(28, em(this, 1.7))});
}

void Scrubber::paint(QPainter& painter) {
    const Theme& colors = theme();
    const QRectF line = track();
    // Crowded marks would be a solid bar, so they are thinner and paler.
    const bool crowded = static_cast<double>(solutions_.size()) > line.width() / 5;
    const QColor tick = mixed(colors.card, colors.color(solutionsTone_), crowded ? .55 : 1);
    const QRect damaged = damage().boundingRect().adjusted(-3, 0, 3, 0);
    for (const Count step : solutions_) {
        if (const double x = std::round(xOf(step)); x >= damaged.left() && x <= damaged.right())
            painter.fillRect(QRectF(x - 1, line.top() - 9, crowded ? 1 : 3, 6), tick);
    }
    // These cross the track, so that they differ in more than colour.
    for (const Count step : wrongSolutions_)
        painter.fillRect(QRectF(std::round(xOf(step)) - 1, line.top() - 9, 3, 21), colors.bad);
    fillRounded(painter, line, 3, colors.border);
    const QPointF knob(xOf(value_), line.center().y());
    fillRounded(painter, {line.topLeft(), QPointF(knob.x(), line.bottom())}, 3, colors.accent);
    for (int dot = 1; growing_ && dot <= 3; ++dot)
        fillRounded(painter, {line.right() + dot * 8 - 1, line.top() + 1, 4, 4}, 2, colors.faint);

    painter.setRenderHint(QPainter::Antialiasing);

    for (const Count step : slides_)
        fillPolygon(painter,
                    QPolygonF({{0, 0}, {5, 7}, {-5, 7}}).translated(xOf(step), line.bottom() + 3),
                    colors.marked);
    if (fault_)
        stamp(painter, {xOf(*fault_) - 18, line.top() - 25, 36, 36}, Glyph::Cross, colors.bad);
    painter.setPen(QPen(colors.accent, 2.5));
    painter.setBrush(colors.card);
    painter.drawEllipse(knob, knobRadius - 1, knobRadius - 1);
}

void Scrubber::mousePressEvent(QMouseEvent* event) {
    // A click just beside a mark means the mark, which may be a millionth of a pixel wide.
    const QPointF at = event->position();
    const bool besideTrack = std::abs(at.y() - track().center().y()) > 5;
    if (fault_ && at.y() < track().top() && std::abs(xOf(*fault_) - at.x()) <= 6) {
        emit dragged(*fault_);
        return;
    }
    for (const Count mark : at.y() < track().top() ? solutions_ : slides_) {
        if (besideTrack && std::abs(xOf(mark) - at.x()) <= 3) {
            emit dragged(mark);
            return;
        }
    }
    emit dragged(valueAt(at.x()));
}

void Scrubber::mouseMoveEvent(QMouseEvent* event) {
    emit dragged(valueAt(event->position().x()));
}

void Scrubber::keyPressEvent(QKeyEvent* event) {
    const Count stride = std::max<Count>(1, (last_ - first_) / 100);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        emit dragged(
            std::clamp(value_ + (event->key() == Qt::Key_Up ? stride : -stride), first_, last_));
    else
        event->ignore();
}

} // namespace nq
