#pragma once

#include "solver/min_conflicts.h"
#include "solver/textbook_repair.h"
#include "solver/tree_search.h"

#include <variant>

namespace nq {

/// Greedy min-conflicts, told as steps.
class LocalSearch {
public:
    explicit LocalSearch(const Problem& problem);

    const Step& step() const { return step_; }
    void next();

private:
    Rules rules_;
    MinConflicts board_;
    Step step_;
};

bool endsRun(const Step& step, Mode mode);

/// A run of any strategy, paused at one of its steps. Copy it to keep a place.
class Search {
public:
    explicit Search(const Problem& problem);

    const Step& step() const {
        return std::visit([](const auto& search) -> const Step& { return search.step(); }, search_);
    }
    bool finished() const { return endsRun(step(), mode_); }
    void next() {
        std::visit([](auto& search) { search.next(); }, search_);
    }
    /// Straight after a placement: goes to that queen's removal, given the work that lies between.
    void skipSubtree(const Tally& size) { std::get<TreeSearch>(search_).skipSubtree(size); }

private:
    std::variant<TreeSearch, LocalSearch, TextbookRepair> search_;
    Mode mode_;
};

} // namespace nq
