#include "app/pages/compare/race_page.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/algorithms/standings.h"
#include "app/base/numbers.h"
#include "app/pages/compare/compare_header.h"
#include "app/pages/compare/race.h"
#include "app/pages/problem_bar.h"
#include "app/pages/transport_bar.h"
#include "app/widgets/appearance.h"
#include "app/widgets/board_view.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"
#include "app/widgets/shape.h"

#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>

#include <utility>

namespace nq {
namespace {

/// The one transport of all the lanes of a race.
class RaceTransport : public TransportBar {
public:
    RaceTransport(Race& race, CommandScope& commands) : TransportBar(commands), race_(race) {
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

private:
    void stopWork() override { race_.rest(); }
    void measureOn() override { race_.measureOn(Until::Done); }

    void showRace() {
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
        const QString form = race_.measured() ? tr("Turn %1 of %2") : tr("Turn %1 of at least %2");
        position_->reserve(form.arg(grouped(race_.lastTick()), grouped(race_.lastTick())));
        position_->setText(form.arg(grouped(race_.clock()), grouped(race_.lastTick())));
        const bool measuring = !race_.measured() && !race_.resting();
        status_->setText(
            race_.measured()
                ? (shape().isPhone ? QString() : tr("Choose a board to open its step in Watch."))
            : measuring ? tr("Counting the steps… The end has not been found yet.")
                        : tr("Counting the steps is paused. The end has not been found yet."),
            Tone::Plain);
        showWork(measuring, race_.resting());
    }

    Race& race_;
};

} // namespace

/// One strategy in a race: its name and what it does above its board, and its counts below.
class LaneCard : public Card {
public:
    explicit LaneCard(const QString& name)
        : Card(column({}, {6, 8, 6, 8}, 2)), summary_(paragraph({})), board_(new BoardView(name)),
          placed_(new LiveLabel(tr("%1: placed").arg(name), Qt::AlignHCenter)),
          checked_(new LiveLabel(tr("%1: checked").arg(name), Qt::AlignHCenter)),
          result_(new LiveLabel(tr("%1: result").arg(name), Qt::AlignHCenter)) {
        QLabel* title = heading(name);
        title->setAlignment(Qt::AlignHCenter);
        summary_->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        QVBoxLayout* parts = column(
            {Stretch(), title, summary_, board_, placed_, checked_, result_, Stretch()}, {}, 2);
        parts->setStretchFactor(board_, 1000);
        layout()->addWidget(boxed(parts));
    }

    BoardView& board() const { return *board_; }

    void display(const Standings::Lane& lane) {
        summary_->setText(lane.board.coordinates.choose(algorithmOf(lane.strategy).summary));
        board_->setScene(lane.board);
        placed_->setText(lane.placed);
        checked_->setText(lane.checked, Tone::Plain);
        const bool fits = fontMetrics().horizontalAdvance(lane.result) <= result_->width();
        result_->setText(fits || !shape().isPhone ? lane.result : lane.result.section(", ", 0, 0),
                         lane.tone);
    }

    /// All lanes are given one width, so that their boards line up.
    void fitTo(int width) {
        setMaximumWidth(width);
        layout()->setContentsMargins(shape().isPhone ? QMargins(2, 2, 2, 2) : QMargins(6, 8, 6, 8));
        summary_->setVisible(!shape().isPhone);
        checked_->setVisible(!shape().isPhone || width > em(this, 11));
        board_->setMinimumHeight(shape().isCompact ? em(this, 6) : 0);
        board_->setMaximumHeight(std::max(0, width - em(this, 1.6)));
        summary_->setFixedHeight(fontMetrics().lineSpacing() * (width > em(this, 15) ? 2 : 3));
    }

private:
    QLabel* summary_;
    BoardView* board_;
    LiveLabel* placed_;
    LiveLabel* checked_;
    LiveLabel* result_;
};

RacePage::RacePage(WindowState& state, PageStack& pages)
    : Page(state, pages), startBanner_(new StartBanner(commands)),
      outcome_(new LiveLabel(tr("Outcome"), Qt::AlignHCenter)) {
    QHBoxLayout* entries = row({plainLabel(tr("In the race"))}, {4, 0, 0, 0});
    auto* entered = new QMenu;
    for (const Algorithm& algorithm : algorithms())
        lanes_.push_back(buildLane(algorithm.strategy));
    track_ = scrolling(boxed(new QGridLayout));
    track_->widget()->layout()->setContentsMargins({});
    track_->viewport()->setBackgroundRole(QPalette::AlternateBase);
    track_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    track_->viewport()->installEventFilter(this);
    for (const LaneView& lane : lanes_) {
        entries->addWidget(new Button(lane.entered, Button::Look::Switch));
        entered->addAction(lane.entered);
        lane.card->setParent(track_->widget());
    }
    entries->addStretch(1);
    outcome_->setWraps();
    auto* outcome = new Card(column({outcome_}, {14, 6, 14, 6}));
    outcome->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setLayout(column(
        {backdrop(column(
             {shownIf(&Shape::isRoomy, entries), startBanner_, track_,
              row({outcome, shownIf(&Shape::isCompact, new Button(tr("In the race"), entered))})})),
         new RaceTransport(race_, commands)},
        {}, 0));
    header = compareHeader(PageKind::Race, commands, state, pages);

    connect(&state, &WindowState::comparedChanged, this, [this] { setUp(); });
    connect(&state, &WindowState::coordinatesChanged, this, [this] { setUp(); });
    connect(&commands, &CommandScope::activeChanged, this, [this](bool isActive) {
        setUp();
        race_.setSuspended(!isActive);
    });
    connect(&race_, &Race::changed, this, &RacePage::showLanes);
    connect(&race_, &Race::changed, this, &Page::changed);
    setUp();
}

RacePage::LaneView RacePage::buildLane(Strategy strategy) {
    const QString name = ProblemWording::name(strategy);
    const LaneView lane{strategy, new QAction(name, this), new LaneCard(name)};
    lane.entered->setCheckable(true);
    lane.entered->setChecked(algorithmOf(strategy).usuallyRaces);
    connect(lane.entered, &QAction::triggered, this, [this, strategy] { setUp(strategy); });
    connect(&lane.card->board(), &BoardView::chosen, this, [this, strategy] {
        for (const Racer& racer : race_.racers()) {
            if (racer.strategy() == strategy)
                pages_.watch(racer.trace->problem, racer.step.number());
        }
    });
    return lane;
}

Place RacePage::place() const {
    Place place = usualPlace(PageKind::Race);
    place.problem = state_.compared();
    place.step = waitingClock_.value_or(race_.dueClock());
    for (const Problem& entrant : entrants_)
        place.racers.push_back(entrant.strategy);
    return place;
}

void RacePage::goTo(const Place& place) {
    for (const LaneView& lane : lanes_)
        lane.entered->setChecked(place.racers.empty()
                                     ? algorithmOf(lane.strategy).usuallyRaces
                                     : std::ranges::count(place.racers, lane.strategy) > 0);
    state_.compare(place.problem);
    pause();
    if (waitingClock_)
        waitingClock_ = place.step;
    else
        race_.setClock(place.step);
}

/// A race that has not started is meant as a whole.
Slide RacePage::newSlide() const {
    const Place now = place();
    return {now, now.step == 0 ? race_.lastTick() : now.step};
}

Page::FrameMaker RacePage::frameMaker(const Slide& slide) const {
    return [slide, clock = race_.clock(), racers = race_.racers()](const std::stop_token&) {
        return SlideFrame::ofRace(slide, clock, racers);
    };
}

bool RacePage::goOn(const Slide* slide, Direction direction) {
    if (slide == nullptr)
        return false;
    const bool forward = direction == Direction::Forward;
    const std::vector<Count> ticks = slide->ticks();
    const auto next = forward ? std::ranges::upper_bound(ticks, race_.dueClock())
                              : std::ranges::lower_bound(ticks, race_.dueClock());
    if (forward ? next == ticks.end() || (race_.measured() && race_.clock() == race_.lastTick())
                : next == ticks.begin())
        return false;
    pause();
    race_.setClock(forward ? *next : next[-1]);
    return true;
}

std::vector<Problem> RacePage::entrants() {
    Problem problem = state_.compared();
    problem.mistake = {};
    std::vector<Problem> problems;
    for (const LaneView& lane : lanes_) {
        problem.strategy = lane.strategy;
        const QString whyNot = ProblemWording::whyInfeasible(problem);
        lane.entered->setEnabled(whyNot.isEmpty());
        lane.entered->setToolTip(
            whyNot.isEmpty() ? state_.coordinates().choose(algorithmOf(lane.strategy).summary)
                             : whyNot);
        if (whyNot.isEmpty() && lane.entered->isChecked())
            problems.push_back(problem);
    }
    return problems;
}

void RacePage::setUp(std::optional<Strategy> withdrawn) {
    for (const LaneView& lane : lanes_) {
        if (entrants().size() < 2 && lane.strategy != withdrawn &&
            algorithmOf(lane.strategy).usuallyRaces)
            lane.entered->setChecked(true);
    }
    if (const std::tuple wanted(entrants(), state_.coordinates());
        std::tie(entrants_, coordinates_) != wanted) {
        std::tie(entrants_, coordinates_) = wanted;
        waitingClock_ = 0;
    }
    if (!commands.isActive())
        return;
    startBanner_->display(state_.compared());
    for (const LaneView& lane : lanes_)
        lane.card->setVisible(lane.entered->isEnabled() && lane.entered->isChecked());
    if (const std::optional<Count> clock = std::exchange(waitingClock_, std::nullopt)) {
        std::vector<SharedTrace> runs(entrants_.size());
        std::ranges::transform(entrants_, runs.begin(), [this](const Problem& problem) {
            return ComputedTrace::of(problem, {.coordinates = coordinates_});
        });
        race_.setUp(runs);
        race_.setClock(*clock);
    }
    arrangeLanes();
    showLanes();
}

bool RacePage::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        arrangeLanes();
    return false;
}

/// The lanes stand in one row, or in an upright window in as many as make the boards largest.
void RacePage::arrangeLanes() {
    constexpr int gap = 8;
    std::vector<LaneCard*> cards;
    for (const LaneView& lane : lanes_) {
        if (!lane.card->isHidden())
            cards.push_back(lane.card);
    }
    const int count = std::max(1, static_cast<int>(cards.size()));
    const int fitting = std::max(1, (track_->viewport()->width() + gap) / (em(this, 8.5) + gap));
    const int columns = std::min({count, shape().isCompact ? fitting : count,
                                  shape().isUpright ? (count > 4 ? 3 : 2) : count});
    auto* grid = static_cast<QGridLayout*>(track_->widget()->layout());
    grid->setSpacing(gap);
    for (int place = 0; LaneCard * card : cards) {
        grid->removeWidget(card);
        grid->addWidget(card, place / columns, place % columns);
        // A layout gives its spare pixels to some lanes only, which can make their squares larger.
        card->fitTo(std::max(0, (track_->viewport()->width() + gap) / columns - gap));
        ++place;
    }
}

void RacePage::showLanes() {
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
