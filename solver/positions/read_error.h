#pragma once

#include "solver/positions/notation.h"

#include <string>
#include <vector>

namespace nq {

/// Why a text was not read. It holds facts only: the caller words the message.
struct ReadError {
    enum class Cause : std::uint8_t {
        Stopped,
        InputTooLarge,     ///< over `maxInputBytes`
        NotText,           ///< binary data
        NoBoards,          ///< nothing in the text is a board
        SeveralBoards,     ///< a second board begins where one position was wanted
        SizeNeeded,        ///< the text does not tell n, which is at least `found`
        SizeOutOfRange,    ///< n would be `found`, which is not from 1 to `maxN`
        SizeMismatch,      ///< n was given as `expected`, and the text has `found`
        Ambiguous,         ///< no rule chooses between the `candidates`
        UnexpectedText,    ///< `token` has no meaning here
        OtherNotation,     ///< `token` is not in the notation being read, the one in `candidates`
        UnbalancedBracket, ///< `token` has no partner
        RowLength,         ///< a row has `found` squares, not `expected`
        RowCount,          ///< a board has `found` rows, not `expected`
        ListLength,        ///< a list has `found` numbers, not `expected`
        OffBoard,          ///< `token` lies outside a board of size `expected`
        MixedCounting,     ///< column lists hold both a 0 and an n, which is `expected`
        RepeatedSquare,    ///< `token` is named twice on one board
        StrayNumber,       ///< `token` stands alone, and does not count the `expected` boards above
    };

    Cause cause = Cause::NoBoards;
    /// From 1, or 0 where the cause is the text as a whole.
    int line = 0;
    /// UTF-8, cut short if it is long.
    std::string token;
    int expected = 0;
    int found = 0;
    std::vector<Notation> candidates;
};

} // namespace nq
