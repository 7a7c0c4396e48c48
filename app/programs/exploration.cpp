#include "app/programs/exploration.h"

#include <map>
#include <set>
#include <utility>

namespace nq {

namespace {

using Shape = BoardReading::Shape;

/// Readings are compared on this much of a recording.
constexpr int eventsCompared = 20'000;

bool isSafeAmong(const QueenPath& path, Square square) {
    return std::ranges::none_of(
        path, [=](Square queen) { return queen == square || attacks(queen, square); });
}

/// How often the k-th queen stands in the k-th line, from either end.
struct Order {
    void note(int line, int depth, int n) {
        fromFirst += line == depth ? 1 : 0;
        fromLast += line == n - 1 - depth ? 1 : 0;
    }
    int fit() const { return std::max(fromFirst, fromLast); }

    int fromFirst = 0;
    int fromLast = 0;
};

class Explorer {
public:
    Explorer(const std::optional<BoardReading>& reading, const Recording& recording, int n,
             int events)
        : recording_(recording), n_(n),
          end_(std::min(events, static_cast<int>(recording.events.size()))), result_{reading} {}

    /// A queen is placed when the search goes below it, whatever was written and tried before.
    Exploration followCalls(const SearchFunction& search) {
        columnsIfInDoubt_ =
            search.loopsOverFirstIndex && result_.reading && result_.reading->shape == Shape::Grid;
        std::map<int, int> callOfFrame;
        for (int frame = 0;
             frame < std::ssize(recording_.frames) && recording_.frames[frame].firstEvent < end_;
             ++frame) {
            if (recording_.frames[frame].function != search.function)
                continue;
            const int around = search.callAround(recording_, frame);
            callOfFrame[frame] = static_cast<int>(result_.calls.size());
            addCall(frame, around == none ? none : callOfFrame[around]);
        }
        const bool callsAtFullDepth =
            std::ranges::count(result_.calls, n_, &Exploration::Call::depth) > 0;
        for (int call = 0; call < std::ssize(result_.calls); ++call) {
            noteStay(call, search);
            if (!callsAtFullDepth && result_.reading && !result_.reading->readsCaller() &&
                result_.calls[call].depth == n_ - 1)
                noteLastQueens(call, search);
        }
        std::ranges::stable_sort(changes_, {}, &Change::event);
        // A search that stops at a full board leaves it standing.
        const auto lastFull =
            std::find_if(changes_.rbegin(), changes_.rend(), [this](const Change& change) {
                return change.isNew || std::ssize(pathAfter(change)) == n_;
            });
        if (lastFull != changes_.rend() && std::ssize(pathAfter(*lastFull)) == n_ &&
            std::all_of(changes_.rbegin(), lastFull,
                        [](const Change& change) { return change.isMereReturn; }))
            changes_.erase(lastFull.base(), changes_.end());
        for (const Change& change : changes_)
            moveTo(pathAfter(change), change.event);
        return finish();
    }

    /// With no recursion, the board is whatever the variable holds after each change.
    Exploration followChanges() {
        const BoardReading& reading = *result_.reading;
        const Value* before = nullptr;
        for (int event = 1; event < end_; ++event) {
            const Value* now = recording_.valueAt(event, reading.name);
            if (now == nullptr || now == before)
                continue;
            const std::optional<SquareSet> queens = reading.queensAt(recording_, event, n_);
            if (before == nullptr && queens && queens->size() == n_ * n_)
                break;
            moveTo(queens ? keptOf(*queens) : columnsAt(event, before, *now), event - 1);
            before = now;
        }
        return finish();
    }

private:
    /// From an event on, a call's queens stand, and perhaps one more.
    struct Change {
        int event = 0;
        int call = none;
        std::optional<Square> extra;
        bool isNew = false;
        /// The queen leaves only because its call has ended.
        bool isMereReturn = false;
    };

    QueenPath pathAfter(const Change& change) const {
        QueenPath path = result_.pathOf(change.call);
        if (change.extra)
            path.push_back(*change.extra);
        return path;
    }

    /// The event of the caller around a frame that led to it.
    int callingEvent(int frame, int caller) const {
        while (recording_.frames[frame].caller != caller)
            frame = recording_.frames[frame].caller;
        return recording_.frames[frame].callingEvent;
    }

    void addCall(int frame, int parent) {
        Exploration::Call call{frame, parent};
        if (parent != none && result_.reading) {
            const BoardReading& reading = *result_.reading;
            const int event = reading.readsCaller()
                                  ? callingEvent(frame, result_.calls[parent].frame)
                                  : recording_.frames[frame].firstEvent;
            call.queen = reading.nextQueen(recording_, event, result_.pathOf(parent), n_);
            call.depth = result_.calls[parent].depth + (call.queen ? 1 : 0);
        }
        result_.calls.push_back(call);
    }

    /// The lines of the caller that put the call's queen into the variable, and take it out again.
    void noteStay(int index, const SearchFunction& search) {
        const Exploration::Call& call = result_.calls[index];
        if (!call.queen)
            return;
        const QueenPath above = result_.pathOf(call.parent);
        const int caller = result_.calls[call.parent].frame;
        const int calling = callingEvent(call.frame, caller);
        const auto holds = [&](int event) {
            return result_.reading->nextQueen(recording_, event, above, n_) == call.queen;
        };
        int placed = calling;
        int& from =
            resumeAt_.try_emplace(caller, recording_.frames[caller].firstEvent).first->second;
        for (; from < calling && !result_.reading->readsCaller();
             from = recording_.events[from].next) {
            if (recording_.events[from].line == search.loopLine)
                placed = calling;
            else if (!holds(from) && holds(recording_.events[from].next))
                placed = from;
        }
        changes_.push_back({placed, index, {}, true});
        if (!recording_.hasReturned(call.frame))
            return;
        const int returned = recording_.frames[call.frame].lastEvent;
        for (int event = calling; holds(event) && recording_.events[event].next != none;) {
            const int next = recording_.events[event].next;
            if (event != calling && recording_.events[event].line == search.loopLine)
                break;
            if (!holds(next))
                return changes_.push_back({std::max(event, returned), call.parent});
            event = next;
        }
        changes_.push_back({returned, call.parent, {}, false, true});
    }

    /// Some programs finish a board in the loop, with no further call.
    void noteLastQueens(int call, const SearchFunction& search) {
        const QueenPath path = result_.pathOf(call);
        std::optional<Square> standing;
        bool inLoop = false;
        for (int event = recording_.frames[result_.calls[call].frame].firstEvent;
             recording_.events[event].next != none; event = recording_.events[event].next) {
            inLoop = inLoop || recording_.events[event].line == search.loopLine;
            std::optional<Square> queen =
                result_.reading->nextQueen(recording_, recording_.events[event].next, path, n_);
            // An entry that was there all along is no queen, unless the loop's body is at work.
            const bool isAtWork = inLoop &&
                                  (standing || recording_.events[event].line != search.loopLine) &&
                                  recording_.events[event].line <= search.callLine;
            if (queen && (!isSafeAmong(path, *queen) || (!isAtWork && queen != standing)))
                queen.reset();
            if (std::exchange(standing, queen) != queen)
                changes_.push_back({event, call, queen, queen.has_value()});
        }
    }

    /// Those that stay keep their order.
    QueenPath keptOf(SquareSet queens) const {
        QueenPath path;
        for (std::size_t i = 0; i < path_.size() && queens.contains(path_[i]); ++i) {
            path.push_back(path_[i]);
            queens.remove(path_[i]);
        }
        std::ranges::copy(queens.squares(), std::back_inserter(path));
        return std::ssize(path) <= n_ ? path : QueenPath();
    }

    /// Up to the last entry that has changed, since those after it may be old ones.
    QueenPath columnsAt(int event, const Value* before, const Value& now) const {
        std::ptrdiff_t length = std::ssize(now.items);
        if (before == nullptr && now.identity != 0)
            return {};
        if (before != nullptr && before->identity == now.identity &&
            before->items.size() == now.items.size())
            length =
                now.items.rend() -
                std::mismatch(now.items.rbegin(), now.items.rend(), before->items.rbegin()).first -
                result_.reading->firstRow;
        QueenPath path;
        for (std::optional<Square> queen;
             std::ssize(path) < length &&
             (queen = result_.reading->nextQueen(recording_, event, path, n_));)
            path.push_back(*queen);
        return path;
    }

    void moveTo(const QueenPath& wanted, int event) {
        const auto kept =
            std::mismatch(path_.begin(), path_.end(), wanted.begin(), wanted.end()).first -
            path_.begin();
        for (; std::ssize(path_) > kept; path_.pop_back(), nodes_.pop_back())
            result_.moves.push_back({event, Kind::Remove, path_.back()});
        for (const Square queen : std::span(wanted).subspan(kept)) {
            const auto [node, isNew] = tree_.try_emplace(
                {nodes_.empty() ? none : nodes_.back(), queen}, static_cast<int>(tree_.size()));
            result_.score += !isNew ? 0 : isSafeAmong(path_, queen) ? 2 : 1;
            byRows_.note(queen.row, static_cast<int>(path_.size()), n_);
            byColumns_.note(queen.col, static_cast<int>(path_.size()), n_);
            nodes_.push_back(node->second);
            path_.push_back(queen);
            result_.moves.push_back({event, Kind::Place, queen});
            if (std::ssize(path_) == n_ && isSolved())
                result_.moves.push_back({event, Kind::Solution});
        }
    }

    bool isSolved() const {
        SquareSet queens;
        for (const Square queen : path_)
            queens.add(queen);
        return queens.size() == n_ && clashes(queens).empty();
    }

    Exploration finish() {
        result_.coordinates = {byColumns_.fit() + (columnsIfInDoubt_ ? 1 : 0) > byRows_.fit(),
                               result_.reading ? result_.reading->firstColumn : 0};
        if (result_.reading && result_.reading->shape == Shape::Grid)
            result_.grid = result_.reading;
        return std::move(result_);
    }

    const Recording& recording_;
    int n_;
    int end_;
    Exploration result_;
    std::vector<Change> changes_;
    std::map<int, int> resumeAt_;
    QueenPath path_;
    std::vector<int> nodes_;
    std::map<std::pair<int, Square>, int> tree_;
    Order byRows_, byColumns_;
    bool columnsIfInDoubt_ = false;
};

std::set<BoardReading> readingsOf(const Recording& recording,
                                  const std::optional<SearchFunction>& search) {
    std::set<BoardReading> readings;
    const int end = std::min(eventsCompared, static_cast<int>(recording.events.size()));
    for (int event = 0; event < end; event += 1 + event / 100) {
        for (const BoardReading& reading : BoardReading::allAt(recording, event)) {
            if (search || !reading.readsCaller())
                readings.insert(reading);
        }
    }
    return readings;
}

/// A grid that is not undone, or whose rows are one, makes no search. It is still the board if it
/// holds each call's queen, one way round or the other.
void adoptGrid(Exploration& found, const std::set<BoardReading>& readings,
               const Recording& recording, int n) {
    const std::span calls =
        std::span(found.calls).first(std::min<std::size_t>(found.calls.size(), 200));
    for (const BoardReading& grid : readings) {
        for (const bool columnsFirst : {false, true}) {
            const auto holdsItsQueen = [&](const Exploration::Call& call) {
                const SquareSet queens =
                    grid.queensAt(recording, recording.frames[call.frame].firstEvent, n)
                        .value_or(SquareSet());
                return call.queen ? queens.contains(Coordinates{columnsFirst}.turned(*call.queen))
                                  : &call != calls.data() || queens.empty();
            };
            if (grid.shape != Shape::Grid || !std::ranges::all_of(calls, holdsItsQueen))
                continue;
            found.grid = grid;
            found.coordinates.columnsFirst = columnsFirst;
            for (Exploration::Move& move : found.moves)
                move.square = found.coordinates.turned(move.square);
            for (Exploration::Call& call : found.calls)
                call.queen = call.queen ? std::optional(found.coordinates.turned(*call.queen))
                                        : std::nullopt;
            return;
        }
    }
}

} // namespace

Exploration Exploration::under(const std::optional<BoardReading>& reading,
                               const Recording& recording,
                               const std::optional<SearchFunction>& search, int n, int events) {
    Explorer explorer(reading, recording, n, events);
    Exploration found = search    ? explorer.followCalls(*search)
                        : reading ? explorer.followChanges()
                                  : Exploration();
    if (reading && reading->readsCaller() && events == INT_MAX && !found.moves.empty())
        adoptGrid(found, readingsOf(recording, search), recording, n);
    return found;
}

std::vector<Exploration> Exploration::candidates(const Recording& recording,
                                                 const std::optional<SearchFunction>& search,
                                                 int n) {
    std::vector<Exploration> all;
    for (const BoardReading& reading : readingsOf(recording, search)) {
        if (reading.readsCaller() &&
            (search->loopLine == 0 ||
             !mentions(reading.shape == Shape::Counter ? search->loopHead
                                                       : search->loopHead + search->loopBody,
                       recording.names[reading.name])))
            continue;
        Exploration tried = under(reading, recording, search, n, eventsCompared);
        // A grid that starts full has been read by its empty squares.
        if (tried.calls.empty() ||
            reading.queensAt(recording, recording.frames[tried.calls.front().frame].firstEvent, n)
                    .value_or(SquareSet())
                    .size() < n * n)
            all.push_back(std::move(tried));
    }
    // A variable that holds the board beats a counter that tells as much.
    std::ranges::stable_sort(all, {}, [](const Exploration& each) {
        return std::tuple(-each.score, each.reading->shape, each.reading->upwards);
    });
    std::set<int> named;
    std::erase_if(all, [&](const Exploration& each) {
        return each.score == 0 || !named.insert(each.reading->name).second;
    });
    return all;
}

QueenPath Exploration::pathOf(int call) const {
    QueenPath path;
    for (; call != none; call = calls[call].parent) {
        if (calls[call].queen)
            path.insert(path.begin(), *calls[call].queen);
    }
    return path;
}

} // namespace nq
