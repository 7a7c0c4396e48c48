#include "solver/positions/parsing/frame.h"

#include <algorithm>

namespace nq::parsing {
namespace {

using Picture = std::span<const Row* const>;

/// The step, 1 or -1, by which a column numbers the n rows of each board; 0 if it does not.
int stepOfLabels(const Sheet& sheet, Picture rows, int column, int n) {
    const auto label = [&](std::size_t row) { return sheet.cellsOf(*rows[row])[column]; };
    const int step = label(1) - label(0);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (std::abs(step) != 1 || label(row) != label(0) + step * static_cast<int>(row % n))
            return 0;
    }
    return step;
}

/// Whether one symbol runs down both edges, and is no square.
bool hasBorder(const Sheet& sheet, Picture rows, Purpose purpose) {
    const std::size_t width = rows[0]->size;
    const Cell border = sheet.cellsOf(*rows[0])[0];
    // Two unknown characters may differ, so quotes may look like the squares between them.
    const bool unknown = glyphOfCell(border) == glyph::unknown;
    const bool mayBeSquares =
        unknown ? rows.size() == width
                : purpose == Purpose::Start ||
                      within(glyphOfCell(border), glyph::queen | glyph::digits | glyph::vacant);
    const auto isBordered = [&](const Row* row) {
        const Cells cells = sheet.cellsOf(*row);
        return cells.front() == border && cells.back() == border &&
               (unknown || std::ranges::count(cells, border) == 2);
    };
    return width > 4 && !mayBeSquares && rows.size() % (width - 2) == 0 &&
           std::ranges::all_of(rows, isBordered);
}

} // namespace

Frame Frame::of(const Sheet& sheet, Picture rows, Purpose purpose) {
    const int width = rows[0]->size;
    const Numbering above =
        rows[0]->form == Notation::Fen ? Numbering::chess() : sheet.heading.value_or(Numbering());
    if (rows.size() < 3 || width < 4)
        return {width, 0, above};
    if (hasBorder(sheet, rows, purpose))
        return {width - 2, 1, above};

    for (const auto& [left, right] : {std::pair(1, 1), {1, 0}, {0, 1}}) {
        const int n = width - left - right;
        const int column = left == 1 ? 0 : width - 1;
        const int step = stepOfLabels(sheet, rows, column, n);
        if (n < 3 || step == 0 || (right == 1 && stepOfLabels(sheet, rows, width - 1, n) == 0))
            continue;
        const int top = sheet.cellsOf(*rows[0])[column];
        const int firstRow = top >= firstSymbol ? 1 : std::min(top, top + step * (n - 1));
        return {n,
                left,
                {firstRow, sheet.heading ? above.firstColumn : firstRow, step < 0, above.lettered}};
    }
    return {width, 0, above};
}

} // namespace nq::parsing
