// Boards for the tests of this folder, made without the code that they test.
#pragma once

#include "solver/board.h"

#include <QString>
#include <QStringList>

#include <algorithm>

namespace nq::test {

/// Every completion, in order, by trying each square of each row against every queen.
inline std::vector<Queens> bruteForce(const Position& position) {
    std::vector<Queens> found;
    std::vector<Square> placed;
    const auto fill = [&](const auto& self, Queens queens, int row) -> void {
        if (row == position.n) {
            found.push_back(queens);
            return;
        }
        for (int col = 0; col < position.n; ++col) {
            const Square square{row, col};
            const auto attacksSquare = [square](Square other) { return attacks(square, other); };
            if (position.blocked.contains(square) || (position.queens.row(row) & ~bit(col)) != 0 ||
                std::ranges::any_of(placed, attacksSquare))
                continue;
            queens.put(square);
            placed.push_back(square);
            self(self, queens, row + 1);
            placed.pop_back();
        }
    };
    fill(fill, Queens(position.n), 0);
    return found;
}

inline bool isSolution(const Queens& queens) {
    const SquareSet squares(queens);
    return squares.size() == queens.size() && clashes(squares).empty();
}

/// Such as "Q./.x": a form in which a failed comparison is easy to read.
inline QString picture(const Position& position) {
    QStringList rows;
    for (int row = 0; row < position.n; ++row) {
        QString text;
        for (int col = 0; col < position.n; ++col) {
            const bool blocked = position.blocked.contains({row, col});
            text += position.queens.contains({row, col}) ? 'Q' : blocked ? 'x' : '.';
        }
        rows << text;
    }
    return rows.join('/');
}

} // namespace nq::test
