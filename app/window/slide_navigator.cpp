#include "app/window/slide_navigator.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/dialogs.h"

#include <QKeySequence>

#include <utility>

namespace nq {

SlideNavigator::SlideNavigator(QWidget& window, Workspace& workspace, Commands& commands,
                               const SlidePages& pages)
    : window_(window), workspace_(workspace), lecture_(workspace.lecture), commands_(commands),
      pages_(pages) {
    connectMoving();
    connectDetours();
    connect(&lecture_, &Lecture::changed, this, &SlideNavigator::showAvailability);
    connect(&lecture_, &Lecture::placeChanged, this, &SlideNavigator::showAvailability);
    connect(&commands, &Commands::screenChanged, this, &SlideNavigator::showAvailability);
    showAvailability();
}

void SlideNavigator::connectMoving() {
    commands_.on(Command::NextSlide, this, [this] { turn(Direction::Forward); });
    commands_.on(Command::PreviousSlide, this, [this] { turn(Direction::Backward); });
    commands_.on(Command::GoToSlide, this, [this] {
        Dialogs::askForCount(&window_, tr("Go to slide"),
                             tr("Slide, from 1 to %1:").arg(lecture_.size()), lecture_.size(),
                             [this](Count number) { visit(static_cast<int>(number) - 1); });
    });
    for (const auto& [command, way] : {std::pair(Command::GoOn, 1), {Command::GoBack, -1}}) {
        commands_.on(command, this, [this, presses = way] {
            presses_ += presses;
            goOn();
        });
    }
    // Queued, so that whatever follows the player has done so first.
    const auto goOnLater = [this] {
        if (presses_ != 0)
            QTimer::singleShot(0, this, &SlideNavigator::goOn);
    };
    for (const Player* each : {&workspace_.player, &pages_.yourCode.workspace().player})
        connect(each, &Player::moved, this, goOnLater);
    connect(&pages_.yourCode.judge(), &BackgroundJudge::changed, this, goOnLater);
    connect(&workspace_.prediction, &Prediction::changed, this, goOnLater);
    connect(&pages_.race.race(), &Race::changed, this, goOnLater);
    commands_.on(Command::BesideNothing, this, [this] { setBeside({}); });
    commands_.on(Command::BesideCode, this, [this] { setBeside({.panel = Panel::Code}); });
    commands_.on(Command::BesideTree, this, [this] { setBeside({.panel = Panel::Tree}); });
}

void SlideNavigator::connectDetours() {
    // Queued, so that what the screen passes on its way to a place is no detour.
    const auto watch = [this](const auto* sender, auto signal) {
        connect(sender, signal, this, [this] {
            if (commands_.presenting() || place_)
                QMetaObject::invokeMethod(this, &SlideNavigator::watchForDetour,
                                          Qt::QueuedConnection);
        });
    };
    watch(&workspace_.player, &Player::moved);
    watch(&pages_.yourCode.workspace().player, &Player::moved);
    watch(&pages_.race.race(), &Race::changed);
    watch(&pages_.puzzles.puzzle(), &Puzzle::changed);
    watch(&workspace_, &Workspace::comparedChanged);
    watch(&commands_, &Commands::screenChanged);
    commands_.on(Command::EndDetour, this, &SlideNavigator::endDetour);
}

Player& SlideNavigator::player() const {
    return commands_.screen() == Screen::YourCode ? pages_.yourCode.workspace().player
                                                  : workspace_.player;
}

Slide SlideNavigator::onScreen() const {
    Slide slide{.problem = workspace_.problem(), .codeOptions = workspace_.codeOptions()};
    switch (commands_.screen()) {
    case Screen::Race:
        slide.kind = SlideKind::Race;
        slide.problem = workspace_.compared();
        slide.first = slide.last = pages_.race.race().clock();
        for (const Racer& racer : pages_.race.race().racers()) {
            if (const std::optional<Strategy> strategy = racer.strategy())
                slide.racers.push_back(*strategy);
        }
        break;
    case Screen::Growth:
        slide.kind = SlideKind::Growth;
        slide.problem = workspace_.compared();
        break;
    case Screen::YourCode:
    case Screen::Output:
        slide = {.kind = SlideKind::Program,
                 .codeOptions = slide.codeOptions,
                 .byLine = true,
                 .program = pages_.yourCode.saved()};
        slide.first = slide.last = pages_.yourCode.workspace().player.wantedStep();
        break;
    case Screen::Puzzles:
        slide.kind = SlideKind::Puzzle;
        slide.problem = Problem().startingFrom(pages_.puzzles.puzzle().position());
        break;
    default:
        slide.first = slide.last = workspace_.player.wantedStep();
        slide.panel = pages_.panels.choice().first;
        if (commands_[Command::Split]->isChecked())
            slide.secondPanel = pages_.panels.choice().second;
        if (pages_.panels.notes().isVisible())
            slide.notesFrom = pages_.panels.notes().paragraph();
        if (commands_.presenting())
            std::tie(slide.panel, slide.secondPanel, slide.showsCalls, slide.notesFrom) =
                std::tie(beside_.panel, beside_.secondPanel, beside_.showsCalls, beside_.notesFrom);
        slide.tree = pages_.panels.tree().view();
        slide.byLine = workspace_.player.playhead().byLine();
        slide.predicts = workspace_.prediction.active();
    }
    return slide;
}

bool SlideNavigator::isOnSlide() const {
    const Slide* slide = lecture_.current();
    if (slide == nullptr || slide->kind == SlideKind::Text)
        return slide != nullptr && !isOnDetour_;
    const Slide shown = onScreen();
    return slide->hasSubjectOf(shown) ||
           (slide->kind == SlideKind::Puzzle && shown.kind == slide->kind &&
            slide->problem.start() == pages_.puzzles.puzzle().given());
}

void SlideNavigator::visit(int place, bool atItsEnd) {
    const Slide slide = lecture_.slides().at(place);
    lecture_.setPlace(place);
    setShowsAnswer(atItsEnd);
    if (slide.kind == SlideKind::Puzzle)
        pages_.puzzles.puzzle().setUp(slide.problem.start());
    show(slide, {atItsEnd ? slide.last : slide.first, {}});
    if (atItsEnd && slide.kind == SlideKind::Run)
        workspace_.prediction.beginRoundAt(slide.first);
}

void SlideNavigator::show(const Slide& slide, const Cursor& cursor) {

    player().pause();
    switch (slide.kind) {
    case SlideKind::Text: break;
    case SlideKind::Puzzle: commands_.setScreen(Screen::Puzzles); break;
    case SlideKind::Program:
        slide.program ? pages_.yourCode.replay(*slide.program, slide.name(), cursor.step)
                      : commands_.setScreen(Screen::YourCode);
        break;
    case SlideKind::Race:
    case SlideKind::Growth: showComparison(slide, cursor.step); break;
    case SlideKind::Run: showRun(slide, cursor); break;
    }
    place_.reset();
    isOnDetour_ = false;
    if (commands_.presenting()) {
        place_ = {onScreen(), cursor.line};
        place_->shown.first = slide.kind == SlideKind::Text ? place_->shown.first : cursor.step;
    }
    showAvailability();
    emit viewChanged();
}

void SlideNavigator::showComparison(const Slide& slide, Count tick) {
    workspace_.setCodeOptions(slide.codeOptions);
    workspace_.compare(slide.problem);
    commands_.setScreen(slide.kind == SlideKind::Race ? Screen::Race : Screen::Growth);
    if (slide.kind != SlideKind::Race)
        return;
    pages_.race.enter(slide.racers);
    pages_.race.race().pause();
    pages_.race.race().setClock(tick);
}

void SlideNavigator::showRun(const Slide& slide, const Cursor& cursor) {
    workspace_.setCodeOptions(slide.codeOptions);
    workspace_.setProblem(slide.problem);
    commands_.setScreen(Screen::Watch);
    if (slide.panel && slide.secondPanel)
        pages_.panels.choose({*slide.panel, *slide.secondPanel, true});
    else if (slide.panel)
        pages_.panels.showFirst(*slide.panel);
    pages_.panels.notes().scrollToParagraph(slide.notesFrom);
    pages_.panels.tree().setView(slide.tree);
    workspace_.player.setByLine(slide.byLine);
    workspace_.player.goToLine(cursor);
    commands_[Command::Predict]->setChecked(slide.predicts);
    workspace_.prediction.setEnabled(slide.predicts);
    setBeside(slide);
}

void SlideNavigator::watchForDetour() {
    if (!commands_.presenting()) {
        place_.reset();
        isOnDetour_ = false;
    }
    if (!commands_.presenting() || isOnDetour_)
        return;
    Place now{onScreen(), player().moment().line};
    if (now.shown.kind == SlideKind::Race)
        now.shown.first = pages_.race.race().dueClock();
    const Slide* slide = lecture_.current();
    // Solving a puzzle is part of it, and a slide's own steps are no detour.
    const bool keepsSubject =
        !place_ || now.shown.hasSubjectOf(place_->shown) ||
        (now.shown.kind == SlideKind::Puzzle && place_->shown.kind == SlideKind::Puzzle);
    if (keepsSubject && place_ && !isSettled())
        return;
    const bool hasSteps = slide != nullptr && slide->hasSubjectOf(now.shown) &&
                          slide->kind != SlideKind::Puzzle && slide->kind != SlideKind::Growth;
    if (place_ && !(keepsSubject && (!hasSteps || slide->holds(now.shown.first)))) {
        isOnDetour_ = true;
        showAvailability();
        emit viewChanged();
    } else {
        place_ = std::move(now);
    }
}

void SlideNavigator::endDetour() {
    const Place place = *place_;
    show(place.shown, {place.shown.first, place.line});
}

void SlideNavigator::setShowsAnswer(bool shows) {
    showsAnswer_ = shows;
    emit viewChanged();
}

void SlideNavigator::setBeside(const Slide& like) {
    beside_ = like;
    commands_[like.panel == Panel::Code   ? Command::BesideCode
              : like.panel == Panel::Tree ? Command::BesideTree
                                          : Command::BesideNothing]
        ->setChecked(true);
    emit viewChanged();
}

void SlideNavigator::turn(Direction direction) {
    const int place = lecture_.place() == none && direction == Direction::Backward
                          ? lecture_.size() - 1
                          : lecture_.place() + static_cast<int>(direction);
    if (place >= 0 && place < lecture_.size())
        visit(place);
    else
        workspace_.tell(direction == Direction::Forward ? tr("No slide comes after this one.")
                                                        : tr("No slide comes before this one."));
}

/// Each press starts where the last one ends, however fast they come.
void SlideNavigator::goOn() {
    while (presses_ != 0 && isSettled()) {
        const Direction direction = presses_ > 0 ? Direction::Forward : Direction::Backward;
        presses_ -= static_cast<int>(direction);
        press(direction);
    }
}

bool SlideNavigator::isSettled() const {
    switch (commands_.screen()) {
    case Screen::Race: return pages_.race.race().idle();
    case Screen::YourCode:
        return (!pages_.yourCode.judge().busy() || !isOnSlide()) && player().idle();
    case Screen::Watch:
    case Screen::Presentation:
        return workspace_.player.searchProgress() ||
               (workspace_.player.idle() && !workspace_.prediction.busy());
    default: return true;
    }
}

void SlideNavigator::press(Direction direction) {
    if (commands_[Command::Blank]->isChecked())
        return commands_[Command::Blank]->setChecked(false);
    const bool forward = direction == Direction::Forward;
    watchForDetour();
    const bool teaches = commands_.presenting() ||
                         (lecture_.size() > 0 && commands_[Command::Lecture]->isChecked() &&
                          (commands_.screen() != Screen::YourCode || isOnSlide()));
    const bool isOnText = isOnSlide() && lecture_.current()->kind == SlideKind::Text;
    // Only a presentation shows the lecturer's question.
    const bool asks = commands_.presenting() && isOnSlide() &&
                      !Slide::shownWords(lecture_.current()->answer).isEmpty();
    if (asks && forward && !showsAnswer_)
        return setShowsAnswer(true);
    Prediction& prediction = workspace_.prediction;
    if (teaches && !isOnText && onScreen().predicts &&
        (forward ? prediction.reveal() : prediction.takeBack()))
        return;
    if (!teaches || lecture_.size() == 0 || (isOnDetour_ && !isOnSlide()))
        return commands_[forward ? Command::Forward : Command::Back]->trigger();
    if (stepWithinSlide(direction))
        return;
    const int next = lecture_.place() + static_cast<int>(direction);
    if (asks && !forward && showsAnswer_)
        setShowsAnswer(false);
    else if (next >= 0 && next < lecture_.size())
        visit(next, !forward);
    else if (forward)
        workspace_.tell(tr("That was the last slide."));
}

bool SlideNavigator::stepWithinSlide(Direction direction) {
    if (!isOnSlide())
        return false;
    const Slide& slide = *lecture_.current();
    return slide.kind == SlideKind::Race
               ? stepRace(slide, direction)
               : (slide.kind == SlideKind::Run || slide.program) && stepRun(slide, direction);
}

bool SlideNavigator::stepRace(const Slide& slide, Direction direction) {
    const bool forward = direction == Direction::Forward;
    Race& race = pages_.race.race();
    const std::vector<Count> ticks = slide.ticks();
    const auto next = forward ? std::ranges::upper_bound(ticks, race.dueClock())
                              : std::ranges::lower_bound(ticks, race.dueClock());
    if (forward ? next == ticks.end() || (race.measured() && race.clock() == race.lastTick())
                : next == ticks.begin())
        return false;
    race.pause();
    race.setClock(forward ? *next : next[-1]);
    return true;
}

bool SlideNavigator::stepRun(const Slide& slide, Direction direction) {
    const Moment& moment = player().moment();
    const Count step = moment.step.number();
    const bool atEnd =
        step > slide.last || moment.isLast() || (step == slide.last && moment.happened());
    const bool atStart =
        step < slide.first || (step == slide.first && (moment.isEvent() || !moment.happened()));
    if (player().searchProgress() || (direction == Direction::Forward ? atEnd : atStart))
        return false;
    player().step(direction);
    return true;
}

void SlideNavigator::showAvailability() {
    using enum Command;
    for (const Command command : {NextSlide, PreviousSlide, GoToSlide})
        commands_.require(command, lecture_.size() > 0, tr("There are no slides."));
    commands_.require(Blank, commands_.presenting(), tr("This is for a presentation."));
    commands_.require(EndDetour, commands_.presenting() && isOnDetour_,
                      tr("This is for a presentation that has left its place."));
}

} // namespace nq
