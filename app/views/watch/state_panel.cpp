#include "app/views/watch/state_panel.h"

#include "app/paint/sprites.h"
#include "app/playback/wording.h"

namespace nq {

CountersView::CountersView() : Canvas(QAccessible::StaticText, tr("Counters")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void CountersView::display(const Moment& moment, const Timeline& timeline) {
    const Tally tally = moment.tally();
    const Problem& problem = moment.problem();
    QString solutions = grouped(tally.solutions);
    if (const std::optional<Count> total = timeline.totalSolutions();
        total && problem.mode == Mode::All)
        solutions = tr("%1 of %2").arg(solutions, grouped(*total));
    counters_ = {
        {{tr("Tries"), grouped(tally.tries)},
         {tr("Placements"), grouped(tally.placements)},
         {tr("Backtracks"), grouped(moment.backtracks())},
         {problem.mistake == Mistake::None ? tr("Solutions") : tr("Boards accepted"), solutions}}};
    if (!applies(problem, Feature::Tree)) {
        counters_[0] = {tr("Moves"), grouped(tally.placements)};
        counters_[1] = {tr("Attacking pairs"), grouped(moment.step().conflicts)};
        counters_[2] = {tr("Restarts"), grouped(moment.step().restarts)};
    }
    update();
}

QString CountersView::spokenValue() const {
    QStringList parts;
    for (const auto& [name, value] : counters_)
        parts << name + u' ' + value;
    return parts.join(tr("; "));
}

void CountersView::paint(QPainter& painter) {
    // The last column holds two numbers.
    const double column = width() / 4.45;
    double left = 0;
    for (const auto& [name, value] : counters_) {
        const double room = (&name == &counters_.back().first ? width() - left : column) - 6;
        stampText(painter, {left, 0, room, em(this) + 0.0}, name, scaled(font(), .88),
                  theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
        painter.setFont(fitted(font(), value, room));
        painter.setPen(theme().text);
        painter.drawText(QRectF(left, em(this), room, height() - em(this)), Qt::AlignVCenter,
                         value);
        left += std::round(column);
    }
}

StatePanel::StatePanel(Workspace& workspace)
    : Card(column({}, {1, 6, 1, 6}, 5)), workspace_(workspace), sets_(new SetsView),
      stack_(new CallStackView), counters_(new CountersView) {
    auto* stackName = new LiveLabel(tr("Call stack"));
    stackName->setText(tr("Call stack"), Tone::Plain);
    stackName->reserve(tr("Call stack"));
    QWidget* stackColumn =
        boxed(column({row({stackName, Stretch()}, {3, 0, 0, 0}), stack_}, {}, 0));
    stackColumn->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    layout()->addWidget(boxed(row({sets_, stackColumn}, {12, 0, 2, 0}, 4)));
    layout()->addWidget(hairline());
    layout()->addWidget(boxed(row({counters_}, {12, 0, 6, 0})));
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    connect(&workspace.player, &Player::moved, this, &StatePanel::showMoment);
    connect(&workspace.prediction, &Prediction::changed, this, &StatePanel::showMoment);
    connect(&workspace.timeline, &Timeline::extentChanged, this, &StatePanel::showMoment);
    connect(&workspace.timeline, &Timeline::runStarted, this,
            [=, this] { stackColumn->setVisible(applies(workspace_.problem(), Feature::Tree)); });
    connect(stack_, &CallStackView::choiceChanged, this, &StatePanel::showMoment);
    showMoment();
}

void StatePanel::showMoment() {
    const Moment& moment = workspace_.player.moment();
    sets_->display(moment, workspace_.prediction.active());
    stack_->display(moment);
    counters_->display(moment, workspace_.timeline);
    emit queenChosen(stack_->chosenQueen());
}

} // namespace nq
