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
        timeline.start(possible);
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
    applyBreakpoints();
    emit listingChanged();
}

void Workspace::applyBreakpoints() {
    Breakpoints inRun{breakpoints_.lines, {}};
    std::erase_if(inRun.lines, [this](Statement statement) {
        return std::ranges::count(listing_.rows(), statement, &Listing::Row::statement) == 0;
    });
    for (int row = 0; row < problem().n; ++row)
        inRun.squares.setRow(row, breakpoints_.squares.row(row) & firstBits(problem().n));
    if (inRun != player.breakpoints())
        player.setBreakpoints(inRun);
}

void Workspace::clearBreakpoints() {
    breakpoints_ = {};
    player.setBreakpoints({});
}

void Workspace::toggleBreakpoint(Statement statement) {
    if (breakpoints_.lines.erase(statement) == 0)
        breakpoints_.lines.insert(statement);
    applyBreakpoints();
}

void Workspace::toggleBreakpoint(Square square) {
    breakpoints_.squares.toggle(square);
    applyBreakpoints();
    emit noticed(breakpoints_.squares.contains(square)
                     ? tr("Play will stop when a queen is placed on %1.").arg(Wording::name(square))
                     : QString());
}

SavedRun Workspace::snapshot() const {
    SavedRun run;
    run.problem = problem();
    run.step = player.wantedStep();
    run.language = language_;
    run.breakpoints = breakpoints_;
    run.bookmarks = bookmarks.all();
    return run;
}

void Workspace::restore(const SavedRun& run) {
    show(run.problem, run.step);
    breakpoints_ = run.breakpoints;
    setLanguage(run.language);
    bookmarks.load(run.bookmarks);
}

} // namespace nq
