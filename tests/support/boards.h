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

/// The ways in which programs print a board that has a queen in each row.
inline QStringList inManyForms(const Queens& board) {
    const int n = board.size();
    const auto eachRow = [&](const auto& write) {
        QStringList rows;
        for (int row = 0; row < n; ++row)
            rows << write(row, board[row]);
        return rows;
    };
    const auto pairs = [&](const QString& form) {
        return eachRow([&](int row, int col) { return form.arg(row).arg(col); });
    };
    const auto drawn = [&](const QString& left, const QString& queen, const QString& empty) {
        return eachRow([&](int row, int col) {
                   return QString(left).replace('#', QString::number(row + 1)) +
                          empty.repeated(col) + queen + empty.repeated(n - 1 - col);
               })
            .join('\n');
    };
    return {pairs("(%1, %2)").join(' '),
            pairs("%1 %2").join('\n'),
            '{' + pairs("%1: %2").join(", ") + '}',
            pairs("row:%1 col:%2").join('\n'),
            drawn("|", " Q |", "   |"),
            drawn("|", " 1 |", "   |"),
            drawn("#|", "Q|", "_|"),
            drawn("#", " 1", " 0"),
            drawn("", "[Q]", "[ ]"),
            drawn("", "R ", "o ")};
}

} // namespace nq::test
