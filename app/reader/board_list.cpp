#include "app/reader/board_list.h"

namespace nq {
namespace {

void appendKey(const SquareSet& queens, std::string& keys) {
    for (int row = 0; row < maxN; ++row) {
        for (Mask cols = queens.row(row); cols != 0;) {
            keys += static_cast<char>(row);
            keys += static_cast<char>(takeLowest(cols));
        }
    }
}

} // namespace

void BoardList::add(const SquareSet& queens, int line) {
    appendKey(queens, keys_);
    entries_.push_back({static_cast<std::uint32_t>(keys_.size()), line});
}

SquareSet BoardList::operator[](int index) const {
    const std::string_view bytes = key(index);
    SquareSet queens;
    for (std::size_t i = 0; i < bytes.size(); i += 2)
        queens.add({bytes[i], bytes[i + 1]});
    return queens;
}

std::string_view BoardList::key(int index) const {
    const std::uint32_t begin = index == 0 ? 0 : entries_[index - 1].keyEnd;
    return std::string_view(keys_).substr(begin, entries_[index].keyEnd - begin);
}

std::string BoardList::keyOf(const SquareSet& queens) {
    std::string bytes;
    appendKey(queens, bytes);
    return bytes;
}

} // namespace nq
