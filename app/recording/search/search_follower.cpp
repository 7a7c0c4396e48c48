// The moves and the calls of a search, under one reading of its board.
#include "app/recording/search/recorded_search.h"

#include <map>
#include <span>
#include <utility>

namespace nq {

namespace {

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

class SearchFollower {
public:
    SearchFollower(const std::optional<BoardEncoding>& encoding, const Recording& recording, int n,
                   int events)
        : recording_(recording), n_(n),
          end_(std::min(events, static_cast<int>(recording.events.size()))), result_{encoding} {}

    /// A queen is placed when the search goes below it, whatever was written and tried before.
    RecordedSearch followCalls(const SearchFunction& search) {
        columnsIfInDoubt_ = result_.encoding &&
                            result_.encoding->shape == BoardEncoding::Shape::Grid &&
                            search.writesGridByColumns();
        std::vector<int> callOfFrame(recording_.frames.size(), none);
        for (int frame = 0;
             frame < std::ssize(recording_.frames) && recording_.frames[frame].firstEvent < end_;
             ++frame) {
            if (!search.isCalledIn(recording_, frame))
                continue;
            const int around = search.callAround(recording_, frame);
            int parent = around == none ? none : callOfFrame[around];
            if (around == none && startsWithQueen(frame)) {
                const int outside = recording_.frames[frame].caller;
                if (callOfFrame[outside] == none) {
                    callOfFrame[outside] = static_cast<int>(result_.calls.size());
                    addCall(outside, none);
                }
                parent = callOfFrame[outside];
            }
            callOfFrame[frame] = static_cast<int>(result_.calls.size());
            addCall(frame, parent);
        }
        const bool callsAtFullDepth =
            std::ranges::count(result_.calls, n_, &RecordedSearch::Call::depth) > 0;
        for (int call = 0; call < std::ssize(result_.calls); ++call) {
            noteStay(call, search);
            if (!callsAtFullDepth && result_.encoding && !result_.encoding->keepsNoBoard() &&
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
    RecordedSearch followChanges() {
        const BoardEncoding& encoding = *result_.encoding;
        const Value* before = nullptr;
        for (int event = 1; event < end_; ++event) {
            const Value* now = recording_.valueAt(event, encoding.name);
            const std::optional<int> written = indexWrittenBy(event - 1);
            if (now == nullptr || (now == before && !written))
                continue;
            const std::optional<SquareSet> queens = encoding.queensAt(recording_, event, n_);
            if (before == nullptr && queens && queens->size() == n_ * n_)
                break;
            moveTo(queens ? keptOf(*queens) : columnsAt(event, before, *now, written), event - 1);
            before = now;
        }
        noteStaysOfMoves();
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

    bool startsWithQueen(int frame) const {
        const std::optional<BoardEncoding>& encoding = result_.encoding;
        const int first = recording_.frames[frame].firstEvent;
        return encoding && recording_.frames[frame].caller != none &&
               (encoding->startsPlaced ||
                (n_ > 1 &&
                 encoding->queensAt(recording_, first, n_).value_or(SquareSet()).size() == 1));
    }

    void addCall(int frame, int parent) {
        RecordedSearch::Call call{frame, parent};
        call.calledAt = parent == none ? recording_.frames[frame].callingEvent
                                       : callingEvent(frame, result_.calls[parent].frame);
        call.leftAt = recording_.hasReturned(frame) ? recording_.frames[frame].lastEvent : none;
        if (parent != none && result_.encoding) {
            const BoardEncoding& encoding = *result_.encoding;
            const int event =
                encoding.readsCaller() ? call.calledAt : recording_.frames[frame].firstEvent;
            call.queen = encoding.nextQueen(recording_, event, result_.pathOf(parent), n_);
            call.depth = result_.calls[parent].depth + (call.queen ? 1 : 0);
        }
        result_.calls.push_back(call);
    }

    /// The lines of the caller that put the call's queen into the variable, and take it out again.
    void noteStay(int index, const SearchFunction& search) {
        const RecordedSearch::Call& call = result_.calls[index];
        if (!call.queen)
            return;
        const QueenPath above = result_.pathOf(call.parent);
        const int caller = result_.calls[call.parent].frame;
        const int calling = call.calledAt;
        const auto holds = [&](int event) {
            return result_.encoding->nextQueen(recording_, event, above, n_) == call.queen;
        };
        int placed = calling;
        int& from =
            resumeAt_.try_emplace(caller, recording_.frames[caller].firstEvent).first->second;
        for (; from < calling && !result_.encoding->keepsNoBoard();
             from = recording_.events[from].next) {
            if (search.isAtLoop(recording_, from))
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
            if (event != calling && search.isAtLoop(recording_, event))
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
            inLoop = inLoop || search.isAtLoop(recording_, event);
            std::optional<Square> queen =
                result_.encoding->nextQueen(recording_, recording_.events[event].next, path, n_);
            // An entry that was there all along is no queen, unless the loop's body is at work.
            const bool isAtWork = inLoop && (standing || !search.isAtLoop(recording_, event)) &&
                                  recording_.lineOf(recording_.events[event]) <= search.call.line();
            if (queen && (!isSafeAmong(path, *queen) || (!isAtWork && queen != standing)))
                queen.reset();
            if (std::exchange(standing, queen) != queen)
                changes_.push_back({event, call, queen, queen.has_value()});
        }
    }

    /// The queens that stay on the board keep their order.
    QueenPath keptOf(SquareSet queens) const {
        QueenPath path;
        for (std::size_t i = 0; i < path_.size() && queens.contains(path_[i]); ++i) {
            path.push_back(path_[i]);
            queens.remove(path_[i]);
        }
        std::ranges::copy(queens.squares(), std::back_inserter(path));
        return std::ssize(path) <= n_ ? path : QueenPath();
    }

    std::optional<int> indexWrittenBy(int event) const {
        for (int i = recording_.events[event].firstObservation;
             i < recording_.events[event + 1].firstObservation; ++i) {
            const auto [site, value] = recording_.observations[i];
            if (recording_.sites[site].kind == Site::Kind::Write &&
                recording_.sites[site].name == result_.encoding->name &&
                result_.encoding->shape == BoardEncoding::Shape::Columns)
                return static_cast<int>(
                    std::clamp<qint64>(recording_.values[value].number, 0, maxN));
        }
        return std::nullopt;
    }

    /// Makes a call of each queen's stay. Where queens are written down first and tested then,
    /// those that do not pass become refusals.
    void noteStaysOfMoves() {
        std::vector<RecordedSearch::Move>& moves = result_.moves;
        std::vector<RecordedSearch::Call>& calls = result_.calls;
        calls.push_back({none, none, {}, 0, 0, recording_.partial ? none : end_ - 1});
        std::vector<std::size_t> placedBy{0};
        int tested = 0;
        for (int call = 0, place = 0; const RecordedSearch::Move& move : moves) {
            if (move.kind == Kind::Place) {
                calls.push_back({none, call, move.square, calls[call].depth + 1, move.event});
                placedBy.push_back(place);
                call = static_cast<int>(calls.size()) - 1;
            } else if (move.kind == Kind::Remove) {
                const bool isLeaf = call + 1 == std::ssize(calls);
                const bool isSafe = isSafeAmong(result_.pathOf(calls[call].parent), move.square);
                calls[call].leftAt = move.event;
                calls[call].isRefused = isLeaf && (!isSafe || calls[call].depth < n_ ||
                                                   move.event == calls[call].calledAt + 1);
                tested += isLeaf && !isSafe ? 1 : 0;
                call = calls[call].parent;
            }
            ++place;
        }
        for (std::size_t call = 1; call < calls.size(); ++call) {
            calls[call].isRefused = calls[call].isRefused && 4 * tested > std::ssize(calls);
            if (!calls[call].isRefused)
                continue;
            moves[placedBy[call]].kind = Kind::Reject;
            for (std::size_t next = placedBy[call] + 1;
                 std::exchange(moves[next].kind, Kind::Start) != Kind::Remove;)
                ++next;
        }
        std::erase_if(moves,
                      [](const RecordedSearch::Move& move) { return move.kind == Kind::Start; });
    }

    /// Up to the last entry that has changed, since those after it may be old ones.
    QueenPath columnsAt(int event, const Value* before, const Value& now,
                        std::optional<int> written) const {
        std::ptrdiff_t length = std::ssize(now.items);
        if (before == nullptr && now.identity != 0)
            return {};
        if (before != nullptr && before->identity == now.identity &&
            before->items.size() == now.items.size())
            length =
                now.items.rend() -
                std::mismatch(now.items.rbegin(), now.items.rend(), before->items.rbegin()).first -
                result_.encoding->firstRow;
        if (const int row = written.value_or(0) - result_.encoding->firstRow; written)
            length = result_.encoding->upwards ? n_ - row : row + 1;
        QueenPath path;
        for (std::optional<Square> queen;
             std::ssize(path) < length &&
             (queen = result_.encoding->nextQueen(recording_, event, path, n_));)
            path.push_back(*queen);
        return path;
    }

    void moveTo(const QueenPath& wanted, int event) {
        const auto kept =
            std::mismatch(path_.begin(), path_.end(), wanted.begin(), wanted.end()).first -
            path_.begin();
        for (; std::ssize(path_) > kept; path_.pop_back())
            result_.moves.push_back({event, Kind::Remove, path_.back()});
        for (const Square queen : std::span(wanted).subspan(kept)) {
            byRows_.note(queen.row, static_cast<int>(path_.size()), n_);
            byColumns_.note(queen.col, static_cast<int>(path_.size()), n_);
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

    RecordedSearch finish() {
        const bool tellsOrder =
            result_.encoding && (result_.encoding->shape == BoardEncoding::Shape::Grid ||
                                 result_.encoding->shape == BoardEncoding::Shape::Pairs);
        result_.coordinates = {tellsOrder &&
                                   byColumns_.fit() + (columnsIfInDoubt_ ? 1 : 0) > byRows_.fit(),
                               result_.encoding ? result_.encoding->firstColumn : 0};
        if (result_.encoding && result_.encoding->shape == BoardEncoding::Shape::Grid)
            result_.drawn = result_.encoding;
        return std::move(result_);
    }

    const Recording& recording_;
    int n_;
    int end_;
    RecordedSearch result_;
    std::vector<Change> changes_;
    std::map<int, int> resumeAt_;
    QueenPath path_;
    Order byRows_, byColumns_;
    bool columnsIfInDoubt_ = false;
};

} // namespace

int RecordedSearch::likeness() const {
    int score = 0;
    QueenPath path;
    std::vector<int> nodes{none};
    std::map<std::pair<int, Square>, int> tree;
    for (const Move& move : moves) {
        if (move.kind == Kind::Remove) {
            path.pop_back();
            nodes.pop_back();
        }
        if (move.kind != Kind::Place && move.kind != Kind::Reject)
            continue;
        const auto [node, isNew] =
            tree.try_emplace({nodes.back(), move.square}, static_cast<int>(tree.size()));
        score += !isNew ? 0 : isSafeAmong(path, move.square) ? 2 : 1;
        if (move.kind == Kind::Place) {
            nodes.push_back(node->second);
            path.push_back(move.square);
        }
    }
    return score;
}

RecordedSearch RecordedSearch::followed(const std::optional<BoardEncoding>& encoding,
                                        const Recording& recording,
                                        const std::optional<SearchFunction>& search, int n,
                                        int events) {
    SearchFollower follower(encoding, recording, n, events);
    return search     ? follower.followCalls(*search)
           : encoding ? follower.followChanges()
                      : RecordedSearch();
}

} // namespace nq
