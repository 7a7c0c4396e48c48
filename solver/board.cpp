#include "solver/board.h"

namespace nq {

Queens Queens::of(std::initializer_list<int> cols) {
    Queens queens(static_cast<int>(cols.size()));
    int row = 0;
    for (const int col : cols)
        queens.put({row++, col});
    return queens;
}

std::vector<Square> Queens::squares() const {
    return SquareSet(*this).squares();
}

bool Queens::includes(const Queens& other) const {
    for (int row = 0; row < n_; ++row) {
        if (other[row] != none && other[row] != cols_[row])
            return false;
    }
    return true;
}

SquareSet::SquareSet(const Queens& queens) {
    for (int row = 0; row < queens.size(); ++row) {
        if (queens[row] != none)
            add({row, queens[row]});
    }
}

int SquareSet::size() const {
    int count = 0;
    for (const Mask cols : rows_)
        count += std::popcount(cols);
    return count;
}

std::vector<Square> SquareSet::squares() const {
    std::vector<Square> result;
    for (int row = 0; row < maxN; ++row) {
        for (Mask cols = rows_[row]; cols != 0;)
            result.push_back({row, takeLowest(cols)});
    }
    return result;
}

std::vector<Clash> clashes(const SquareSet& queens) {
    const std::vector<Square> squares = queens.squares();
    std::vector<Clash> result;
    for (auto first = squares.begin(); first != squares.end(); ++first) {
        for (auto second = first + 1; second != squares.end(); ++second) {
            if (attacks(*first, *second))
                result.push_back({*first, *second});
        }
    }
    return result;
}

Queens byRow(int n, const SquareSet& queens) {
    Queens result(n);
    for (int row = 0; row < n; ++row) {
        if (queens.row(row) != 0)
            result.put({row, lowest(queens.row(row))});
    }
    return result;
}

} // namespace nq
