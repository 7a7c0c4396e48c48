#include "app/pages/compare/race_tab.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/pages/compare/race_table.h"
#include "app/pages/compare/race_transport.h"
#include "app/pages/start_banner.h"
#include "app/widgets/board_view.h"
#include "app/widgets/layout.h"

#include <Qt>

#include <utility>

namespace nq {

RaceTab::RaceTab(const Timeline& watched, Commands& commands)
    : watched_(watched), startBanner_(new StartBanner(commands)) {
    QHBoxLayout* entries = row({plainLabel(tr("In the race"))}, {4, 0, 0, 0});
    QHBoxLayout* boards = row({});
    for (const Algorithm& algorithm : algorithms()) {
        const LaneView& lane = lanes_[algorithm.strategy] = buildLane(algorithm.strategy);
        entries->addWidget(new Button(lane.entered, Button::Look::Switch));
        boards->addWidget(lane.card, 1);
    }
    entries->addStretch(1);
    entries->addWidget(startBanner_, 4);
    auto* results = new Card(column({new RaceTable(race_)}, {14, 6, 14, 8}));
    results->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(column(
        {backdrop(column({entries, boards, results})), new RaceTransport(race_, commands)}, {}, 0));
    connect(&watched, &Timeline::runStarted, this, [this] { setUp(); });
    commands.focusOn(Screen::Race, this);
    connect(&race_, &Race::changed, this, &RaceTab::showLanes);
}

RaceTab::LaneView RaceTab::buildLane(Strategy strategy) {
    const QString name = algorithmOf(strategy).name;
    LaneView lane{new QAction(name, this), nullptr, new LiveLabel(name, Qt::AlignHCenter),
                  new BoardView(name)};
    lane.card = new Card(column(
        {row({Stretch(), heading(name), Stretch()}), lane.board, lane.state}, {6, 10, 6, 8}, 2));
    lane.entered->setCheckable(true);
    lane.entered->setChecked(applies({.strategy = strategy}, Feature::Tree));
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

void RaceTab::enter(const std::vector<Strategy>& strategies) {
    for (const auto& [strategy, lane] : lanes_)
        lane.entered->setChecked(std::ranges::count(strategies, strategy) > 0);
    setUp();
}

void RaceTab::showEvent(QShowEvent*) {
    setUp();
    race_.setSuspended(false);
}

std::vector<Strategy> RaceTab::entrants() {
    Problem problem = watched_.problem();
    problem.mistake = {};
    std::vector<Strategy> strategies;
    for (const auto& [strategy, lane] : lanes_) {
        problem.strategy = strategy;
        QAction* entered = lane.entered;
        const QString whyNot = ProblemWording::whyInfeasible(problem);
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
    for (const auto& [substitute, lane] : lanes_) {
        if (strategies.size() < 2 && substitute != withdrawn) {
            lane.entered->setChecked(true);
            strategies = entrants();
        }
    }
    const Problem& problem = watched_.problem();
    startBanner_->display(problem);
    for (const auto& [strategy, lane] : lanes_)
        lane.card->setVisible(lane.entered->isEnabled() && lane.entered->isChecked());
    const std::tuple wanted(problem, watched_.trace()->coordinates, strategies);
    if (std::exchange(setUpFor_, wanted) != wanted)
        race_.setUp(problem, watched_.trace()->coordinates, strategies);
    evenOutLanes();
    showLanes();
}

/// A layout gives its spare pixels to some lanes only, which can make their squares larger.
void RaceTab::evenOutLanes() {
    constexpr int gap = 8;
    const int count = std::max(1, static_cast<int>(race_.lanes().size()));
    for (const auto& [strategy, lane] : lanes_)
        lane.card->setMaximumWidth((width() - gap) / count - gap);
}

void RaceTab::showLanes() {
    for (const Race::Lane& racer : race_.lanes()) {
        const LaneView& lane = lanes_.at(racer.problem().strategy);
        const QString placed = grouped(racer.step.tally.placements);
        lane.board->setScene(racer.timeline.trace()->moment(racer.step, {}).board);
        if (racer.gaveUp())
            lane.state->setText(tr("Gave up at placement %1").arg(placed), Tone::Bad);
        else if (racer.finished())
            lane.state->setText(tr("Finished at placement %1").arg(placed), Tone::Good);
        else
            lane.state->setText(tr("%1 found").arg(Wording::solutions(racer.step.tally.solutions)),
                                Tone::Plain);
    }
}

} // namespace nq
