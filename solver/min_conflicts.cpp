#include "solver/min_conflicts.h"

#include <algorithm>
#include <numeric>

namespace nq {
namespace {

void prefetch([[maybe_unused]] const int& value) {
#ifdef __GNUC__
    __builtin_prefetch(&value);
#endif
}

} // namespace

MinConflicts::MinConflicts(int n, std::uint32_t seed) : n_(n), random_(seed), unusedColumns_(n) {
    std::iota(unusedColumns_.begin(), unusedColumns_.end(), 0);
    clearBoard();
}

MinConflicts::Move MinConflicts::move() {
    if (stuck()) {
        ++restarts_;
        clearBoard();
    }
    return filledRows_ < n_ ? dropQueen() : repair();
}

void MinConflicts::clearBoard() {
    columns_.assign(n_, none);
    inColumn_.assign(n_, 0);
    inFalling_.assign(2 * n_, 0);
    inRising_.assign(2 * n_, 0);
    suspects_.clear();
    filledRows_ = conflicts_ = repairs_ = 0;
}

MinConflicts::Move MinConflicts::dropQueen() {
    // About three tries a row find a safe square; only the last few rows run out of luck.
    const int row = filledRows_++;
    const int patience = std::min(128, 2 * (n_ - row) - 1);
    Move move;
    do {
        // On a huge board each try waits for memory, so fetch about where a later one will land.
        prefetch(unusedColumns_[row + random_.after(8).below(n_ - row)]);
        std::swap(unusedColumns_[row], unusedColumns_[row + random_.below(n_ - row)]);
        move.to = {row, unusedColumns_[row]};
    } while (++move.checks < patience && queensOnLines(move.to) > 0);
    put(move.to);
    return move;
}

MinConflicts::Move MinConflicts::repair() {
    ++repairs_;
    const int row = pickAttackedRow();
    Move move{{row, none}, columns_[row], n_ - 1};
    lift({row, move.from});

    // Staying put is no option, or the search would sit in the first hollow that it finds.
    int fewest = n_;
    int ties = 0;
    for (int col = 0; col < n_; ++col) {
        const int attackers = queensOnLines({row, col});
        if (attackers > fewest || col == move.from)
            continue;
        ties = attackers < fewest ? 1 : ties + 1;
        fewest = attackers;
        if (random_.below(ties) == 0)
            move.to.col = col;
    }
    put(move.to);
    return move;
}

int MinConflicts::pickAttackedRow() {
    constexpr int ownLines = 3;
    std::erase_if(suspects_, [this](int row) {
        return queensOnLines({row, columns_[row]}) == ownLines;
    });
    std::ranges::sort(suspects_);
    suspects_.erase(std::unique(suspects_.begin(), suspects_.end()), suspects_.end());
    return suspects_[random_.below(static_cast<int>(suspects_.size()))];
}

int MinConflicts::queensOnLines(Square square) const {
    return inColumn_[square.col] + inFalling_[square.col - square.row + n_] +
           inRising_[square.col + square.row];
}

void MinConflicts::countLines(Square square, int change) {
    for (std::uint8_t* count : {&inColumn_[square.col], &inFalling_[square.col - square.row + n_],
                                &inRising_[square.col + square.row]})
        *count = static_cast<std::uint8_t>(*count + change);
}

void MinConflicts::put(Square square) {
    columns_[square.row] = square.col;
    if (const int attackers = queensOnLines(square); attackers > 0) {
        conflicts_ += attackers;
        // The queen itself, and its attackers.
        const std::size_t all = suspects_.size() + attackers + 1;
        suspects_.push_back(square.row);
        for (int row = 0; row < filledRows_ && suspects_.size() < all; ++row) {
            const int apart = std::abs(columns_[row] - square.col);
            if ((apart == 0 || apart == std::abs(row - square.row)) && row != square.row)
                suspects_.push_back(row);
        }
    }
    countLines(square, +1);
}

void MinConflicts::lift(Square square) {
    countLines(square, -1);
    conflicts_ -= queensOnLines(square);
}

bool isSolution(std::span<const int> columns) {
    const int n = static_cast<int>(columns.size());
    std::vector<bool> column(n);
    std::vector<bool> falling(2 * n);
    std::vector<bool> rising(2 * n);
    for (int row = 0; row < n; ++row) {
        const int col = columns[row];
        if (col < 0 || col >= n || column[col] || falling[col - row + n] || rising[col + row])
            return false;
        column[col] = falling[col - row + n] = rising[col + row] = true;
    }
    return true;
}

} // namespace nq
