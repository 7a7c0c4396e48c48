#include "app/pages/compare/race_transport.h"

#include "app/base/numbers.h"
#include "app/widgets/shape.h"

namespace nq {

RaceTransport::RaceTransport(Race& race, CommandScope& commands)
    : TransportBar(commands), race_(race) {
    const auto step = [&race](Count ticks) {
        race.pause();
        race.advance(ticks);
    };
    on(Command::Play, [&race] { race.playing() ? race.pause() : race.play(); });
    on(Command::Back, [=] { step(-1); });
    on(Command::Forward, [=] { step(+1); });
    on(Command::End, [&race] { race.goToEnd(); });
    on(Command::Start, [&race] { race.setClock(0); });

    on(Command::Replay, [&race] {
        race.setClock(0);
        race.play();
    });
    connect(scrubber_, &Scrubber::dragged, &race, &Race::setClock);
    connect(speed_, &SpeedControl::speedChosen, &race, &Race::setSpeed);
    connect(&race, &Race::changed, this, &RaceTransport::showRace);
}

void RaceTransport::showRace() {
    commands_.setChecked(Command::Play, race_.playing());
    std::vector<Count> finishes;
    for (const Racer& racer : race_.racers()) {
        if (racer.finished())
            finishes.push_back(racer.step.tally.placements);
    }
    scrubber_->setRange(0, race_.lastTick(), !race_.measured());
    scrubber_->setValue(race_.clock());
    scrubber_->setTicks(finishes, {});
    speed_->display(race_.speed(), race_.speedScale(), tr("queens/s"));
    const QString form = race_.measured() ? tr("Queen %1 of %2") : tr("Queen %1 of at least %2");
    position_->reserve(form.arg(grouped(race_.lastTick()), grouped(race_.lastTick())));
    position_->setText(form.arg(grouped(race_.clock()), grouped(race_.lastTick())));
    const bool measuring = !race_.measured() && !race_.resting();
    status_->setText(
        race_.measured()
            ? (shape().isPhone ? QString() : tr("Click a board to open its step in Watch."))
        : measuring ? tr("Counting the steps… The end has not been found yet.")
                    : tr("Counting the steps is paused. The end has not been found yet."),
        Tone::Plain);
    showWork(measuring, race_.resting());
}

} // namespace nq
