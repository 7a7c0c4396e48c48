#include "app/pages/watch/workspace.h"

#include "app/base/numbers.h"
#include "solver/solutions.h"

namespace nq {

Workspace::Workspace() {
    connect(&player, &Player::noticed, this, &Workspace::noticed);
    connect(&timeline, &Timeline::runReplaced, &comparison_, &Channel::cancel);
    connect(&timeline, &Timeline::runReplaced, this, [this] { chosenCall_.reset(); });
    const auto keepChoiceWhileItStands = [this] { chooseCall(chosenCall()); };
    connect(&player, &Player::moved, this, keepChoiceWhileItStands);
    connect(&prediction, &Prediction::changed, this, keepChoiceWhileItStands);
}

const Moment& Workspace::moment() const {
    return prediction.moment() ? *prediction.moment() : player.moment();
}

/// Checked at each use, since a view may hear of a new moment before the workspace does.
std::optional<int> Workspace::chosenCall() const {
    const std::vector<Call>& calls = moment().calls;
    const bool stands =
        chosenCall_ && *chosenCall_ < std::ssize(calls) &&
        std::pair(calls[*chosenCall_].square, calls[*chosenCall_].firstStep) == chosenThen_;
    return stands ? chosenCall_ : std::nullopt;
}

void Workspace::chooseCall(std::optional<int> depth) {
    chosenCall_ = depth;
    if (depth)
        chosenThen_ = {moment().calls.at(*depth).square, moment().calls.at(*depth).firstStep};
    emit shownChanged();
}

void Workspace::setProblem(const Problem& problem) {
    if (const Problem possible = feasible(problem); possible != timeline.problem())
        timeline.start(ComputedTrace::of(possible, codeOptions_));
}

Count Workspace::horizon() const {
    return prediction.active() ? player.moment().step.number() : timeline.lastStep();
}

void Workspace::show(const Problem& problem, Count step) {
    player.pause();
    setProblem(problem);
    player.goToStep(step);
}

void Workspace::goToFirstWrongStep() {
    player.pause();
    comparison_.restart(
        [problem = codeOptions_.coordinates.oriented(problem())](Job& job) {
            return firstWrongStep(problem, job.stop());
        },
        [this](std::optional<Count> step) {
            if (!step) {
                emit noticed(tr("The mistake makes no difference in this run. Try another n, or "
                                "all solutions."));
                return;
            }
            player.goToStep(*step);
            emit noticed(
                tr("Step %1 is the first that differs from the right run.").arg(grouped(*step)));
        });
}

void Workspace::setCodeOptions(const CodeOptions& codeOptions) {
    // A starting position stays where it is, so filling it the other way is another search.
    const bool sameSteps =
        codeOptions.coordinates.oriented(problem()) == codeOptions_.coordinates.oriented(problem());
    codeOptions_ = codeOptions;
    const SharedTrace trace = ComputedTrace::of(problem(), codeOptions, timeline.trace());
    sameSteps ? timeline.replaceTrace(trace) : timeline.start(trace);
}

void Workspace::toggleBreakpoint(Statement statement) {
    Breakpoints breakpoints = player.allBreakpoints();
    if (breakpoints.lines.erase(statement) == 0)
        breakpoints.lines.insert(statement);
    player.setBreakpoints(breakpoints);
}

void Workspace::toggleBreakpoint(Square square) {
    Breakpoints breakpoints = player.allBreakpoints();
    breakpoints.squares.toggle(square);
    player.setBreakpoints(breakpoints);
    emit noticed(breakpoints.squares.contains(square)
                     ? tr("Play will stop when a queen is placed on %1.")
                           .arg(trace().coordinates.name(square))
                     : QString());
}

void Workspace::describe(Place& place) const {
    place.step = player.wantedStep();
    place.line = player.wantedCursor().line;
    place.byLine = player.playhead().prefersByLine();
}

bool Workspace::stepWithin(const Slide& slide, Direction direction) {
    const Moment& now = player.moment();
    const auto compareWith = [&](const Place& edge) {
        const int event = now.script.event;
        return std::pair(now.step.number(), now.line.value_or(event)) <=>
               std::pair(edge.step, now.line ? edge.line.value_or(event) : event);
    };
    const bool isAtEdge = direction == Direction::Forward
                              ? now.isLast() || std::is_gteq(compareWith(slide.end()))
                              : std::is_lteq(compareWith(*slide.place));
    if (player.searchProgress() || isAtEdge)
        return false;
    player.step(direction);
    return true;
}

std::function<SlideFrame(const std::stop_token&)>
Workspace::frameMaker(const Slide& slide, const SharedTrace& trace) const {
    const Question* question = prediction.question();
    const bool awaitsChoice = question != nullptr && moment().sentence == question->moment.sentence;
    return [slide, trace, shown = awaitsChoice ? question->withItsChoices() : moment(),
            known = timeline.lastStep()](const std::stop_token& stop) {
        return SlideFrame::ofRun(slide, trace, shown, known, slide.place->panels(), stop);
    };
}

} // namespace nq
