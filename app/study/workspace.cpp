#include "app/study/workspace.h"

#include "app/playback/wording.h"
#include "solver/solutions.h"

namespace nq {

Workspace::Workspace() : listing_(problem(), language_) {
    connect(&player, &Player::noticed, this, &Workspace::noticed);
    connect(&timeline, &Timeline::runStarted, this, [this] {
        comparison_.cancel();
        loadListing();
    });
}

void Workspace::setProblem(const Problem& problem) {
    if (const Problem possible = feasible(problem); possible != timeline.problem())
        player.setProblem(possible);
}

Count Workspace::horizon() const {
    return prediction.active() ? player.moment().step().number() : timeline.lastStep();
}

void Workspace::show(const Problem& problem, Count step) {
    player.pause();
    setProblem(problem);
    player.goToStep(step);
}

void Workspace::goToFirstWrongStep() {
    player.pause();
    comparison_.restart(
        [problem = problem()](Task& task) { return firstWrongStep(problem, task.stop()); },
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

void Workspace::setLanguage(Language language) {
    language_ = language;
    loadListing();
}

void Workspace::loadListing() {
    listing_ = Listing(problem(), language_);
    // A breakpoint on a line that is gone could be neither seen nor cleared.
    Breakpoints breakpoints = player.breakpoints();
    const auto isGone = [this](Statement statement) {
        return std::ranges::count(listing_.rows(), statement, &Listing::Row::statement) == 0;
    };
    if (std::erase_if(breakpoints.lines, isGone) > 0)
        player.setBreakpoints(breakpoints);
    emit listingChanged();
}

void Workspace::toggleBreakpoint(Statement statement) {
    Breakpoints breakpoints = player.breakpoints();
    if (breakpoints.lines.erase(statement) == 0)
        breakpoints.lines.insert(statement);
    player.setBreakpoints(breakpoints);
}

void Workspace::toggleBreakpoint(Square square) {
    Breakpoints breakpoints = player.breakpoints();
    breakpoints.squares.toggle(square);
    player.setBreakpoints(breakpoints);
    emit noticed(breakpoints.squares.contains(square)
                     ? tr("Play will stop when a queen is placed on %1.").arg(Wording::name(square))
                     : QString());
}

SavedRun Workspace::snapshot() const {
    SavedRun run;
    run.problem = problem();
    run.step = player.wantedStep();
    run.language = language_;
    run.breakpoints = player.breakpoints();
    run.bookmarks = bookmarks.all();
    return run;
}

void Workspace::restore(const SavedRun& run) {
    show(run.problem, run.step);
    player.setBreakpoints(run.breakpoints);
    setLanguage(run.language);
    bookmarks.load(run.bookmarks);
}

} // namespace nq
