#include "app/pages/compare/race_tab.h"

#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/pages/compare/lane_card.h"
#include "app/pages/compare/race_transport.h"
#include "app/pages/start_banner.h"

#include <utility>

namespace nq {

RaceTab::RaceTab(const Workspace& workspace, Commands& commands)
    : workspace_(workspace), startBanner_(new StartBanner(commands)),
      outcome_(new LiveLabel(tr("Outcome"), Qt::AlignHCenter)) {
    QHBoxLayout* entries = row({plainLabel(tr("In the race"))}, {4, 0, 0, 0});
    QHBoxLayout* boards = row({});
    for (const Algorithm& algorithm : algorithms())
        lanes_.push_back(buildLane(algorithm.strategy));
    lanes_.push_back(buildLane({}));
    for (const LaneView& lane : lanes_) {
        auto* entered = new Button(lane.entered, Button::Look::Switch);
        entries->addWidget(entered);
        boards->addWidget(lane.card, 1);
        connect(lane.entered, &QAction::visibleChanged, entered,
                [=] { entered->setVisible(lane.entered->isVisible()); });
    }
    lanes_.back().entered->setVisible(false);
    entries->addStretch(1);
    auto* outcome = new Card(column({outcome_}, {14, 6, 14, 6}));
    outcome->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setLayout(column({backdrop(column({entries, startBanner_, boards, outcome})),
                      new RaceTransport(race_, commands)},
                     {}, 0));
    connect(&workspace, &Workspace::comparedChanged, this, [this] { setUp(); });
    commands.focusOn(Screen::Race, this);
    connect(&race_, &Race::changed, this, &RaceTab::showLanes);
}

RaceTab::LaneView RaceTab::buildLane(std::optional<Strategy> strategy) {
    const QString name = Standings::nameOf(strategy);
    const LaneView lane{strategy, new QAction(name, this), new LaneCard(name)};
    lane.entered->setCheckable(true);
    lane.entered->setChecked(strategy && algorithmOf(*strategy).usuallyRaces);
    connect(lane.entered, &QAction::triggered, this, [this, strategy] { setUp(strategy); });
    connect(&lane.card->board(), &BoardView::chosen, this, [this, strategy] {
        for (const Racer& racer : race_.racers()) {
            if (strategy && racer.strategy() == strategy)
                emit watchRequested(racer.trace->problem, racer.step.number());
        }
    });
    return lane;
}

void RaceTab::enter(const std::vector<Strategy>& strategies) {
    for (const LaneView& lane : lanes_)
        lane.entered->setChecked(std::ranges::count(strategies, lane.strategy) > 0);
    setUp();
}

void RaceTab::offer(const ProgramCost& program) {
    program_ = program;
    lanes_.back().entered->setVisible(!program.rows.empty());
    setUp();
}

void RaceTab::enterProgram() {
    lanes_.back().entered->setChecked(true);
    setUp();
}

void RaceTab::showEvent(QShowEvent*) {
    setUp();
    race_.setSuspended(false);
}

std::vector<Problem> RaceTab::entrants() {
    Problem problem = workspace_.compared();
    problem.mistake = {};
    std::vector<Problem> problems;
    for (const LaneView& lane : lanes_) {
        if (!lane.strategy) {
            lane.entered->setEnabled(program_.searchFor(problem) != nullptr);
            lane.entered->setToolTip(
                tr("It can race in its own mode, at each n whose whole search was recorded."));
            continue;
        }
        problem.strategy = *lane.strategy;
        const QString whyNot = ProblemWording::whyInfeasible(problem);
        lane.entered->setEnabled(whyNot.isEmpty());
        const QString summary =
            workspace_.codeOptions().coordinates.choose(algorithmOf(*lane.strategy).summary);
        lane.entered->setToolTip(whyNot.isEmpty() ? summary : whyNot);
        if (lane.entered->isEnabled() && lane.entered->isChecked())
            problems.push_back(problem);
    }
    return problems;
}

void RaceTab::setUp(std::optional<Strategy> withdrawn) {
    if (!isVisible())
        return;
    for (const LaneView& lane : lanes_) {
        if (entrants().size() < 2 && lane.strategy && lane.strategy != withdrawn &&
            algorithmOf(*lane.strategy).usuallyRaces)
            lane.entered->setChecked(true);
    }
    const std::vector<Problem> ours = entrants();
    const Coordinates coordinates = workspace_.codeOptions().coordinates;
    const SharedTrace theirs =
        lanes_.back().entered->isChecked() ? program_.searchFor(workspace_.compared()) : nullptr;
    startBanner_->display(workspace_.compared());
    for (const LaneView& lane : lanes_)
        lane.card->setVisible(lane.entered->isEnabled() && lane.entered->isChecked());
    if (const std::tuple wanted(ours, coordinates, theirs);
        std::exchange(setUpFor_, wanted) != wanted) {
        std::vector<SharedTrace> runs(ours.size());
        std::ranges::transform(ours, runs.begin(), [&](const Problem& problem) {
            return ComputedTrace::of(problem, {.coordinates = coordinates});
        });
        if (theirs)
            runs.push_back(theirs);
        race_.setUp(runs);
    }
    evenOutLanes();
    showLanes();
}

/// A layout gives its spare pixels to some lanes only, which can make their squares larger.
void RaceTab::evenOutLanes() {
    constexpr int gap = 8;
    const int count = std::max(1, static_cast<int>(race_.lanes().size()));
    for (const LaneView& lane : lanes_)
        lane.card->fitTo(std::max(0, (width() - gap) / count - gap));
}

void RaceTab::showLanes() {
    if (race_.lanes().empty())
        return;
    const auto [lanes, outcome] = Standings::of(race_.racers());
    for (const Standings::Lane& lane : lanes)
        std::ranges::find(lanes_, lane.strategy, &LaneView::strategy)->card->display(lane);
    if (outcome.text.isEmpty())
        outcome_->setText(
            tr("All place their queens at the same pace, so the one that needs the fewest wins."),
            Tone::Plain);
    else
        outcome_->setText(tr("%1 %2.").arg(outcome.text, outcome.reason));
}

} // namespace nq
