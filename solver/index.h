#pragma once

#include "solver/goal.h"
#include "solver/search.h"
#include "solver/subtree_sizer.h"

#include <atomic>
#include <map>
#include <mutex>
#include <stop_token>

namespace nq {

/// Makes any step of a run cheap to reach, by remembering the sizes of its large subtrees.
/// Whoever works on a run shares its one index; every function may be called from any thread.
class Index {
public:
    static constexpr std::size_t defaultCapacity = 250'000;

    /// On reaching `capacity` the index forgets its smaller subtrees, and seeks get slower.
    explicit Index(const Problem& problem, std::size_t capacity = defaultCapacity);

    const Rules& rules() const { return rules_; }
    const Problem& problem() const { return rules_.problem(); }
    const SubtreeSizer& sizer() const { return sizer_; }
    bool hasKernel() const { return sizer_.works(); }

    /// Advances to the goal, skipping the subtrees that cannot hold it. False if the run ended
    /// first or the walk was stopped. Through unmeasured ground it is slow, and measures it.
    bool walk(Search& search, const Goal& goal, const std::stop_token& stop = {});
    /// The first step of the run that meets the goal.
    std::optional<Search> seek(const Goal& goal, const std::stop_token& stop = {});
    /// From a placement, advances to that queen's removal but not beyond step `limit`.
    /// False if it did not get there.
    bool leave(Search& search, Count limit, const std::stop_token& stop = {});

    /// The remembered size of the subtree below a placement.
    std::optional<Tally> recall(const Step& placement) const;
    /// Remembers the subtree that a step has just left, if it has left one.
    void learnFrom(const Step& step);
    std::size_t remembered() const;

private:
    std::optional<Tally> quickSize(const Step& placement);

    void remember(const Queens& queens, int depth, const Tally& size);
    Queens keyOf(const Queens& queens) const;

    const Rules rules_;
    const SubtreeSizer sizer_;
    const bool mirrors_;
    const std::size_t capacity_;

    mutable std::mutex mutex_;
    std::map<Queens, Tally> sizes_;
    // These two let the great mass of small, deep nodes pass without taking the lock.
    std::atomic<Count> fewestSteps_;
    std::atomic<int> deepest_ = 0;
};

} // namespace nq
