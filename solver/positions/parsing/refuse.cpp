#include "solver/positions/parsing/refuse.h"

#include "solver/board.h"
#include "solver/positions/parsing/characters.h"

#include <algorithm>

namespace nq::parsing {

void refuse(Cause cause, int line, std::string_view token, int expected, int found) {
    constexpr std::size_t longestToken = 40;
    std::size_t length = std::min(token.size(), longestToken);
    while (length > 0 && length < token.size() && (token[length] & 0xc0) == 0x80)
        --length; // not in the middle of a character
    throw ReadError{cause, line, shown(token.substr(0, length)), expected, found};
}

void refuse(Cause cause, int line, Notation first, Notation second) {
    throw ReadError{.cause = cause, .line = line, .candidates = {first, second}};
}

void requireSize(int n, int line, std::optional<int> given) {
    if (n < 1 || n > maxN)
        refuse(Cause::SizeOutOfRange, line, {}, 0, n);
    if (given && *given != n)
        refuse(Cause::SizeMismatch, line, {}, *given, n);
}

} // namespace nq::parsing
