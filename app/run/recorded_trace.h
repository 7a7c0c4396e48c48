#pragma once

#include "app/base/coordinates.h"
#include "app/run/moment.h"
#include "app/run/script.h"
#include "app/run/trace.h"
#include "solver/solutions.h"
#include "solver/tree_outline.h"

#include <climits>
#include <memory>

namespace nq {

/// A run that is stored step by step. It may do what no search of ours would.
class RecordedTrace : public Trace {
public:
    /// Place, Reject, Remove or Solution, on the board's own squares. Remove lifts the newest
    /// queen.
    /// Start stands for a step that leaves the board alone.
    struct Event {
        Kind kind;
        Square square;
        /// The steps before it that leave the board alone.
        int linesBefore = 0;
    };

    RecordedTrace(int n, const Coordinates& order, const std::vector<Event>& events);
    /// A trace with no steps, but with all that a painter asks of the other, such as its listing.
    static SharedTrace withoutSteps(const Trace& other);

    std::unique_ptr<Walker> start() const override;
    std::optional<Step> seekLast(const Goal& goal, Count before,
                                 const std::stop_token& stop) const override;
    Measurer measurer() const override;
    TreeOutline outline(Count limit, const std::function<bool(const Branch&)>& open,
                        const std::stop_token& stop) const override;
    void forEachSolution(const std::function<bool(const Queens&)>& found,
                         const std::stop_token& stop) const override;
    Goal queenOn(const SquareSet& squares) const override;

    bool isLast(const Step& step) const override { return step.number() == lastStep(); }
    Count lastStep() const { return entries_.back().step; }
    Step stepAt(Count number) const;
    Count stepAfterMoves(Count step, int moves) const override;
    Script script(const Step& step) const override { return {{{{}, step.depth}}}; }
    Sentence sentence(const Step& step) const override;
    Moment moment(const Step& step, std::optional<int> line) const override;

private:
    /// An event, in few bytes: there may be a million.
    struct Entry {
        int step = 1;
        Kind kind = Kind::Start;
        Square square;
        /// The newest queen that stands, as a place in `placements_`.
        int newest = none;
        int tries = 0;
        int placements = 0;
        int solutions = 0;
    };

    /// One queen's time on the board, in the order of their placing.
    struct Placement {
        int parent = none;
        int level = 0;
        Square square;
        int placed = 0;
        int removed = INT_MAX;
    };

    /// The entry of that step, or else the last one before it.
    const Entry& entryAt(Count number) const;
    Tally tallyAt(Count number) const;

    std::vector<Entry> entries_;

    std::vector<Placement> placements_;
    /// The newest queen that stood at each refusal, and its step, sorted.
    std::vector<std::pair<int, int>> refusals_;
};

} // namespace nq
