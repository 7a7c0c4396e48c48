#include "app/programs/exploration.h"

#include "app/syntax/constructs.h"

#include <set>
#include <span>

namespace nq {

namespace {

using Shape = BoardReading::Shape;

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

std::set<BoardReading> readingsOf(const Recording& recording,
                                  const std::optional<SearchFunction>& search) {
    std::set<BoardReading> readings;
    const auto [first, end] = eventsCompared(recording, search);
    for (int event = first; event < end; event += 1 + (event - first) / 100) {
        for (const BoardReading& reading : BoardReading::allAt(recording, event)) {
            if (search || !reading.keepsNoBoard())
                readings.insert(reading);
        }
    }
    return readings;
}

void turn(Exploration& found) {
    found.coordinates.columnsFirst = true;
    for (Exploration::Move& move : found.moves)
        move.square = found.coordinates.turned(move.square);
    for (Exploration::Call& call : found.calls)
        call.queen =
            call.queen ? std::optional(found.coordinates.turned(*call.queen)) : std::nullopt;
}

/// Only a variable of the loop, or a parameter, can stand for a queen where no board is kept.
bool couldBeQueen(const BoardReading& reading, const QString& name, const SearchFunction& search) {
    if (reading.shape == Shape::Argument)
        return std::ranges::count(syntax::parametersOf((*search.nodes)[search.function]), name,
                                  syntax::nameOf) > 0;
    return reading.shape == Shape::Counter ? search.countsWith(name) : mentions(search.loop, name);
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
            if (columnsFirst)
                turn(found);
            return;
        }
    }
}

} // namespace

Exploration Exploration::under(const std::optional<BoardReading>& reading,
                               const Recording& recording,
                               const std::optional<SearchFunction>& search, int n) {
    Exploration found = followed(reading, recording, search, n, INT_MAX);
    if (!reading || !search)
        return found;
    if (reading->keepsNoBoard() && !found.moves.empty())
        adoptGrid(found, readingsOf(recording, search), recording, n);
    // A list of numbers is the same either way round, so only the names can tell.
    if (!found.grid && reading->shape != Shape::Pairs && search->isNamedByColumns())
        turn(found);
    return found;
}

std::vector<Exploration> Exploration::candidates(const Recording& recording,
                                                 const std::optional<SearchFunction>& search,
                                                 int n) {
    std::vector<Exploration> all;
    std::set<BoardReading> readings = readingsOf(recording, search);
    for (int frame = 0; search && frame < std::ssize(recording.frames); ++frame) {
        if (!search->isCalledIn(recording, frame))
            continue;
        const int calling = recording.frames[frame].callingEvent;
        if (calling != none && loopAround((*search->nodes)[recording.events[calling].site])) {
            for (BoardReading reading : std::set(readings)) {
                reading.startsPlaced = reading.shape == Shape::Columns || reading.keepsNoBoard();
                readings.insert(reading);
            }
        }
        break;
    }
    const int end = eventsCompared(recording, search).second;
    for (const BoardReading& reading : readings) {
        if (reading.keepsNoBoard() &&
            !couldBeQueen(reading, recording.names[reading.name], *search))
            continue;
        Exploration tried = followed(reading, recording, search, n, end);
        // A grid that starts full has been read by its empty squares.
        if (!search || tried.calls.empty() ||
            reading.queensAt(recording, recording.frames[tried.calls.front().frame].firstEvent, n)
                    .value_or(SquareSet())
                    .size() < n * n)
            all.push_back(std::move(tried));
    }
    // A variable that holds the board beats a counter that tells as much.
    std::ranges::stable_sort(all, {}, [](const Exploration& each) {
        return std::tuple(-each.score, each.reading->shape, each.reading->upwards,
                          each.reading->startsPlaced);
    });
    std::set<int> named;
    std::erase_if(all, [&](const Exploration& each) {
        return each.score == 0 || !named.insert(each.reading->name).second;
    });
    return all;
}

std::optional<Square> Exploration::squareOf(const Recording& recording, int event,
                                            const Recording::Lookup& lookup) const {
    const std::optional<BoardReading>& board = grid ? grid : reading;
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
    const bool isList = board->shape == Shape::Columns || board->shape == Shape::Entries;
    if (isList && lookup.item != nullptr)
        add(*lookup.item, false);
    if (numbers.size() != 2 || (!isList && board->shape != Shape::Grid))
        return std::nullopt;
    const Square square{numbers[0] - board->firstRow, numbers[1] - board->firstColumn};
    return isList ? coordinates.turned(square) : square;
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
