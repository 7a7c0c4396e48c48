#pragma once

#include "solver/positions/notation.h"

#include <string>
#include <vector>

namespace nq {

/// Why a text was not read. It holds facts only: the caller words the message.
struct ReadError {
    enum class Cause : std::uint8_t {
        Stopped,
        InputTooLarge,  ///< over `maxInputBytes`
        NotText,        ///< binary data
        NoBoards,       ///< nothing in the text is a board
        SeveralBoards,  ///< a second board begins where one position was wanted
        SizeNeeded,     ///< the text does not tell n, which is at least `found`
        SizeOutOfRange, ///< n would be `found`, which is not from 1 to `maxN`
        SizeMismatch,   ///< n was given as `expected`, and the text has `found`
        Ambiguous,      ///< no rule chooses between the `candidates`
        UnexpectedText, ///< `token` has no meaning here
        OtherNotation,  ///< the first of the `candidates` was chosen, and the text has the second
        UnbalancedBracket, ///< `token` has no partner
        RowLength,         ///< a row has `found` squares, not `expected`
        RowCount,          ///< a board has `found` rows, not `expected`
        ListLength,        ///< a list has `found` numbers, not `expected`
        OffBoard, ///< `token` lies outside a board of size `expected`; `found` is not 0 if a list's
                  ///< length gave that size
        MixedCounting,  ///< column lists hold both a 0 and an n, which is `expected`
        RepeatedSquare, ///< `token` is named twice on one board
        StrayNumber,    ///< `token` stands alone, and does not count the `expected` boards above
        SourceCode,     ///< the text is a program, and not its output
        Traceback,      ///< the text reports a crash, or that a program did not compile
        ArrayAddress,   ///< Java printed an array's address, and not what it holds
        SeveralSizes,   ///< a board with n = `found` follows those with n = `expected`
        Disagreement, ///< a board in the second of the `candidates` is not among those in the first
        UnknownDrawing, ///< a picture whose squares cannot be told apart
        BlankSquares,   ///< queens stand among spaces, with nothing to count squares by
        TooManySquares, ///< `found` squares are named in a row, for a board of size `expected`
        Steps,          ///< the boards are the steps of a search, with no one result
        CountNeedsSize, ///< the text holds only the count `token`, and no n
        SeveralCounts,  ///< `token` is a second number that could be the count
    };

    Cause cause = Cause::NoBoards;
    /// From 1, or 0 where the cause is the text as a whole.
    int line = 0;
    /// UTF-8, cut short if it is long.
    std::string token;
    int expected = 0;
    int found = 0;
    std::vector<Notation> candidates;
    /// Some of the text was no UTF-8, which may be what lies behind the cause.
    bool hasUnknownCharacters = false;
};

} // namespace nq
