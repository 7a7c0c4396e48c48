#include "app/views/compare/race_tab.h"

#include "app/playback/wording.h"
#include "app/study/saved_run.h"
#include "app/views/compare/race_table.h"
#include "app/views/compare/race_transport.h"
#include "app/views/kit/banner.h"
#include "app/views/kit/board_view.h"
#include "app/views/kit/layout.h"

namespace nq {

RaceTab::RaceTab(const Timeline& watched, Commands& commands)
    : watched_(watched), startBanner_(new StartBanner(commands)) {
    QHBoxLayout* entries = row({plainLabel(tr("In the race"))}, {4, 0, 0, 0});
    QHBoxLayout* boards = row({});
    for (const Strategy strategy : allStrategies) {
        lanes_.push_back(buildLane(strategy));
        entries->addWidget(new Button(lanes_.back().entered, Button::Look::Quiet));
        boards->addWidget(lanes_.back().card, 1);
    }
    entries->addStretch(1);
    entries->addWidget(startBanner_, 4);
    auto* results = new Card(column({new RaceTable(race_)}, {14, 6, 14, 8}));
    results->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(column(
        {backdrop(column({entries, boards, results})), new RaceTransport(race_, commands)}, {}, 0));
    connect(&watched, &Timeline::runStarted, this, [this] { setUp(); });
    connect(&race_, &Race::changed, this, &RaceTab::showLanes);
}

RaceTab::LaneView RaceTab::buildLane(Strategy strategy) {
    const QString name = Wording::name(strategy);
    LaneView lane{new QAction(name, this), nullptr, new LiveLabel(name, Qt::AlignHCenter),
                  new BoardView(name)};
    lane.card = new Card(column(
        {row({Stretch(), heading(name), Stretch()}), lane.board, lane.state}, {6, 10, 6, 8}, 2));
    lane.entered->setCheckable(true);
    lane.entered->setChecked(strategy != Strategy::MinConflicts);
    connect(lane.entered, &QAction::triggered, this, [this, strategy] { setUp(strategy); });
    connect(lane.board, &BoardView::chosen, this, [this, strategy] {
        for (const Race::Lane& racer : race_.lanes()) {
            // Watching changes the problem, so the arguments must not refer to the lane.
            if (racer.problem().strategy == strategy)
                return emit watchRequested(Problem(racer.problem()), racer.step.number());
        }
    });
    return lane;
}

void RaceTab::showEvent(QShowEvent*) {
    setUp();
    race_.setSuspended(false);
}

std::vector<Strategy> RaceTab::entrants() {
    Problem problem = watched_.problem();
    problem.mistake = Mistake::None;
    std::vector<Strategy> strategies;
    for (const Strategy strategy : allStrategies) {
        problem.strategy = strategy;
        QAction* entered = lanes_[static_cast<int>(strategy)].entered;
        const QString whyNot = whyInfeasible(problem);
        entered->setEnabled(whyNot.isEmpty());
        entered->setToolTip(whyNot);
        if (entered->isEnabled() && entered->isChecked())
            strategies.push_back(strategy);
    }
    return strategies;
}

void RaceTab::setUp(std::optional<Strategy> withdrawn) {
    if (!isVisible())
        return;
    std::vector<Strategy> strategies = entrants();
    for (const Strategy substitute : allStrategies) {
        if (strategies.size() < 2 && substitute != withdrawn) {
            lanes_[static_cast<int>(substitute)].entered->setChecked(true);
            strategies = entrants();
        }
    }
    const Problem& problem = watched_.problem();
    startBanner_->display(problem);
    for (const LaneView& lane : lanes_)
        lane.card->setVisible(lane.entered->isEnabled() && lane.entered->isChecked());
    if (std::exchange(setUpFor_, std::pair(problem, strategies)) != std::pair(problem, strategies))
        race_.setUp(problem, strategies);
    evenOutLanes();
    showLanes();
}

/// A layout gives its spare pixels to some lanes only, which can make their squares larger.
void RaceTab::evenOutLanes() {
    constexpr int gap = 8;
    const int count = std::max(1, static_cast<int>(race_.lanes().size()));
    for (const LaneView& lane : lanes_)
        lane.card->setMaximumWidth((width() - gap) / count - gap);
}

void RaceTab::showLanes() {
    for (const Race::Lane& racer : race_.lanes()) {
        const LaneView& lane = lanes_[static_cast<int>(racer.problem().strategy)];
        const QString placed = grouped(racer.step.tally.placements);
        lane.board->setScene(BoardScene::of(Moment(racer.timeline.rules(), racer.step)));
        if (racer.gaveUp())
            lane.state->setText(tr("Gave up at %1").arg(placed), Tone::Bad);
        else if (racer.finished())
            lane.state->setText(tr("Finished at %1").arg(placed), Tone::Good);
        else
            lane.state->setText(tr("%1 found").arg(Wording::solutions(racer.step.tally.solutions)),
                                Tone::Plain);
    }
}

} // namespace nq
