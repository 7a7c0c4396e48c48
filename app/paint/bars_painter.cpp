#include "app/paint/bars_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/tree_labels.h"

namespace nq {
namespace {

QColor barColor(bool visited, bool solves, const Theme& theme) {
    return mixed(theme.card, solves ? theme.good : theme.faint, !visited ? .25 : solves ? 1 : .75);
}

void paintBar(QPainter& painter, QRectF rect, int col, const QColor& fill, const QColor& text) {
    const double bandHeight = rect.height();
    rect = QRectF(std::floor(rect.left()), rect.top(),
                  std::max(1.0, std::floor(rect.right()) - std::floor(rect.left())), rect.height());
    rect.adjust(0, 0, rect.width() >= 3 ? -1 : 0, bandHeight >= 12 ? -2 : bandHeight >= 4 ? -1 : 0);
    painter.fillRect(rect, fill);
    const std::optional<QFont> font =
        rect.width() < 12 ? std::nullopt : bandFont(painter.font(), bandHeight);
    if (!font)
        return;
    const double width = font->pixelSize() * (col < 10 ? 1.2 : 1.8);
    if (rect.width() >= width)
        stampText(painter, {rect.topLeft(), QSizeF(width, rect.height())}, QString::number(col),
                  *font, text);
}

/// Below a bar whose children are too narrow to draw, a haze says that the tree goes on.
void paintHaze(QPainter& painter, const QRectF& bar, int level, const BarsLayout& layout,
               const QColor& fill, const Theme& theme) {
    const double left = std::floor(bar.left());
    const double width = std::max(1.0, std::floor(bar.right()) - left);
    double strength = .9;
    for (int below = level + 1; below < layout.levels() && strength > .08;
         ++below, strength *= .74) {
        const QRectF band = layout.band(below);
        painter.fillRect(
            QRectF(left, band.top(), width, band.height() - (band.height() >= 4 ? 1 : 0)),
            mixed(theme.card, fill, strength));
    }
}

} // namespace

void paintBars(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
               const Theme& theme) {
    // No pixel is painted twice, except that a solution may show over a dead end.
    std::vector<std::pair<double, bool>> lastPixel(layout.levels(), {-1, false});
    for (const Branch& branch : tree) {
        if (branch.level < 0)
            continue;
        const QRectF rect = layout.rectOf(branch);
        const bool solves = branch.below.solutions > 0;
        const std::pair pixel(std::floor(rect.right()), solves);
        if (rect.width() <= 0 || pixel <= lastPixel[branch.level])
            continue;
        lastPixel[branch.level] = pixel;
        const bool visited = branch.firstStep <= step;
        const QColor fill = barColor(visited, solves, theme);
        paintBar(painter, rect, branch.square.col, fill,
                 visited && solves ? theme.onTone : theme.text);
        if (branch.folded())
            paintHaze(painter, rect, branch.level, layout, fill, theme);
    }
}

void paintBarsAtStep(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
                     const Theme& theme) {
    const double x = layout.xOf(static_cast<double>(step) + .5);
    for (const Branch& branch : tree) {
        if (branch.level < 0 || !branch.standsAt(step))
            continue;
        if (const QRectF rect = layout.rectOf(branch); rect.width() > 0)
            paintBar(painter, rect, branch.square.col, theme.accent, theme.onTone);
    }
    const QRectF& area = layout.area();
    if (x >= area.left() && x <= area.right())
        painter.fillRect(QRectF(std::floor(x) - 1, area.top() - 2, 2, area.height() + 2),
                         theme.text);
}

void paintBarsLegend(QPainter& painter, const QRectF& area, const Problem& problem,
                     const Theme& theme) {
    const auto swatch = [&painter](const QColor& color) {
        return [&painter, color](const QPointF& centre) {
            painter.fillRect(QRectF(centre - QPointF(10, 7), QSizeF(20, 14)), color);
        };
    };
    paintLegend(painter, area,
                {{TreeWords::onPath(), swatch(theme.accent)},
                 {TreeWords::deadEnd(), swatch(barColor(true, false, theme))},
                 {TreeWords::leadsToSolution(problem), swatch(barColor(true, true, theme))},
                 {TreeWords::unvisited(), swatch(barColor(false, false, theme))}},
                theme);
}

} // namespace nq
