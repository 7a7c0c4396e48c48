#include "app/pages/watch/watch_page.h"

#include "app/pages/watch/board_panel.h"
#include "app/pages/watch/panels.h"
#include "app/pages/watch/strategy_bar.h"
#include "app/pages/watch/watch_transport.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/shape.h"

namespace nq {

namespace {

Problem worthComparing(const Problem& watched) {
    Problem problem{.n = watched.n, .mode = watched.mode, .seed = watched.seed};
    if (applies(watched, Feature::Seed))
        problem.variant = watched.variant;
    // On smaller boards the strategies hardly differ.
    if (watched.startsEmpty() && watched.n < 6)
        return problem.startingFrom({8, {}, {}});
    return problem.startingFrom(watched.start());
}

} // namespace

WatchPage::WatchPage(WindowState& state, PageStack& pages)
    : Page(state, pages), board_(new BoardPanel(workspace_, commands)),
      panels_(new Panels(workspace_, commands, board_->board())) {
    board_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    panels_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* tabs = new ButtonRow(commands[{Command::NoPanel}] +
                                   commands.choices<Panel>().first(Names<Panel>::list.size()),
                               Button::Look::Tab);
    tabs_ = shownIf(&Shape::isCompact, tabs);
    ground_ = backdrop(row({board_, tabs_, panels_}));
    below_ = new Card(row({}, {10, 2, 8, 2}));
    below_->setParent(ground_);
    setLayout(column({ground_, new WatchTransport(workspace_, commands, state.lecture)}, {}, 0));
    layOutByShape(ground_, [this] { return buildLayout(); });
    followShape(ground_, [this] { shareRoom(); });
    setFocusProxy(board_);
    header = buildHeader();
    followWindow();

    connect(&workspace_, &Workspace::shownChanged, this, &Page::changed);
    connect(&workspace_.timeline, &Timeline::extentChanged, this, &Page::changed);
    connect(&workspace_.timeline, &Timeline::traceChanged, this, &Page::changed);
    connect(&workspace_.player, &Player::stateChanged, this, &Page::changed);
    // Queued, so that the command has been carried out.
    for (const QAction* action :
         commands.choices<Panel>() +
             commands[{Command::Split, Command::ShowCalls, Command::UniqueOnly, Command::Nodes,
                       Command::Bars, Command::ShowAhead}])
        connect(action, &QAction::toggled, this, &Page::changed, Qt::QueuedConnection);
}

QWidget* WatchPage::buildHeader() {
    using enum Command;
    // They make way for the seed, where neither applies.
    auto* switches = new ButtonRow(commands[{ByLine, Predict}], Button::Look::Switch);
    connect(&workspace_.timeline, &Timeline::runStarted, switches,
            [=, this] { switches->setVisible(workspace_.trace().hasTree); });
    auto* panels = new Button(
        tr("Show the code"), [this] { commands[Panel::Code]->trigger(); }, Button::Look::Quiet);
    return boxed(
        row({Stretch(), new StrategyBar(workspace_, commands), Stretch(),
             shownIf(&Shape::isRoomy, row({shownWith(commands[NoPanel], panels), switches}))}));
}

void WatchPage::followWindow() {
    workspace_.player.setSpeed(state_.speed);
    connect(&workspace_.player, &Player::stateChanged, this,
            [this] { state_.speed = workspace_.player.chosenSpeed(); });
    connect(&workspace_.timeline, &Timeline::runStarted, this,
            [this] { state_.compare(worthComparing(workspace_.problem())); });
    state_.followCoordinates(this, [this](const Coordinates& coordinates) {
        CodeOptions codeOptions = workspace_.codeOptions();
        codeOptions.coordinates = coordinates;
        workspace_.setCodeOptions(codeOptions);
    });
    // A presentation covers the status line, and a compact window has no room for notices there.
    connect(&workspace_, &Workspace::noticed, this, [this](const QString& notice) {
        if (state_.isPresenting() || shape().isCompact)
            state_.tell(notice);
    });
    connect(&state_, &WindowState::presentingChanged, panels_, &Panels::setCovered);
}

/// In a compact window the sentence lies next to the buttons, and one of the tabs is the board's.
QLayout* WatchPage::buildLayout() {
    board_->lendSentence(shape().isCompact ? below_->layout() : nullptr);
    below_->setVisible(shape().isCompact);
    if (shape().isUpright)
        return column({tabs_, board_, panels_, below_}, {4, 0, 4, 4}, 4);
    if (shape().isCompact)
        return row({board_, column({tabs_, panels_, below_}, {}, 4)}, {4, 4, 4, 4}, 4);
    return row({board_, panels_, tabs_, below_}, {8, 8, 8, 8});
}

void WatchPage::shareRoom() {
    auto* parts = static_cast<QBoxLayout*>(ground_->layout());
    if (shape().isUpright) {
        parts->setStretch(1, shape().isPhone ? 42 : 55);
        parts->setStretch(2, shape().isPhone ? 58 : 45);
        return;
    }
    // The board gets the width that its height can use, as long as a listing still fits beside it.
    const int forBoard = shape().isCompact
                             ? std::min(height() - em(this, 3), width() - em(this, 22))
                             : std::min(height() + em(this, 4.2),
                                        width() - std::min(em(this, 36), width() * 46 / 100));
    parts->setStretch(0, forBoard);
    parts->setStretch(1, std::max(1, width() - forBoard - 24));
}

Place WatchPage::place() const {
    Place place{.problem = workspace_.problem(),
                .codeOptions = workspace_.codeOptions(),
                .predicts = workspace_.prediction.active(),
                .breakpoints = workspace_.player.allBreakpoints(),
                .showsCalls = commands[Command::ShowCalls]->isChecked(),
                .listsUniqueOnly = commands[Command::UniqueOnly]->isChecked()};
    workspace_.describe(place);
    panels_->describe(place);
    return place;
}

void WatchPage::goTo(const Place& place) {
    pause();
    workspace_.setCodeOptions(place.codeOptions);
    workspace_.setProblem(place.problem);
    panels_->goTo(place);
    commands[Command::ShowCalls]->setChecked(place.showsCalls);
    commands[Command::UniqueOnly]->setChecked(place.listsUniqueOnly);
    workspace_.player.setBreakpoints(place.breakpoints);
    workspace_.player.setByLine(place.byLine);
    workspace_.player.goToLine({place.step, place.line});
    commands[Command::Predict]->setChecked(place.predicts);
    workspace_.prediction.setEnabled(place.predicts);
}

bool WatchPage::showNotice(const QString& notice) {
    workspace_.tell(notice);
    return true;
}

/// A slide looks the same on any screen.
Slide WatchPage::newSlide() const {
    Slide slide = Slide::of(place());
    slide.place->splitsIfRoom = false;
    return slide;
}

/// A range ends on a step's event, and so must not take in one that is still to come.
Count WatchPage::lastStepShown() const {
    return workspace_.player.wantedStep() - (workspace_.player.moment().happened() ? 0 : 1);
}

void WatchPage::prepareExport(ExportRequest& request) const {
    request.trace = workspace_.timeline.trace();
    request.from = workspace_.player.moment().step.number();
    if (workspace_.timeline.complete())
        request.count = workspace_.timeline.lastStep();
}

bool WatchPage::isSettled() const {
    return workspace_.player.searchProgress() ||
           (workspace_.player.idle() && !workspace_.prediction.busy());
}

bool WatchPage::goOn(const Slide* slide, Direction direction) {
    Prediction& prediction = workspace_.prediction;
    return (prediction.active() &&
            (direction == Direction::Forward ? prediction.reveal() : prediction.takeBack())) ||
           (slide != nullptr && workspace_.stepWithin(*slide, direction));
}

void WatchPage::goToEndOf(const Slide& slide) {
    goTo(slide.end());
    workspace_.prediction.beginRoundAt(slide.place->step);
}

} // namespace nq
