#pragma once

#include "solver/board.h"
#include "solver/step.h"

namespace nq {

/// Why the sets refuse a square: the first clause of the test that is true, since the code never
/// evaluates the others.
struct RefusalReason {
    Line line;
    /// Nothing if the set holds a value that a lifted queen left behind.
    std::optional<Square> queen;

    static std::optional<RefusalReason> against(Square square, const Node& node) {
        for (const Line line : allLines) {
            if (!node.sets.contains(line, square))
                continue;
            for (const Square queen : node.queens.squares()) {
                if (shareLine(line, queen, square))
                    return RefusalReason{line, queen};
            }
            return RefusalReason{line};
        }
        return std::nullopt;
    }
};

} // namespace nq
