#pragma once

#include "solver/board.h"

#include <string>
#include <string_view>

namespace nq {

/// Boards with any queens on them, each with the line of text on which it began. A queen takes two
/// bytes and a board eight, so the list stays in proportion to the text that it was read from.
class BoardList {
public:
    void add(const SquareSet& queens, int line);

    int size() const { return static_cast<int>(entries_.size()); }
    bool empty() const { return entries_.empty(); }
    SquareSet operator[](int index) const;
    int line(int index) const { return entries_[index].line; }

    /// Bytes that two boards share exactly when they are equal.
    std::string_view key(int index) const;
    static std::string keyOf(const SquareSet& queens);

private:
    struct Entry {
        std::uint32_t keyEnd;
        int line;
    };

    std::string keys_;
    std::vector<Entry> entries_;
};

} // namespace nq
