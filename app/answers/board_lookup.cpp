#include "app/answers/board_lookup.h"

namespace nq {

BoardLookup::BoardLookup(const BoardList& boards)
    : boards_(boards), table_(2 * static_cast<std::size_t>(boards.size()) + 1, none) {}

int BoardLookup::add(int index) {
    int& entry = table_[placeOf(boards_.key(index))];
    if (entry != none)
        return entry;
    entry = index;
    return none;
}

bool BoardLookup::contains(const SquareSet& queens) const {
    return table_[placeOf(BoardList::keyOf(queens))] != none;
}

std::size_t BoardLookup::placeOf(std::string_view key) const {
    std::size_t place = std::hash<std::string_view>()(key) % table_.size();
    while (table_[place] != none && boards_.key(table_[place]) != key)
        place = (place + 1) % table_.size();
    return place;
}

} // namespace nq
