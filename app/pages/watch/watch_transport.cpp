#include "app/pages/watch/watch_transport.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shown_with.h"

namespace nq {

WatchTransport::WatchTransport(Workspace& workspace, Commands& commands, Screens screens)
    : TransportBar(commands, screens), workspace_(workspace), player_(workspace.player),
      timeline_(workspace.timeline) {
    keys_->addWidget(shownWith(
        commands[Command::ByLine],
        new ButtonRow(commands[{Command::StepOver, Command::StepOut}], Button::Look::Outlined)));
    connectCommands();
    connect(scrubber_, &Scrubber::dragged, &player_, &Player::goToStep);
    connect(speed_, &SpeedControl::speedChosen, &player_, &Player::setSpeed);

    connect(&player_, &Player::moved, this, &WatchTransport::showPosition);
    connect(&player_, &Player::stateChanged, this, &WatchTransport::showState);
    connect(&timeline_, &Timeline::extentChanged, this, &WatchTransport::showState);
    connect(&workspace.lecture, &Lecture::changed, this, &WatchTransport::showState);
    connect(&workspace.lecture, &Lecture::placeChanged, this, &WatchTransport::showStatus);
    connect(&workspace.prediction, &Prediction::changed, this, &WatchTransport::showState);
    connect(&commands, &Commands::screenChanged, this, [this] {
        timeline_.setSuspended(!isInCharge());
        isInCharge() ? showState() : player_.pause();
    });
    connect(&workspace, &Workspace::noticed, this, [this](const QString& notice) {
        notice_ = notice;
        showStatus();
    });
    showState();
}

void WatchTransport::connectCommands() {
    using enum Direction;
    on(Command::Play, [this] {
        if (player_.playing())
            player_.pause();
        else if (workspace_.prediction.skipInPlace(true))
            showState();
        else
            player_.play(Forward);
    });
    on(Command::PlayBackwards,
       [this] { player_.playing() == Backward ? player_.pause() : player_.play(Backward); });
    on(Command::Back, [this] { player_.step(Backward); });
    on(Command::Forward, [this] {
        if (!workspace_.prediction.skipInPlace(false))
            player_.step(Forward);
    });
    on(Command::Start, [this] { player_.goToStart(); });
    on(Command::End, [this] { player_.goToEnd(); });
    on(Command::Replay, [this] { player_.replay(); });
    on(Command::PreviousSolution, [this] { player_.goToSolution(Backward); });
    on(Command::NextSolution, [this] { player_.goToSolution(Forward); });
    on(Command::ByLine, [this] { player_.setByLine(!player_.playhead().byLine()); });
    on(Command::StepOver, [this] { player_.stepOver(Forward); });
    on(Command::StepOverBack, [this] { player_.stepOver(Backward); });
    on(Command::StepOut, [this] { player_.stepOut(Forward); });
    on(Command::StepOutBack, [this] { player_.stepOut(Backward); });
    on(Command::ClearBreakpoints, [this] { player_.setBreakpoints({}); });
    on(Command::GoToStep, [this] { askForStep(); });
    on(Command::MeasureOn, [this] { timeline_.measureOn(Until::Done); });
}

void WatchTransport::stopWork() {
    player_.searchProgress() ? player_.pause() : timeline_.rest();
}

void WatchTransport::askForStep() {
    const Count last = timeline_.lastStep();
    const QString label = timeline_.complete()
                              ? tr("Step, from 1 to %1:")
                              : tr("Step (%1 are measured; a later one is searched for):");
    Dialogs::askForCount(this, tr("Go to step"), label.arg(grouped(last)),
                         timeline_.complete() ? last : largestStep,
                         [this](Count step) { workspace_.goTo(step); });
}

void WatchTransport::showPosition() {
    const Count step = player_.moment().step.number();
    const QString form = timeline_.complete() ? tr("Step %1 of %2") : tr("Step %1 of at least %2");
    const QString last = grouped(timeline_.lastStep());
    position_->reserve(form.arg(last, last));
    position_->setText(form.arg(grouped(step), last));
    scrubber_->setValue(step);
    showStatus();
}

void WatchTransport::showState() {
    if (isInCharge()) {
        commands_[Command::Play]->setChecked(player_.playing() == Direction::Forward);
        commands_[Command::PlayBackwards]->setChecked(player_.playing() == Direction::Backward);
        showSteppingCommands();
    }
    const bool byLine = player_.playhead().byLine() && player_.speed() <= SpeedScale::watchable;
    speed_->display(player_.speed(), player_.speedScale(), byLine ? tr("lines/s") : tr("steps/s"));

    std::vector<Count> solutions = timeline_.solutionMarks();
    std::erase_if(solutions, [this](Count step) { return step > workspace_.horizon(); });
    std::vector<Count> slides;
    for (const Slide& slide : workspace_.lecture.slides()) {
        if (slide.kind == SlideKind::Run && slide.problem == workspace_.problem())
            slides.push_back(slide.first);
    }
    scrubber_->setFault(workspace_.trace().faultStep);
    scrubber_->setRange(1, timeline_.lastStep(), !timeline_.complete());
    scrubber_->setMarks(solutions, slides, toneOfSolutions(workspace_.problem()));

    showPosition();
}

void WatchTransport::showSteppingCommands() {
    using enum Command;
    commands_.setWhyNot(ByLine, ProblemWording::whyNot(workspace_.problem(), Feature::Debugger));
    commands_[ByLine]->setChecked(player_.playhead().byLine());
    for (const Command command : {StepOver, StepOverBack, StepOut, StepOutBack})
        commands_.setWhyNot(command, ProblemWording::whyNot(workspace_.problem(), Feature::Tree));
    commands_.require(ClearBreakpoints, !player_.allBreakpoints().empty(),
                      tr("There are no breakpoints."));
}

void WatchTransport::showStatus() {
    const std::optional<Count> searching = player_.searchProgress();
    const QString measuring = measuringStatus();
    if (searching)
        status_->setText(tr("Searching, now at step %1…").arg(grouped(*searching)), Tone::Active);
    else if (!notice_.isEmpty())
        status_->setText(notice_, Tone::Active);
    else if (const QString slide = slideStatus(); !slide.isEmpty())
        status_->setText(slide, Tone::Marked);
    else
        status_->setText(measuring, Tone::Plain);
    const bool resting = timeline_.state() == Timeline::State::Resting;
    showWork(searching || (!measuring.isEmpty() && !resting), resting);
}

QString WatchTransport::slideStatus() const {
    const Lecture& lecture = workspace_.lecture;
    const Slide* slide = lecture.current();
    if (slide == nullptr || slide->kind != SlideKind::Run ||
        slide->problem != workspace_.problem() || player_.wantedStep() < slide->first ||
        player_.wantedStep() > slide->last)
        return {};
    const QString range =
        slide->first == slide->last
            ? QString()
            : tr(" (steps %1 to %2)").arg(grouped(slide->first), grouped(slide->last));
    return tr("Slide %1 of %2: %3")
               .arg(lecture.place() + 1)
               .arg(lecture.size())
               .arg(slide->name()) +
           range;
}

QString WatchTransport::measuringStatus() const {
    // A run that is measured in a blink is not worth a word.
    const std::optional<double> estimate = timeline_.estimatedSteps();
    const bool resting = timeline_.state() == Timeline::State::Resting;
    if (timeline_.complete() ||
        (!resting &&
         std::max(estimate.value_or(0), static_cast<double>(timeline_.lastStep())) < 1e6))
        return {};
    const QString state = resting ? tr("Measuring rests.") : tr("Measuring…");
    if (!estimate)
        return tr("%1 The end has not been found yet.").arg(state);
    return tr("%1 Estimated: %2 steps, or %3 of play at this speed.")
        .arg(state, roughly(*estimate), roughDuration(*estimate / player_.speed()));
}

} // namespace nq
