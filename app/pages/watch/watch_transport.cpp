#include "app/pages/watch/watch_transport.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shape.h"

namespace nq {

WatchTransport::WatchTransport(Workspace& workspace, CommandScope& commands, const Lecture& lecture)
    : TransportBar(commands), workspace_(workspace), lecture_(lecture), player_(workspace.player),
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
    connect(&lecture, &Lecture::changed, this, &WatchTransport::showState);

    connect(&workspace.prediction, &Prediction::changed, this, &WatchTransport::showState);
    connect(&commands, &CommandScope::activeChanged, this,
            [this](bool isActive) { player_.setSuspended(!isActive); });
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
}

void WatchTransport::stopWork() {
    player_.searchProgress() ? player_.pause() : timeline_.rest();
}

void WatchTransport::askForStep() {
    const Count last = timeline_.lastStep();
    const QString label =
        timeline_.complete()
            ? tr("Step, from 1 to %1:")
            : tr("Step (%1 are counted so far, and a later one takes time to reach):");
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
    commands_.setChecked(Command::Play, player_.playing() == Direction::Forward);
    commands_.setChecked(Command::PlayBackwards, player_.playing() == Direction::Backward);
    showSteppingCommands();
    const bool byLine = player_.playhead().byLine() && player_.speed() <= SpeedScale::watchable;
    speed_->display(player_.speed(), player_.speedScale(), byLine ? tr("lines/s") : tr("steps/s"));

    std::vector<Count> solutions = timeline_.solutionMarks();
    std::erase_if(solutions, [this](Count step) { return step > workspace_.horizon(); });
    std::vector<Count> slides;
    for (const Slide& slide : lecture_.slides()) {
        if (slide.isOn(PageKind::Watch) && !workspace_.trace().isRecorded &&
            slide.place->problem == workspace_.problem())
            slides.push_back(slide.place->step);
    }
    scrubber_->setRange(1, timeline_.lastStep(), !timeline_.complete());
    scrubber_->setFaults(workspace_.trace().faultStep, workspace_.trace().wrongSolutions);
    scrubber_->setTicks(solutions, slides, toneOfSolutions(workspace_.problem()));

    showPosition();
}

void WatchTransport::showSteppingCommands() {
    using enum Command;
    commands_.setWhyNot(ByLine, ProblemWording::whyNot(workspace_.problem(), Feature::Debugger));
    commands_.setChecked(ByLine, player_.playhead().byLine());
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
    else if (!notice_.isEmpty() && !shape().isCompact)
        status_->setText(notice_, Tone::Active);
    else
        status_->setText(measuring, Tone::Plain);
    const bool resting = timeline_.state() == Timeline::State::Resting;
    showWork(searching || (!measuring.isEmpty() && !resting), resting);
}

QString WatchTransport::measuringStatus() const {
    // A run that is measured at once needs no status.
    const std::optional<double> estimate = timeline_.estimatedSteps();
    const bool resting = timeline_.state() == Timeline::State::Resting;
    if (timeline_.complete() ||
        (!resting &&
         std::max(estimate.value_or(0), static_cast<double>(timeline_.lastStep())) < 1e6))
        return {};
    const QString state = resting ? tr("Counting the steps is paused.") : tr("Counting the steps…");
    if (!estimate)
        return tr("%1 The end has not been found yet.").arg(state);
    return tr("%1 Estimated: %2 steps, or %3 of play at this speed.")
        .arg(state, roughly(*estimate), roughDuration(*estimate / player_.speed()));
}

} // namespace nq
