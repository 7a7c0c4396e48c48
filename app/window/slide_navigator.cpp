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
    connectEditing();
    connectMoving();
    connect(&lecture_, &Lecture::changed, this, &SlideNavigator::showAvailability);
    connect(&lecture_, &Lecture::placeChanged, this, &SlideNavigator::showAvailability);
    connect(&commands, &Commands::screenChanged, this, &SlideNavigator::showAvailability);
    showAvailability();
}

void SlideNavigator::connectEditing() {
    commands_.on(Command::AddSlide, this, &SlideNavigator::addSlide);
    commands_.on(Command::RenameSlide, this, &SlideNavigator::renameSlide);
    commands_.on(Command::EndSlideHere, this, &SlideNavigator::endSlideHere);
    commands_.on(Command::UpdateSlide, this, [this] {
        change([this](Slide& slide) {
            const Slide old = std::exchange(slide, onScreen());
            slide.title = old.title;
            // Within its range, only the view is new.
            if (slide.kind == old.kind && slide.problem == old.problem &&
                slide.first >= old.first && slide.first <= old.last)
                std::tie(slide.first, slide.last) = std::tie(old.first, old.last);
        });
    });
    commands_.on(Command::BoardOnlySlide, this, [this](bool isAlone) {
        change([&](Slide& slide) {
            slide.panel = isAlone ? std::nullopt : std::optional(pages_.panels.choice().first);
        });
    });
    commands_.on(Command::DuplicateSlide, this, [this] { lecture_.add(*lecture_.current()); });
    commands_.on(Command::RemoveSlide, &lecture_, &Lecture::remove);
    commands_.on(Command::SlideEarlier, this, [this] { lecture_.moveTo(lecture_.place() - 1); });
    commands_.on(Command::SlideLater, this, [this] { lecture_.moveTo(lecture_.place() + 1); });
    commands_.on(Command::UndoSlides, &lecture_, &Lecture::undo);
    commands_.on(Command::RedoSlides, &lecture_, &Lecture::redo);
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
    connect(&workspace_.player, &Player::moved, this, goOnLater);
    connect(&workspace_.prediction, &Prediction::changed, this, goOnLater);
    connect(&pages_.race.race(), &Race::changed, this, goOnLater);
    commands_.on(Command::BesideNothing, this, [this] { setBeside({}); });
    commands_.on(Command::BesideCode, this, [this] { setBeside(Panel::Code); });
    commands_.on(Command::BesideTree, this, [this] { setBeside(Panel::Tree); });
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
        slide = {.kind = SlideKind::Program, .program = pages_.yourCode.saved()};
        slide.first = slide.last = pages_.yourCode.workspace().player.wantedStep();
        break;
    case Screen::Puzzles:
        slide.kind = SlideKind::Puzzle;
        slide.problem = Problem().startingFrom(pages_.puzzles.puzzle().position());
        break;
    default:
        slide.first = slide.last = workspace_.player.wantedStep();
        slide.panel = commands_.presenting() ? beside_ : pages_.panels.choice().first;
        slide.tree = pages_.panels.tree().view();
        slide.byLine = workspace_.player.playhead().byLine();
        slide.predicts = workspace_.prediction.active();
    }
    return slide;
}

bool SlideNavigator::isOnSlide() const {
    const Slide* slide = lecture_.current();
    const Slide shown = onScreen();
    return slide != nullptr && slide->kind == shown.kind && slide->program == shown.program &&
           (slide->kind == SlideKind::Puzzle
                ? slide->problem.start() == pages_.puzzles.puzzle().given() ||
                      slide->problem == shown.problem
                : slide->problem == shown.problem);
}

void SlideNavigator::keepPuzzle() {
    const Slide shown = onScreen();
    if (shown.kind == SlideKind::Puzzle && !isOnSlide() &&
        shown.problem != Problem{.n = shown.problem.n} &&
        ProblemWording::whyInfeasible(shown.problem).isEmpty() &&
        std::ranges::none_of(lecture_.slides(), [&](const Slide& slide) {
            return slide.kind == shown.kind && slide.problem == shown.problem;
        }))
        lecture_.add(shown);
}

void SlideNavigator::visit(int place, bool atItsEnd) {
    const Slide slide = lecture_.slides().at(place);
    const Count step = atItsEnd ? slide.last : slide.first;
    lecture_.setPlace(place);
    workspace_.player.pause();
    if (slide.program)
        return pages_.yourCode.replay(*slide.program, step);
    if (slide.kind == SlideKind::Puzzle) {
        pages_.puzzles.puzzle().setUp(slide.problem.start());
        return commands_.setScreen(Screen::Puzzles);
    }
    workspace_.setCodeOptions(slide.codeOptions);
    slide.kind == SlideKind::Run ? workspace_.setProblem(slide.problem)
                                 : workspace_.compare(slide.problem);
    commands_.setScreen(slide.kind == SlideKind::Run    ? Screen::Watch
                        : slide.kind == SlideKind::Race ? Screen::Race
                                                        : Screen::Growth);
    if (slide.kind == SlideKind::Race) {
        pages_.race.enter(slide.racers);
        pages_.race.race().pause();
        pages_.race.race().setClock(step);
    }
    if (slide.kind != SlideKind::Run)
        return;
    if (slide.panel)
        pages_.panels.showFirst(*slide.panel);
    pages_.panels.tree().setView(slide.tree);
    workspace_.player.setByLine(slide.byLine);
    workspace_.goTo(step);
    commands_[Command::Predict]->setChecked(slide.predicts);
    workspace_.prediction.setEnabled(slide.predicts);
    if (atItsEnd)
        workspace_.prediction.beginRoundAt(slide.first);
    setBeside(slide.panel);
}

void SlideNavigator::setBeside(std::optional<Panel> panel) {
    beside_ = panel;
    commands_[panel == Panel::Code   ? Command::BesideCode
              : panel == Panel::Tree ? Command::BesideTree
                                     : Command::BesideNothing]
        ->setChecked(true);
    emit besideChanged();
}

void SlideNavigator::addSlide() {
    workspace_.player.pause();
    Slide slide = onScreen();
    // A race that has not started is meant as a whole.
    if (slide.kind == SlideKind::Race && slide.first == 0)
        slide.last = pages_.race.race().lastTick();
    if (const QString why = ProblemWording::whyInfeasible(slide.problem); !why.isEmpty())
        return Dialogs::showError(&window_, tr("This board cannot be a slide. %1").arg(why));
    Dialogs::askForText(&window_, tr("New slide"), tr("Title:"), {},
                        [this, slide](const QString& title) {
                            Slide titled = slide;
                            titled.title = title;
                            lecture_.add(titled);
                            commands_[Command::Lecture]->setChecked(true);
                        });
}

void SlideNavigator::renameSlide() {
    Dialogs::askForText(
        &window_, tr("Rename the slide"), tr("Title:"), lecture_.current()->title,
        [this](const QString& title) { change([&](Slide& slide) { slide.title = title; }); });
}

void SlideNavigator::change(const std::function<void(Slide&)>& edit) {
    if (lecture_.current() == nullptr)
        return;
    Slide slide = *lecture_.current();
    edit(slide);
    if (const QString why = ProblemWording::whyInfeasible(slide.problem); !why.isEmpty())
        Dialogs::showError(&window_, tr("This board cannot be a slide. %1").arg(why));
    else
        lecture_.replace(slide);
}

void SlideNavigator::endSlideHere() {
    const Count here = onScreen().first;
    if (!isOnSlide() || here < lecture_.current()->first)
        return workspace_.tell(
            tr("Go to the slide first, and then on to the step at which it is to end."));
    // A range ends on a step's event, and so must not take in one that is still to come.
    const bool isEarly =
        lecture_.current()->kind == SlideKind::Run && !workspace_.player.moment().happened();
    change([=](Slide& slide) { slide.last = std::max(slide.first, here - (isEarly ? 1 : 0)); });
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
    const bool teaches = commands_.screen() != Screen::YourCode &&
                         (commands_.presenting() ||
                          (lecture_.size() > 0 && commands_[Command::Lecture]->isChecked()));
    Prediction& prediction = workspace_.prediction;
    if (teaches && onScreen().predicts && (forward ? prediction.reveal() : prediction.takeBack()))
        return;
    if (!teaches || lecture_.size() == 0)
        return commands_[forward ? Command::Forward : Command::Back]->trigger();
    const int next = lecture_.place() + static_cast<int>(direction);
    if (stepWithinSlide(direction))
        return;
    if (next >= 0 && next < lecture_.size())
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
               : slide.kind == SlideKind::Run && stepRun(slide, direction);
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
    const Moment& moment = workspace_.player.moment();
    const Count step = moment.step.number();
    const bool atEnd =
        step > slide.last || moment.isLast() || (step == slide.last && moment.happened());
    const bool atStart =
        step < slide.first || (step == slide.first && (moment.isEvent() || !moment.happened()));
    if (workspace_.player.searchProgress() || (direction == Direction::Forward ? atEnd : atStart))
        return false;
    workspace_.player.step(direction);
    return true;
}

void SlideNavigator::showAvailability() {
    using enum Command;
    const Slide* slide = lecture_.current();
    for (const Command command : {RenameSlide, UpdateSlide, EndSlideHere, BoardOnlySlide,
                                  DuplicateSlide, RemoveSlide, SlideEarlier, SlideLater})
        commands_.require(command, slide != nullptr, tr("Choose a slide first."));
    for (const Command command : {NextSlide, PreviousSlide, GoToSlide})
        commands_.require(command, lecture_.size() > 0, tr("There are no slides."));
    commands_.require(UndoSlides, lecture_.canUndo(), tr("There is nothing to undo."));
    commands_.require(RedoSlides, lecture_.canRedo(), tr("There is nothing to redo."));
    commands_.require(Blank, commands_.presenting(), tr("This is for a presentation."));
    commands_[BoardOnlySlide]->setChecked(slide != nullptr && !slide->panel);
    // Some clickers send B to blank the screen, so a presentation leaves it to that.
    for (const Command command : {NextSlide, Blank}) {
        QList<QKeySequence> keys = commands_[command]->shortcuts();
        keys.removeAll(QKeySequence(Qt::Key_B));
        if (commands_.presenting() == (command == Blank))
            keys.insert(command == Blank ? keys.size() : 0, Qt::Key_B);
        commands_[command]->setShortcuts(keys);
    }
    // On a puzzle, those keys undo its moves.
    const bool sharesKeys = commands_.screen() != Screen::Puzzles;
    commands_[UndoSlides]->setShortcuts(sharesKeys ? commands_[Undo]->shortcuts()
                                                   : QList<QKeySequence>());
    commands_[RedoSlides]->setShortcuts(sharesKeys ? commands_[Redo]->shortcuts()
                                                   : QList<QKeySequence>());
}

} // namespace nq
