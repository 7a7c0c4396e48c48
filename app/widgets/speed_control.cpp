#include "app/widgets/speed_control.h"

#include "app/base/numbers.h"
#include "app/widgets/button.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QMenu>
#include <QSignalBlocker>

namespace nq {
namespace {

constexpr int sliderNotches = 1000;

} // namespace

SpeedControl::SpeedControl()
    : slider_(new QSlider(Qt::Horizontal)), value_(new LiveLabel(tr("Speed"))) {
    slider_->setAccessibleName(tr("Speed"));
    slider_->setToolTip(tr("Speed (+ and −)"));
    slider_->setRange(0, sliderNotches);
    slider_->setSingleStep(sliderNotches / 20);
    slider_->setFocusPolicy(Qt::TabFocus);
    slider_->setFixedWidth(100);

    QLabel* name = paragraph(tr("Speed"));
    name->setWordWrap(false);
    auto* speeds = new QMenu;
    connect(speeds, &QMenu::aboutToShow, this, [=, this] {
        speeds->clear();
        for (const double speed :
             {1.0, 2.0, 5.0, 15.0, SpeedScale::watchable, 300.0, scale_.fastest})
            speeds->addAction(roughly(speed) + u' ' + unit_, this,
                              [=, this] { emit speedChosen(speed); });
    });
    chooser_ = new Button({}, speeds);
    chooser_->setAccessibleName(tr("Speed"));
    setLayout(row({shownIf(&Shape::isRoomy, row({name, slider_, value_})),
                   shownIf(&Shape::isCompact, chooser_)}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(slider_, &QSlider::valueChanged, this, [this](int notch) {
        emit speedChosen(scale_.speedAt(static_cast<double>(notch) / sliderNotches));
    });
}

void SpeedControl::display(double speed, const SpeedScale& scale, const QString& unit) {
    scale_ = scale;
    unit_ = unit;
    chooser_->defaultAction()->setText(speed < 1000 ? tr("%1/s").arg(roughly(speed)) : tr("Fast"));
    value_->reserve(roughly(scale.fastest < 1e6 ? 8800 : 880e6) + u' ' + unit);
    const QSignalBlocker quiet(slider_);
    if (!slider_->isSliderDown())
        slider_->setValue(qRound(scale.positionOf(speed) * sliderNotches));
    value_->setText(roughly(speed) + u' ' + unit);
}

void SpeedControl::nudge(int direction) {
    slider_->setValue(slider_->value() + direction * slider_->singleStep());
}

} // namespace nq
