// The variables of a recording.
#pragma once

#include "app/paint/theme.h"
#include "app/run/moment.h"

#include <QPainter>

namespace nq {

/// Where the variables of a person's program stand: side by side while they fit, each as a text or
/// as its table.
struct VariablesLayout {
    VariablesLayout() = default;
    VariablesLayout(const std::vector<Variable>& variables, double width, const QFont& base);

    /// The cell that the step has changed, or else the whole.
    QRectF focusOf(const Variable& variable, std::size_t place) const;

    /// Of code, as large as the font that was given.
    QFont font;
    double character = 0;
    double line = 0;
    std::vector<QRectF> blocks;
    /// A table may be wider than the room.
    QSizeF size;
};

void paintVariables(QPainter& painter, const VariablesLayout& layout,
                    const std::vector<Variable>& variables, const Theme& theme);

/// A grid as large as it can be, under its name.
void paintGrid(QPainter& painter, const QRectF& area, const Variable& grid, const Theme& theme);

} // namespace nq
