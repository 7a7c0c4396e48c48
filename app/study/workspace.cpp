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

/// A bookmark that lies past the end of the run counts as one at its last step.
Count Workspace::stepOf(const Bookmark& bookmark) const {
    return timeline.complete() ? std::min(bookmark.step, timeline.lastStep()) : bookmark.step;
}

/// Where a bookmark for this step stands, or would be put.
std::vector<Bookmark>::const_iterator Workspace::firstBookmarkFromHere() const {
    const auto group = std::ranges::find(bookmarks_, problem(), &Bookmark::problem);
    return std::find_if(group, bookmarks_.end(), [this](const Bookmark& bookmark) {
        return bookmark.problem != problem() || stepOf(bookmark) >= player.wantedStep();
    });
}

bool Workspace::isHere(const Bookmark& bookmark) const {
    return bookmark.problem == problem() && stepOf(bookmark) == player.wantedStep();
}

const Bookmark* Workspace::currentBookmark() const {
    const auto at = firstBookmarkFromHere();
    return at != bookmarks_.end() && isHere(*at) ? &*at : nullptr;
}

void Workspace::setBookmark(const QString& caption) {
    auto at = firstBookmarkFromHere();
    if (currentBookmark() != nullptr)
        at = bookmarks_.erase(at);
    bookmarks_.insert(at, {problem(), player.wantedStep(), caption});
    emit bookmarksChanged();
}

void Workspace::removeBookmark() {
    if (currentBookmark() == nullptr)
        return;
    bookmarks_.erase(firstBookmarkFromHere());
    emit bookmarksChanged();
}

const Bookmark* Workspace::nextBookmark(Direction direction) const {
    auto at = firstBookmarkFromHere();
    if (direction == Direction::Backward)
        return at == bookmarks_.begin() ? nullptr : &*--at;
    // From a problem that has no bookmarks, the way leads to the first.
    if (std::ranges::count(bookmarks_, problem(), &Bookmark::problem) == 0)
        at = bookmarks_.begin();
    while (at != bookmarks_.end() && isHere(*at))
        ++at;
    return at == bookmarks_.end() ? nullptr : &*at;
}

SavedRun Workspace::snapshot() const {
    SavedRun run;
    run.problem = problem();
    run.step = player.wantedStep();
    run.language = language_;
    run.breakpoints = player.breakpoints();
    run.bookmarks = bookmarks_;
    return run;
}

void Workspace::restore(const SavedRun& run) {
    show(run.problem, run.step);
    player.setBreakpoints(run.breakpoints);
    setLanguage(run.language);
    // A file edited by hand may list its bookmarks in any order.
    bookmarks_ = run.bookmarks;
    std::ranges::stable_sort(bookmarks_, {}, [&](const Bookmark& bookmark) {
        return std::pair(std::ranges::find(run.bookmarks, bookmark.problem, &Bookmark::problem),
                         bookmark.step);
    });
    markSaved();
}

void Workspace::markSaved() {
    savedBookmarks_ = bookmarks_;
    emit bookmarksChanged();
}

} // namespace nq
