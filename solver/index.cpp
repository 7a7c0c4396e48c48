#include "solver/index.h"

#include "solver/symmetry.h"
#include "solver/threads.h"

namespace nq {

Index::Index(const Problem& problem, std::size_t capacity)
    : rules_(problem), sizer_(rules_), mirrors_(applies(problem, Feature::Symmetry)),
      capacity_(capacity), fewestSteps_(sizer_.stepsWorthKeeping()) {}

bool Index::walk(Search& search, const Goal& goal, const std::stop_token& stop) {
    const Step& step = search.step();
    while (!goal.reached(step)) {
        if (search.finished() || mustStop(stop))
            return false;
        const std::optional<Tally> size = step.kind == Kind::Place ? quickSize(step) : std::nullopt;
        const bool holdsEnd = size && size->solutions > 0 && problem().mode == Mode::First;
        if (size && !holdsEnd && !goal.mayLieBelow(step, *size)) {
            search.skipSubtree(*size);
        } else {
            search.next();
            learnFrom(step);
        }
    }
    return true;
}

std::optional<Search> Index::seek(const Goal& goal, const std::stop_token& stop) {
    Search search(problem());
    if (!walk(search, goal, stop))
        return std::nullopt;
    return search;
}

bool Index::leave(Search& search, Count limit, const std::stop_token& stop) {
    const int depth = search.step().depth;
    Goal goal = Goal::step(limit);
    goal.reached = [=](const Step& step) { return step.depth < depth || step.number() >= limit; };
    walk(search, goal, stop);
    return search.step().depth < depth;
}

std::optional<Tally> Index::recall(const Step& placement) const {
    if (placement.depth > deepest_.load(std::memory_order_relaxed))
        return std::nullopt;
    const Queens key = keyOf(placement.node.queens);
    const std::scoped_lock lock(mutex_);
    const auto found = sizes_.find(key);
    return found == sizes_.end() ? std::nullopt : std::optional(found->second);
}

void Index::learnFrom(const Step& step) {
    if (step.kind != Kind::Remove)
        return;
    Queens queens = step.node.queens;
    queens.put(step.square);
    remember(queens, step.depth + 1, step.branch);
}

std::size_t Index::remembered() const {
    const std::scoped_lock lock(mutex_);
    return sizes_.size();
}

std::optional<Tally> Index::quickSize(const Step& placement) {
    std::optional<Tally> size = recall(placement);
    if (!size) {
        size = sizer_.sizeBelow(placement.node);
        if (size)
            remember(placement.node.queens, placement.depth, *size);
    }
    return size;
}

void Index::remember(const Queens& queens, int depth, const Tally& size) {
    if (size.steps < fewestSteps_.load(std::memory_order_relaxed) ||
        !rules_.subtreesAreIndependent())
        return;
    const Queens key = keyOf(queens);
    const std::scoped_lock lock(mutex_);
    sizes_.emplace(key, size);
    deepest_ = std::max(deepest_.load(), depth);
    while (sizes_.size() >= capacity_) {
        const Count fewest = fewestSteps_ = 2 * fewestSteps_;
        std::erase_if(sizes_, [=](const auto& entry) { return entry.second.steps < fewest; });
    }
}

/// A subtree and its mirror image are the same size, so they share an entry.
Queens Index::keyOf(const Queens& queens) const {
    return mirrors_ ? std::min(queens, transformed(queens, Symmetry::Mirror)) : queens;
}

} // namespace nq
