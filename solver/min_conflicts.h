#pragma once

#include "solver/board.h"
#include "solver/random.h"

#include <span>

namespace nq {

/// Local search for a board of any size, in linear memory. It drops a queen in every row, avoiding
/// conflicts where that is cheap, and then moves attacked queens along their rows.
class MinConflicts {
public:
    static constexpr int largestN = 1'000'000;
    static constexpr int maxRestarts = 39;

    struct Move {
        Square to;
        /// The column that the queen left, or `none` if it is new.
        int from = none;
        /// How many squares were scored to choose this one.
        int checks = 0;
    };

    MinConflicts(int n, std::uint32_t seed);

    bool solved() const { return filledRows_ == n_ && conflicts_ == 0; }
    bool gaveUp() const { return stuck() && restarts_ == maxRestarts; }
    /// Neither solved() nor gaveUp() may hold. When stuck, it clears the board first.
    Move move();

    std::span<const int> columns() const { return columns_; }
    /// Pairs of queens that attack each other.
    int conflicts() const { return conflicts_; }
    int restarts() const { return restarts_; }

private:
    bool stuck() const { return !solved() && repairs_ >= 2 * n_ + 10; }
    void clearBoard();
    Move dropQueen();
    Move repair();
    int pickAttackedRow();
    int queensOnLines(Square square) const;
    void countLines(Square square, int change);
    void put(Square square);
    void lift(Square square);

    int n_;
    Random random_;
    std::vector<int> columns_;
    /// Bytes, so that a million lines fit the cache. Neither kind of move crowds a line.
    std::vector<std::uint8_t> inColumn_, inFalling_, inRising_;
    /// From index filledRows_ on: the columns that no dropped queen has taken.
    std::vector<int> unusedColumns_;
    /// Holds every attacked row, so that finding one needs no scan of the board.
    std::vector<int> suspects_;
    int filledRows_ = 0;
    int conflicts_ = 0;
    int repairs_ = 0;
    int restarts_ = 0;
};

/// Checks a board of any size, in linear time.
bool isSolution(std::span<const int> columns);

} // namespace nq
