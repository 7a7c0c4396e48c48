#pragma once

#include "solver/positions/parsing/telling.h"

namespace nq::parsing {

/// What the symbols of a drawing stand for. Those that are not plain are judged by how often they
/// occur, and by what the others leave to them.
class Legend {
public:
    enum class Meaning : std::uint8_t { Empty, Queen, Blocked, Unclear };

    /// Shows it a row of the drawing. All come before decide().
    void count(Cells row);
    bool uses(Cell cell) const { return entryOf(cell).count > 0; }

    void decide(Purpose purpose);
    Meaning of(Cell cell) const { return entryOf(cell).meaning; }

private:
    struct Entry {
        Count count = 0;
        Meaning meaning = Meaning::Empty;
    };

    const Entry& entryOf(Cell cell) const { return entries_[cell - lowestCell]; }
    std::optional<Cell> oneInEachRow(Purpose purpose) const;
    Meaning besideQueens(Cell cell) const;
    Meaning withoutQueens(Cell cell, Purpose purpose) const;

    std::vector<Entry> entries_{highestCell - lowestCell + 1};
    std::vector<Cell> used_;
    Glyphs glyphs_ = 0;
    Count rows_ = 0;
    Count width_ = 0;
};

} // namespace nq::parsing
