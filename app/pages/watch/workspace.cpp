#include "app/pages/watch/workspace.h"

#include "app/base/numbers.h"
#include "solver/solutions.h"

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

Workspace::Workspace() : compared_(worthComparing(problem())) {
    connect(&timeline, &Timeline::runStarted, this, [this] { compare(worthComparing(problem())); });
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
    const bool stands = chosenCall_ && *chosenCall_ < std::ssize(calls) &&
                        calls[*chosenCall_].square == chosenQueen_;
    return stands ? chosenCall_ : std::nullopt;
}

void Workspace::chooseCall(std::optional<int> depth) {
    chosenCall_ = depth;
    chosenQueen_ = depth ? moment().calls.at(*depth).square : Square();
    emit shownChanged();
}

void Workspace::setProblem(const Problem& problem) {
    if (const Problem possible = feasible(problem); possible != timeline.problem())
        timeline.start(ComputedTrace::of(possible, codeOptions_));
}

void Workspace::compare(const Problem& problem) {
    compared_ = problem;
    emit comparedChanged();
}

void Workspace::take(const SharedTrace& run) {
    timeline.start(ComputedTrace::of(run->problem, codeOptions_, run));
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
                emit noticed(tr("This run hides the bug: every step equals the right run's. "
                                "Try another n, or all solutions."));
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

SavedRun Workspace::snapshot() const {
    SavedRun run;
    run.problem = problem();
    run.step = player.wantedStep();
    run.codeOptions = codeOptions_;
    run.breakpoints = player.allBreakpoints();
    run.slides = lecture.slides();
    return run;
}

void Workspace::restore(const SavedRun& run) {
    setCodeOptions(run.codeOptions);
    show(run.problem, run.step);
    player.setBreakpoints(run.breakpoints);
    lecture.load(run.slides);
}

} // namespace nq
