#include "app/lecture/bookmarks.h"

#include <algorithm>
#include <unordered_map>

namespace nq {
namespace {

struct ProblemHash {
    std::size_t operator()(const Problem& problem) const {
        std::size_t hash = qHashMulti(
            0, problem.n, qToUnderlying(problem.mode), qToUnderlying(problem.strategy),
            qToUnderlying(problem.mistake), applies(problem, Feature::Seed) ? problem.seed : 0);
        for (int row = 0; row < problem.n; ++row)
            hash = qHashMulti(hash, problem.pinned.row(row), problem.blocked.row(row));
        return hash;
    }
};

} // namespace

Bookmarks::Bookmarks(const Player& player) : player_(player) {
    connect(&player, &Player::moved, this, &Bookmarks::noteVisit);
    connect(this, &Bookmarks::changed, this, &Bookmarks::noteVisit);
}

void Bookmarks::noteVisit() {
    if (const Bookmark* here = current())
        visited_ = *here;
}

const Bookmark* Bookmarks::lastVisited() const {
    const auto at = std::find(all_.begin(), all_.end(), visited_);
    return at != all_.end() && at->problem == problem() ? &*at : nullptr;
}

/// A bookmark that lies past the end of the run counts as one at its last step.
Count Bookmarks::stepOf(const Bookmark& bookmark) const {
    const Timeline& timeline = player_.timeline();
    return timeline.complete() ? std::min(bookmark.step, timeline.lastStep()) : bookmark.step;
}

/// Where a bookmark for this step stands, or would be put.
std::vector<Bookmark>::const_iterator Bookmarks::firstFromHere() const {
    const auto group = std::ranges::find(all_, problem(), &Bookmark::problem);
    return std::find_if(group, all_.end(), [this](const Bookmark& bookmark) {
        return bookmark.problem != problem() || stepOf(bookmark) >= player_.wantedStep();
    });
}

bool Bookmarks::isHere(const Bookmark& bookmark) const {
    return bookmark.problem == problem() && stepOf(bookmark) == player_.wantedStep();
}

const Bookmark* Bookmarks::current() const {
    const auto at = firstFromHere();
    return at != all_.end() && isHere(*at) ? &*at : nullptr;
}

void Bookmarks::set(const QString& caption) {
    auto at = firstFromHere();
    if (current() != nullptr)
        at = all_.erase(at);
    all_.insert(at, {problem(), player_.wantedStep(), caption});
    emit changed();
}

void Bookmarks::remove() {
    if (current() == nullptr)
        return;
    all_.erase(firstFromHere());
    emit changed();
}

const Bookmark* Bookmarks::next(Direction direction) const {
    auto at = firstFromHere();
    if (std::ranges::count(all_, problem(), &Bookmark::problem) == 0) {
        const auto visited = std::find(all_.begin(), all_.end(), visited_);
        at = visited != all_.end()             ? visited + 1
             : direction == Direction::Forward ? all_.begin()
                                               : all_.end();
    }
    if (direction == Direction::Backward)
        return at == all_.begin() ? nullptr : &*--at;
    while (at != all_.end() && isHere(*at))
        ++at;
    return at == all_.end() ? nullptr : &*at;
}

void Bookmarks::load(const std::vector<Bookmark>& bookmarks) {
    std::vector<std::vector<Bookmark>> groups;
    std::unordered_map<Problem, std::size_t, ProblemHash> groupOf;
    for (const Bookmark& bookmark : bookmarks) {
        const auto [entry, isNew] = groupOf.try_emplace(bookmark.problem, groups.size());
        (isNew ? groups.emplace_back() : groups[entry->second]).push_back(bookmark);
    }
    all_.clear();
    for (std::vector<Bookmark>& group : groups) {
        std::ranges::stable_sort(group, {}, &Bookmark::step);
        all_.insert(all_.end(), group.begin(), group.end());
    }
    visited_.reset();
    markSaved();
}

void Bookmarks::markSaved() {
    saved_ = all_;
    emit changed();
}

void Bookmarks::markUnsaved() {
    saved_.reset();
    emit changed();
}

} // namespace nq
