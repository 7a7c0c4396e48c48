#include "solver/positions/parsing/legend.h"

#include <algorithm>

namespace nq::parsing {

void Legend::count(Cells row) {
    ++rows_;
    width_ = std::ssize(row);
    for (const Cell cell : row) {
        if (entries_[cell - lowestCell].count++ == 0) {
            used_.push_back(cell);
            glyphs_ |= glyphOfCell(cell);
        }
    }
}

void Legend::decide(Purpose purpose) {
    std::ranges::stable_sort(used_, std::greater(),
                             [this](Cell cell) { return entryOf(cell).count; });
    const std::optional<Cell> queen = oneInEachRow(purpose);
    for (const Cell cell : used_) {
        entries_[cell - lowestCell].meaning = cell == queen ? Meaning::Queen
                                              : queen || (glyphs_ & glyph::queen) != 0
                                                  ? besideQueens(cell)
                                                  : withoutQueens(cell, purpose);
    }
}

/// A symbol that occurs as often as a solution has queens.
std::optional<Cell> Legend::oneInEachRow(Purpose purpose) const {
    const auto fits = [this](Cell cell) { return entryOf(cell).count == rows_; };
    if (const Cell queen = symbolCell('Q'); uses(queen))
        return fits(queen) ? std::optional(queen) : std::nullopt;
    if (fits(1))
        return 1;
    if (purpose == Purpose::Start || width_ < 4)
        return std::nullopt;
    const Glyphs never =
        glyph::dot | glyph::stroke | glyph::blank | (uses(1) ? glyph::marks | glyph::zero : 0);
    const auto found = std::ranges::find_if(
        used_, [&](Cell cell) { return fits(cell) && (glyphOfCell(cell) & never) == 0; });
    return found == used_.end() ? std::nullopt : std::optional(*found);
}

Legend::Meaning Legend::besideQueens(Cell cell) const {
    const Glyphs kind = glyphOfCell(cell);
    // A 1 is a queen too, unless 1s fill the board around some other queen.
    const bool isFilling = entryOf(cell).count >= rows_ &&
                           (entryOf(symbolCell('Q')).count == rows_ || !uses(symbolCell('Q')));
    if (kind == glyph::queen || (kind == glyph::one && !isFilling))
        return Meaning::Queen;
    if (within(kind, glyph::marks))
        return (glyphs_ & glyph::vacant) != 0 ? Meaning::Blocked : Meaning::Empty;
    // A strange symbol that is rare is a slip, or another kind of piece.
    return within(kind, glyph::vacant) || entryOf(cell).count >= rows_ ? Meaning::Empty
                                                                       : Meaning::Unclear;
}

Legend::Meaning Legend::withoutQueens(Cell cell, Purpose purpose) const {
    const Glyphs kind = glyphOfCell(cell);
    if (cell > 0 && cell < firstSymbol && (cell == 1 || cell != used_.front()))
        return Meaning::Queen;
    if (uses(1) || (purpose == Purpose::Start && within(kind, glyph::marks)))
        return besideQueens(cell);
    if ((glyphs_ & glyph::vacant) != 0)
        return within(kind, glyph::vacant) ? Meaning::Empty : Meaning::Queen;
    return cell == used_.front() ? Meaning::Empty : Meaning::Queen;
}

} // namespace nq::parsing
