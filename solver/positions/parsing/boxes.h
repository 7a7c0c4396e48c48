#pragma once

#include "solver/positions/parsing/word.h"

namespace nq::parsing {

/// A line in which bars or brackets stand between the squares, so that a blank is a square too.
struct BoxedLine {
    std::vector<Word> cells;
    /// Only spaces stand before the first bar, or after the last: a margin, or one more square.
    bool openLeft = false;
    bool openRight = false;
};

/// Nothing if the line is no such row, or reads as well word by word.
std::optional<BoxedLine> readBoxes(std::string_view line);

/// What stands between two quotes, if it is a square or a row that has blanks or brackets in it.
std::optional<Word> readQuoted(std::string_view text);

} // namespace nq::parsing
