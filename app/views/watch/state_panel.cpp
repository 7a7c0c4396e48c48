#include "app/views/watch/state_panel.h"

#include "app/paint/sprites.h"
#include "app/playback/wording.h"
#include "app/views/kit/live_label.h"

namespace nq {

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
