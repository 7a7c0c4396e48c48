#include "app/pages/transport_bar.h"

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

TransportBar::TransportBar(CommandScope& commands)
    : commands_(commands), keys_(row({}, {}, 6)), scrubber_(new Scrubber), speed_(new SpeedControl),
      position_(new LiveLabel(tr("Position"))), status_(new LiveLabel(tr("Status"))),
      stop_(new Button(
          tr("Stop"), [this] { stopWork(); }, Button::Look::Quiet)),
      goOn_(new Button(
          tr("Go on"), [this] { measureOn(); }, Button::Look::Quiet)) {
    for (const auto& [command, icon] : {std::pair(Command::Replay, Icon::Replay),
                                        {Command::Back, Icon::Back},
                                        {Command::Play, Icon::Play},
                                        {Command::Forward, Icon::Forward}}) {
        auto* key = new Button(
            commands[command],
            command == Command::Play ? Button::Look::Primary : Button::Look::Outlined, icon);
        key->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        keys_->addWidget(key);
    }
    layOutByShape(this, [this, line = hairline(), keys = boxed(keys_)]() -> QLayout* {
        keys->setSizePolicy(shape().isNarrow() ? QSizePolicy::Expanding : QSizePolicy::Maximum,
                            QSizePolicy::Fixed);
        keys_->setSpacing(shape().isNarrow() ? 2 : 6);
        if (shape().isNarrow())
            return column({line, row({scrubber_, stop_, goOn_}, {6, 0, 6, 0}),
                           row({position_, status_}, {16, 0, 6, 2}),
                           row({keys, speed_}, {4, 0, 4, 6}, 2)},
                          {}, 0);
        if (shape().isPhone)
            return column({line, row({keys, scrubber_, column({position_, status_}, {}, 0), stop_,
                                      goOn_, speed_},
                                     {6, 3, 6, 3}, 6)},
                          {}, 0);
        return column({line, row({column({keys}, {0, 0, 0, 5}),
                                  column({row({scrubber_, position_, stop_, goOn_, speed_}, {}, 12),
                                          row({status_}, {10, 0, 0, 0})},
                                         {0, 12, 0, 0}, 0)},
                                 {12, 0, 8, 0}, 10)},
                      {}, 0);
    });
    followShape(this, [this] {
        status_->setSizePolicy(shape().isPhone && !shape().isUpright ? QSizePolicy::Ignored
                                                                     : QSizePolicy::Expanding,
                               QSizePolicy::Fixed);
    });
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    on(Command::Faster, [this] { speed_->nudge(+1); });
    on(Command::Slower, [this] { speed_->nudge(-1); });
    on(Command::Stop, [this] {
        if (!stop_->isHidden())
            stopWork();
    });
}

void TransportBar::showWork(bool underWay, bool resting) {
    stop_->setVisible(underWay);
    goOn_->setVisible(resting && !underWay);
}

} // namespace nq
