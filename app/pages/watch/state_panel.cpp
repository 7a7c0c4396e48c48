#include "app/pages/watch/state_panel.h"

namespace nq {

StatePanel::StatePanel(Workspace& workspace)
    : Card(column({}, {1, 6, 1, 6}, 5)), workspace_(workspace), sets_(new SetsView),
      stack_(new CallStackView), counters_(new CountersView) {
    QLabel* stackName = paragraph(tr("Call stack"));
    stackName->setWordWrap(false);
    stackName->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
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
            [=, this] { stackColumn->setVisible(workspace_.trace().hasTree); });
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
