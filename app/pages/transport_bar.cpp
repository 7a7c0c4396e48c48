#include "app/pages/transport_bar.h"

#include "app/widgets/layout.h"

namespace nq {

TransportBar::TransportBar(Commands& commands, Screens screens,
                           const QList<std::pair<Command, Icon>>& buttons)
    : commands_(commands), scrubber_(new Scrubber), speed_(new SpeedControl),
      position_(new LiveLabel(tr("Position"))),
      status_(new LiveLabel(tr("Status"), Qt::AlignRight)), screens_(screens),
      stop_(new Button(
          tr("Stop"), [this] { stopWork(); }, Button::Look::Quiet)),
      goOn_(new Button(commands[Command::MeasureOn], Button::Look::Quiet)) {
    QHBoxLayout* keys = row({}, {}, 4);
    for (const auto& [command, icon] : buttons) {
        if (command == Command::PreviousSolution)
            keys->addSpacing(8);
        keys->addWidget(new Button(
            commands[command],
            command == Command::Play ? Button::Look::Primary : Button::Look::Outlined, icon));
    }
    setLayout(column({hairline(), row({keys, scrubber_, speed_}, {12, 6, 8, 0}, 12),
                      row({position_, status_, stop_, goOn_}, {14, 0, 12, 2})},
                     {}, 1));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    on(Command::Faster, [this] { speed_->nudge(+1); });
    on(Command::Slower, [this] { speed_->nudge(-1); });
    on(Command::Stop, [this] {
        // In a presentation, the same key leaves.
        if (commands_.screen() != Screen::Presentation && !stop_->isHidden())
            stopWork();
    });
}

void TransportBar::showWork(bool underWay, bool resting) {
    stop_->setVisible(underWay);
    goOn_->setVisible(resting && !underWay);
    if (isInCharge())
        commands_.require(Command::MeasureOn, resting, tr("Measuring is not resting."));
}

} // namespace nq
