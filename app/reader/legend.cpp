#include "app/reader/boards.h"

namespace nq::reader {

namespace {

bool isCross(Cell cell) {
    return cell.isAmong(u"X×#*");
}

} // namespace

bool Legend::isQueen(Cell cell) {
    // The second half of a crown.
    constexpr char16_t crown = 0xDC51;
    return cell.isMark() ? cell.isAmong(u"Q♛♕") || cell == Cell::mark(crown) : cell.value() > 0;
}

bool Legend::isEmpty(Cell cell) {
    return cell == Cell::number(0) || cell.isAmong(u" |._-·□■▢◻◼⬜⬛");
}

Legend::Legend(const Shapes& shapes, const std::vector<Row>& rows, bool isStart) {
    std::map<Cell, Count> counts;
    for (const Row& row : rows) {
        for (const Cell cell : shapes.cellsOf(row))
            ++counts[cell];
    }
    const auto any = [&](const auto& test) {
        return std::ranges::any_of(counts, [&](const auto& each) { return test(each.first); });
    };
    const auto isOncePerRow = [&](Cell cell) {
        return rows[0].size > 2 && std::ranges::all_of(rows, [&](const Row& row) {
                   return std::ranges::count(shapes.cellsOf(row), cell) == 1;
               });
    };
    const bool hasQueens = any(isQueen);
    const bool hasEmpty = any(isEmpty);
    const bool queensAreOdd = !hasQueens && any(isOncePerRow);
    const Cell commonest =
        std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
    const auto roleOfOther = [&](Cell cell) {
        if (!hasQueens && !queensAreOdd)
            return isStart && hasEmpty && isCross(cell) ? Role::Blocked
                   : hasEmpty || cell != commonest      ? Role::Queen
                                                        : Role::Empty;
        if (hasEmpty)
            return isCross(cell)                         ? Role::Blocked
                   : counts.at(cell) >= std::ssize(rows) ? Role::Empty
                                                         : Role::Unknown;
        return isCross(cell) && counts.size() > 2 ? Role::Blocked : Role::Empty;
    };
    for (const auto& [cell, count] : counts) {
        // All characters that were not UTF-8 look alike, so free and blocked squares would too.
        const bool isLost = isStart && cell == Cell::mark(QChar::ReplacementCharacter);
        roles_[cell] = isLost || (!cell.isMark() && cell.value() < 0)          ? Role::Unknown
                       : isQueen(cell) || (queensAreOdd && isOncePerRow(cell)) ? Role::Queen
                       : isEmpty(cell)                                         ? Role::Empty
                                                                               : roleOfOther(cell);
    }
}

bool Legend::hasOnlyNumbers() const {
    return std::ranges::none_of(roles_, [](const auto& each) { return each.first.isMark(); });
}

} // namespace nq::reader
