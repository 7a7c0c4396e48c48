#pragma once

#include "app/base/coordinates.h"
#include "app/recording/search/board_encoding.h"
#include "app/recording/search/search_function.h"
#include "solver/step.h"

#include <algorithm>
#include <climits>

namespace nq {

/// The search that a recording shows, under one reading of its board.
struct RecordedSearch {
    /// At an event of the recording, and on the board's own squares.
    struct Move {
        int event = 0;
        Kind kind = Kind::Place;
        Square square;
    };

    /// A call of the search function, or of the function around it that places the first queen.
    /// With no recursion, it is the time that one queen stands, and has no frame.
    struct Call {
        int frame = 0;
        /// A place in `calls`.
        int parent = none;
        /// The queen that was added for it, and how many then stand.
        std::optional<Square> queen;
        int depth = 0;
        /// As events: the line of the call above that led to it, and its end, if that is recorded.
        int calledAt = none;
        int leftAt = none;
        /// With no recursion: its queen was only written down to be tested, and did not pass.
        bool isRefused = false;
    };

    /// The readings that make a search of the recording, the likeliest first, one for each
    /// variable.
    static std::vector<BoardEncoding>
    candidates(const Recording& recording, const std::optional<SearchFunction>& search, int n);
    /// Without a reading it has calls, but no queens.
    static RecordedSearch under(const std::optional<BoardEncoding>& encoding,
                                const Recording& recording,
                                const std::optional<SearchFunction>& search, int n);
    /// Like under(), but of the first `events` only, and not yet turned as the board is drawn.
    static RecordedSearch followed(const std::optional<BoardEncoding>& encoding,
                                   const Recording& recording,
                                   const std::optional<SearchFunction>& search, int n, int events);

    /// How much it looks like a search: different boards count once, and safe queens twice.
    int likeness() const;
    QueenPath pathOf(int call) const;
    /// The square that a lookup reads, if it reads the board. It may be off the board.
    std::optional<Square> squareOf(const Recording& recording, int event,
                                   const Recording::Lookup& lookup) const;
    Count placements() const { return std::ranges::count(moves, Kind::Place, &Move::kind); }
    bool hasGrid() const { return drawn && !drawn->isList(); }
    /// The variable to name as the board.
    std::optional<int> variable() const {
        return drawn      ? std::optional(drawn->name)
               : encoding ? std::optional(encoding->name)
                          : std::nullopt;
    }

    std::optional<BoardEncoding> encoding;
    /// The variable whose queens are drawn. A faulty one holds more than the search has placed.
    std::optional<BoardEncoding> drawn;
    Coordinates coordinates;
    std::vector<Move> moves;
    std::vector<Call> calls;
};

} // namespace nq
