// The words that the whole project speaks: squares, queens, lines of attack and positions.
// Rows and columns count from 0, from the top left.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <vector>

namespace nq {

/// A number of steps, placements or solutions.
using Count = std::int64_t;
/// A set of columns or of rows: bit i stands for number i.
using Mask = std::uint32_t;

inline constexpr int maxN = 32;
/// No row, no column, no queen.
inline constexpr int none = -1;

constexpr Mask bit(int i) {
    return Mask{1} << i;
}

/// The numbers from 0 to count - 1.
constexpr Mask firstBits(int count) {
    return static_cast<Mask>((std::uint64_t{1} << count) - 1);
}

constexpr bool has(Mask mask, int i) {
    return (mask & bit(i)) != 0;
}

constexpr int lowest(Mask mask) {
    return std::countr_zero(mask);
}

constexpr int takeLowest(Mask& mask) {
    const int i = lowest(mask);
    mask &= mask - 1;
    return i;
}

struct Square {
    int row = none;
    int col = none;

    auto operator<=>(const Square&) const = default;
};

/// The ways in which queens of different rows attack: falling is ↘, rising is ↙.
enum class Line : std::uint8_t { Column, Falling, Rising };
inline constexpr std::array allLines{Line::Column, Line::Falling, Line::Rising};

/// The number that all the squares of one line share: c, r - c or r + c.
constexpr int lineValue(Line line, Square square) {
    switch (line) {
    case Line::Column: return square.col;
    case Line::Falling: return square.row - square.col;
    case Line::Rising: return square.row + square.col;
    }
    return 0;
}

constexpr bool shareLine(Line line, Square a, Square b) {
    return lineValue(line, a) == lineValue(line, b);
}

/// Nothing for squares that share only a row, or no line at all.
constexpr std::optional<Line> sharedLine(Square a, Square b) {
    for (const Line line : allLines) {
        if (shareLine(line, a, b))
            return line;
    }
    return std::nullopt;
}

constexpr bool attacks(Square a, Square b) {
    return a != b && (a.row == b.row || sharedLine(a, b));
}

/// The three sets of the textbook algorithm: the lines that hold a queen.
class Sets {
public:
    constexpr bool contains(Line line, Square square) const {
        return has(takenBy(line, square.row), square.col);
    }
    constexpr void add(Line line, Square square) { of(line) |= flag(line, square); }
    constexpr void remove(Line line, Square square) { of(line) &= ~flag(line, square); }

    constexpr void add(Square square) {
        add(Line::Column, square);
        add(Line::Falling, square);
        add(Line::Rising, square);
    }
    constexpr void remove(Square square) {
        remove(Line::Column, square);
        remove(Line::Falling, square);
        remove(Line::Rising, square);
    }

    /// The columns at which one set's lines cross a row.
    constexpr Mask takenBy(Line line, int row) const {
        return static_cast<Mask>(bits_[static_cast<int>(line)] >> offset(line, row));
    }
    constexpr Mask taken(int row) const {
        return takenBy(Line::Column, row) | takenBy(Line::Falling, row) |
               takenBy(Line::Rising, row);
    }

    bool operator==(const Sets&) const = default;

private:
    // Each set is stored so that one shift lines it up with a row's columns.
    static constexpr int offset(Line line, int row) {
        return line == Line::Column ? 0 : line == Line::Rising ? row : maxN - 1 - row;
    }
    static constexpr std::uint64_t flag(Line line, Square square) {
        return std::uint64_t{1} << (offset(line, square.row) + square.col);
    }
    constexpr std::uint64_t& of(Line line) { return bits_[static_cast<int>(line)]; }

    std::array<std::uint64_t, 3> bits_{};
};

/// A board with at most one queen in each row. Boards order as plain backtracking finds them.
class Queens {
public:
    constexpr Queens() : Queens(0) {}
    constexpr explicit Queens(int n) : n_(static_cast<std::int8_t>(n)) { cols_.fill(none); }
    static Queens of(std::initializer_list<int> cols);

    constexpr int size() const { return n_; }
    /// The column of the row's queen, or `none`.
    constexpr int operator[](int row) const { return cols_[row]; }
    constexpr bool has(Square square) const { return cols_[square.row] == square.col; }
    constexpr void put(Square square) { cols_[square.row] = static_cast<std::int8_t>(square.col); }
    constexpr void lift(int row) { cols_[row] = none; }

    /// From the top row down.
    std::vector<Square> squares() const;
    /// Whether every queen of `other` stands here too.
    bool includes(const Queens& other) const;

    auto operator<=>(const Queens&) const = default;

private:
    std::array<std::int8_t, maxN> cols_{};
    std::int8_t n_;
};

class SquareSet {
public:
    constexpr SquareSet() = default;
    explicit SquareSet(const Queens& queens);

    constexpr bool contains(Square square) const { return has(rows_[square.row], square.col); }
    constexpr void add(Square square) { rows_[square.row] |= bit(square.col); }
    constexpr void remove(Square square) { rows_[square.row] &= ~bit(square.col); }
    constexpr void toggle(Square square) { rows_[square.row] ^= bit(square.col); }
    constexpr Mask row(int row) const { return rows_[row]; }
    constexpr void setRow(int row, Mask cols) { rows_[row] = cols; }

    bool empty() const { return *this == SquareSet(); }
    int size() const;
    /// In reading order.
    std::vector<Square> squares() const;

    bool operator==(const SquareSet&) const = default;

private:
    std::array<Mask, maxN> rows_{};
};

/// A board as a person may set it up, right or wrong.
struct Position {
    int n = 0;
    SquareSet queens;
    SquareSet blocked;

    bool operator==(const Position&) const = default;
};

/// Two queens that attack each other; `first` comes first in reading order.
struct Clash {
    Square first;
    Square second;

    bool operator==(const Clash&) const = default;
};

std::vector<Clash> clashes(const SquareSet& queens);
/// The leftmost queen of each row.
Queens byRow(int n, const SquareSet& queens);

} // namespace nq
