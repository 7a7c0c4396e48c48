// The variables of a run: sets as chips, masks bit by bit, lists and grids as tables, and the rest
// as text.
#pragma once

#include "app/paint/theme.h"
#include "app/run/moment.h"

#include <QPainter>

namespace nq {

/// Where variables stand: a set or a mask on a line of its own, and the others side by side while
/// they fit.
struct VariablesLayout {
    VariablesLayout() = default;
    /// Text that passes the height of the room is cut short.
    VariablesLayout(const std::vector<Variable>& variables, const QSizeF& room, const QFont& base);

    /// The cell that the step has changed, or else the whole.
    QRectF focusOf(const Variable& variable, std::size_t place) const;

    /// The font for code, as large as the font that was given.
    QFont font;
    QFont labelFont;
    double character = 0;
    double line = 0;
    std::vector<QRectF> blocks;
    /// A table may be wider than the room.
    QSizeF size;
};

/// The board says how many bits a mask has.
void paintVariables(QPainter& painter, const VariablesLayout& layout,
                    const std::vector<Variable>& variables, const BoardScene& board,
                    const Theme& theme);

/// The same variable as text alone, as in "{0, 2}".
Variable spelledOut(const Variable& variable, const BoardScene& board);

/// The answers of all sets stand in one column, after the longest of them.
void paintSet(QPainter& painter, QRectF line, const Variable& set, std::size_t mostMembers,
              const QFont& font, const Theme& theme);
/// With `isNumbered`, the numbers of the columns stand above the line.
void paintMask(QPainter& painter, QRectF line, const Variable& mask, const BoardScene& board,
               bool isNumbered, const QFont& font, const Theme& theme);

} // namespace nq
