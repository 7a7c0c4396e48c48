#include "app/recording/search/recorded_search.h"

#include "app/languages/syntax/constructs.h"

#include <set>
#include <span>

namespace nq {

namespace {

using Shape = BoardEncoding::Shape;

/// The events on which readings are compared: the first of the search, however late it starts.
std::pair<int, int> eventsCompared(const Recording& recording,
                                   const std::optional<SearchFunction>& search) {
    constexpr int most = 20'000;
    int frame = 0;
    while (search && !search->isCalledIn(recording, frame))
        ++frame;
    const int first = search ? recording.frames[frame].firstEvent : 0;
    return {first, std::min(first + most, static_cast<int>(recording.events.size()))};
}

std::set<BoardEncoding> encodingsOf(const Recording& recording,
                                    const std::optional<SearchFunction>& search) {
    std::set<BoardEncoding> encodings;
    const auto [first, end] = eventsCompared(recording, search);
    for (int event = first; event < end; event += 1 + (event - first) / 100) {
        for (const BoardEncoding& encoding : BoardEncoding::allAt(recording, event)) {
            if (search || !encoding.keepsNoBoard())
                encodings.insert(encoding);
        }
    }
    return encodings;
}

void turn(RecordedSearch& found) {
    found.coordinates.columnsFirst = true;
    for (RecordedSearch::Move& move : found.moves)
        move.square = found.coordinates.oriented(move.square);
    for (RecordedSearch::Call& call : found.calls)
        call.queen =
            call.queen ? std::optional(found.coordinates.oriented(*call.queen)) : std::nullopt;
}

/// Only a variable of the loop, or a parameter, can stand for a queen where no board is kept.
bool couldBeQueen(const BoardEncoding& encoding, const QString& name,
                  const SearchFunction& search) {
    if (encoding.shape == Shape::Argument)
        return std::ranges::count(syntax::parametersOf((*search.nodes)[search.function]), name,
                                  syntax::nameOf) > 0;
    return encoding.shape == Shape::Counter ? search.countsWith(name) : mentions(search.loop, name);
}

/// Whether a variable starts with no queen, and then holds the queen of each of the first calls: a
/// grid on that queen's square, and a list at its end.
bool holdsEachQueen(const BoardEncoding& board, bool columnsFirst, const RecordedSearch& found,
                    const Recording& recording, int n) {
    const std::span calls =
        std::span(found.calls).first(std::min<std::size_t>(found.calls.size(), 200));
    return std::ranges::all_of(calls, [&](const RecordedSearch::Call& call) {
        const int event = recording.frames[call.frame].firstEvent;
        const SquareSet queens = board.queensAt(recording, event, n).value_or(SquareSet());
        if (!call.queen)
            return &call != calls.data() || queens.empty();
        if (!board.isList())
            return queens.contains(Coordinates{columnsFirst}.oriented(*call.queen));
        const Value* list = recording.valueAt(event, board.name);
        return list != nullptr && list->kind == Value::Kind::List && !list->items.empty() &&
               recording.values[list->items.back()].number == call.queen->col + board.firstColumn;
    });
}

/// A board that is not undone, or whose rows are one list, makes no search. It is drawn all the
/// same, since it shows the fault.
void adoptBoard(RecordedSearch& found, const std::set<BoardEncoding>& encodings,
                const Recording& recording, int n) {
    for (BoardEncoding board : encodings) {
        if (board.shape == Shape::Columns && board.firstRow == 0 && !found.drawn)
            board.shape = Shape::Stack;
        else if (board.shape != Shape::Grid)
            continue;
        for (const bool columnsFirst : {false, true}) {
            if (!holdsEachQueen(board, columnsFirst, found, recording, n))
                continue;
            found.drawn = board;
            if (board.isList())
                break;
            if (columnsFirst)
                turn(found);
            return;
        }
    }
}

} // namespace

RecordedSearch RecordedSearch::under(const std::optional<BoardEncoding>& encoding,
                                     const Recording& recording,
                                     const std::optional<SearchFunction>& search, int n) {
    RecordedSearch found = followed(encoding, recording, search, n, INT_MAX);
    if (!encoding || !search)
        return found;
    if (encoding->keepsNoBoard() && !found.moves.empty())
        adoptBoard(found, encodingsOf(recording, search), recording, n);
    // A list of numbers is the same either way round, so only the names can tell.
    if (!found.hasGrid() && encoding->shape != Shape::Pairs && search->isNamedByColumns())
        turn(found);
    return found;
}

std::vector<BoardEncoding> RecordedSearch::candidates(const Recording& recording,
                                                      const std::optional<SearchFunction>& search,
                                                      int n) {
    std::vector<std::pair<int, BoardEncoding>> scored;
    std::set<BoardEncoding> encodings = encodingsOf(recording, search);
    for (int frame = 0; search && frame < std::ssize(recording.frames); ++frame) {
        if (!search->isCalledIn(recording, frame))
            continue;
        const int calling = recording.frames[frame].callingEvent;
        if (calling != none && loopAround((*search->nodes)[recording.events[calling].site])) {
            for (BoardEncoding encoding : std::set(encodings)) {
                encoding.startsPlaced = encoding.shape == Shape::Columns || encoding.keepsNoBoard();
                encodings.insert(encoding);
            }
        }
        break;
    }
    const int end = eventsCompared(recording, search).second;
    for (const BoardEncoding& encoding : encodings) {
        if (encoding.keepsNoBoard() &&
            !couldBeQueen(encoding, recording.names[encoding.name], *search))
            continue;
        const RecordedSearch tried = followed(encoding, recording, search, n, end);
        // A grid that starts full has been read by its empty squares.
        if (!search || tried.calls.empty() ||
            encoding.queensAt(recording, recording.frames[tried.calls.front().frame].firstEvent, n)
                    .value_or(SquareSet())
                    .size() < n * n)
            scored.emplace_back(tried.likeness(), encoding);
    }
    // A variable that holds the board beats a counter that tells as much.
    std::ranges::stable_sort(scored, {}, [](const auto& each) {
        const auto& [score, way] = each;
        return std::tuple(-score, way.shape, way.upwards, way.startsPlaced);
    });
    std::vector<BoardEncoding> best;
    std::set<int> named;
    for (const auto& [score, encoding] : scored) {
        if (score > 0 && named.insert(encoding.name).second)
            best.push_back(encoding);
    }
    return best;
}

std::optional<Square> RecordedSearch::squareOf(const Recording& recording, int event,
                                               const Recording::Lookup& lookup) const {
    const std::optional<BoardEncoding>& board = drawn ? drawn : encoding;
    const Value* read = recording.valueAt(event, lookup.variable);
    if (!board || read == nullptr || recording.sites[lookup.site].kind == Site::Kind::Membership)
        return std::nullopt;
    // A helper may know it by another name.
    while (event != none && recording.valueAt(event, board->name) == nullptr)
        event = recording.frames[recording.events[event].frame].callingEvent;
    if (event == none || recording.valueAt(event, board->name)->content != read->content)
        return std::nullopt;
    std::vector<int> numbers;
    const auto add = [&](const Value& value, bool isIndex) {
        const bool wraps = isIndex && value.number < 0 && recording.countsFromEnd;
        if (value.kind == Value::Kind::Number && std::abs(value.number) < 4 * maxN)
            numbers.push_back(
                static_cast<int>(value.number + (wraps ? std::ssize(read->items) : 0)));
    };
    for (const Value* index : lookup.indices) {
        add(*index, true);
        for (const int part : index->items)
            add(recording.values[part], true);
    }
    const bool isList = board->isList();
    if (isList && lookup.item != nullptr)
        add(*lookup.item, false);
    if (numbers.size() != 2 || (!isList && board->shape != Shape::Grid))
        return std::nullopt;
    const Square square{numbers[0] - board->firstRow, numbers[1] - board->firstColumn};
    return isList ? coordinates.oriented(square) : square;
}

QueenPath RecordedSearch::pathOf(int call) const {
    QueenPath path;
    for (; call != none; call = calls[call].parent) {
        if (calls[call].queen)
            path.insert(path.begin(), *calls[call].queen);
    }
    return path;
}

} // namespace nq
