// What all notations share: a board is told in rows of cells. A row may draw a row of the board,
// list a column for each of its rows, or name one square.
#pragma once

#include "solver/positions/notation.h"
#include "solver/positions/parsing/prose.h"

#include <algorithm>
#include <map>

namespace nq::parsing {

/// A number as itself, or a character as `firstSymbol` and a code.
using Cell = std::int16_t;
using Cells = std::span<const Cell>;

inline constexpr Cell lowestCell = -999;
inline constexpr Cell firstSymbol = 10'000;
inline constexpr Cell highestCell = firstSymbol + 1000;

constexpr Cell numberCell(Count number) {
    return static_cast<Cell>(std::clamp<Count>(number, lowestCell, firstSymbol - 1));
}
constexpr Cell symbolCell(char ascii) {
    return static_cast<Cell>(firstSymbol + ascii);
}
constexpr bool isBit(Cell cell) {
    return cell == 0 || cell == 1;
}
Glyphs glyphOfCell(Cell cell);
/// Whether they count up from 0 or 1, as the numbers above a board do.
bool countsUp(Cells cells);
/// Whether they are n different numbers, from 0 or from 1.
bool isPermutation(Cells cells);

bool isDrawing(Notation form);
/// Whether two notations differ only in their symbols, or in where they count from.
bool areAlike(Notation a, Notation b);
/// Drawings come first, as they are the surest.
inline std::pair<bool, Notation> orderOf(Notation form) {
    return {!isDrawing(form), form};
}

struct Row {
    std::uint32_t begin = 0;
    int line = 0;
    std::uint16_t size = 0;
    Glyphs glyphs = 0;
    /// Numbers begin as columns, until the whole sheet shows what they are.
    Notation form = Notation::Columns;
    Break before = Break::None;
    std::uint8_t depth = 0;
    /// It may as well be a line, a count or a word, so it counts only where it fits.
    bool doubtful : 1 = false;
    /// All its cells are the same.
    bool monotone : 1 = false;
    /// As in Clause.
    bool labelled : 1 = false;
    bool boxed : 1 = false;
    bool openLeft : 1 = false;
    bool openRight : 1 = false;

    bool mayBeLine() const { return doubtful && monotone; }
};

using Rows = std::span<const Row>;

/// A piece of text that was passed over, although it is much like part of a board.
struct Scrap {
    int line = 0;
    std::string_view token;
};

/// A whole text, as rows and what its prose says. It refers to the text.
class Sheet {
public:
    std::vector<Row> rows;
    Prose prose;
    /// The first scrap of each size. One as wide as the boards may be a broken row.
    std::map<int, Scrap> scraps;
    /// By line, the first number in a list that is too large for a cell.
    std::map<int, std::string_view> hugeNumbers;
    /// The lines that are neither words nor rows.
    std::vector<int> pictureLines;
    /// From the numbers or letters above a drawing.
    std::optional<Numbering> heading;

    Cells cellsOf(const Row& row) const { return Cells(cells_).subspan(row.begin, row.size); }
    /// A boxed row has a blank before and after its cells, into which it can be widened.
    Row& add(Row row, Cells cells);

    /// What was passed over must not be part of a board of size n, or an answer could be right by
    /// what is left of it. Without an n, no board has been found, and so any scrap may be one.
    void refuseUnread(std::optional<int> n) const;

    Cell cellFor(std::string_view character);
    std::string spell(Cells cells) const;
    /// A number of that row, as the text has it.
    std::string spell(const Row& row, Cell number) const;

private:
    std::vector<Cell> cells_;
    std::map<std::string_view, Cell> symbolsBeyondAscii_;
};

} // namespace nq::parsing
