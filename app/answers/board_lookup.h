#pragma once

#include "app/reader/board_list.h"

namespace nq {

/// A hash set of boards from a list, which must outlive it. It holds only their indexes.
class BoardLookup {
public:
    explicit BoardLookup(const BoardList& boards);

    /// Returns the index of an equal board that was added before, or `none`.
    int add(int index);
    bool contains(const SquareSet& queens) const;
    bool contains(const Queens& queens) const { return contains(SquareSet(queens)); }

private:
    /// Where this key is, or else the free place where it belongs.
    std::size_t placeOf(std::string_view key) const;

    const BoardList& boards_;
    std::vector<int> table_;
};

} // namespace nq
