#include "solver/positions/parsing/sheet.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr Cell firstBeyondAscii = firstSymbol + 128;

} // namespace

Glyphs glyphOfCell(Cell cell) {
    if (cell < firstSymbol)
        return cell == 0 ? glyph::zero : cell == 1 ? glyph::one : glyph::highDigit;
    if (cell == symbolCell(' '))
        return glyph::blank;
    return cell < firstBeyondAscii ? glyphOf(static_cast<char>(cell - firstSymbol)) : glyph::other;
}

bool countsUp(Cells cells) {
    return cells.size() > 2 && isBit(cells[0]) &&
           std::ranges::adjacent_find(cells, [](Cell a, Cell b) { return b != a + 1; }) ==
               cells.end();
}

bool isPermutation(Cells cells) {
    std::uint64_t seen = 0;
    for (const Cell cell : cells)
        seen |= cell >= 0 && cell <= maxN ? std::uint64_t{1} << cell : 0;
    const std::uint64_t all = (std::uint64_t{1} << std::min<std::size_t>(cells.size(), 60)) - 1;
    return seen == all || seen == all << 1;
}

bool isDrawing(Notation form) {
    return areAlike(form, Notation::Grid) || form == Notation::Fen;
}

bool areAlike(Notation a, Notation b) {
    const auto family = [](Notation notation) {
        switch (notation) {
        case Notation::LeetCode:
        case Notation::Matrix: return Notation::Grid;
        case Notation::ColumnsFrom1: return Notation::Columns;
        case Notation::PairsFrom1: return Notation::Pairs;
        default: return notation;
        }
    };
    return family(a) == family(b);
}

Row& Sheet::add(Row row, Cells cells) {
    const std::size_t margin = row.boxed ? 1 : 0;
    cells_.insert(cells_.end(), margin, symbolCell(' '));
    row.begin = static_cast<std::uint32_t>(cells_.size());
    row.size = static_cast<std::uint16_t>(cells.size());
    cells_.insert(cells_.end(), cells.begin(), cells.end());
    cells_.insert(cells_.end(), margin, symbolCell(' '));
    for (const Cell cell : cells)
        row.glyphs |= glyphOfCell(cell);
    row.monotone = std::ranges::adjacent_find(cells, std::not_equal_to()) == cells.end();
    return rows.emplace_back(row);
}

void Sheet::refuseUnread(std::optional<int> n) const {
    if (!n && pictureLines.size() > 3)
        refuse(Cause::UnknownDrawing, pictureLines[0]);
    for (const auto& [size, scrap] : scraps) {
        if (!n || std::abs(size - *n) < 2)
            refuse(Cause::UnexpectedText, scrap.line, scrap.token);
    }
}

Cell Sheet::cellFor(std::string_view character) {
    if (isDigit(character[0]))
        return static_cast<Cell>(character[0] - '0');
    if ((character[0] & 0x80) == 0)
        return symbolCell(character[0] == 'q' ? 'Q' : character[0]);
    const auto next = static_cast<Cell>(firstBeyondAscii + symbolsBeyondAscii_.size());
    return next == highestCell ? next
                               : symbolsBeyondAscii_.try_emplace(character, next).first->second;
}

std::string Sheet::spell(Cells cells) const {
    std::string text;
    for (const Cell cell : cells) {
        if (cell < firstSymbol)
            text += std::to_string(cell);
        else if (cell < firstBeyondAscii)
            text += static_cast<char>(cell - firstSymbol);
        else if (const auto known = std::ranges::find(
                     symbolsBeyondAscii_, cell, [](const auto& entry) { return entry.second; });
                 known != symbolsBeyondAscii_.end())
            text += known->first;
    }
    return text;
}

std::string Sheet::spell(const Row& row, Cell number) const {
    const auto huge = hugeNumbers.find(row.line);
    const bool wasCut =
        huge != hugeNumbers.end() && (number == lowestCell || number == firstSymbol - 1);
    return wasCut ? std::string(huge->second) : std::to_string(number);
}

} // namespace nq::parsing
