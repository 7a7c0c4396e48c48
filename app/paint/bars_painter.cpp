#include "app/paint/bars_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/tree_labels.h"

#include <cmath>

namespace nq {
namespace {

QColor barColor(bool visited, bool solves, const Problem& problem, const Theme& theme) {
    return mixed(theme.card, solves ? theme.color(toneOfSolutions(problem)) : theme.faint,
                 !visited ? .2
                 : solves ? 1
                          : .7);
}

void paintBar(QPainter& painter, QRectF rect, const Branch& branch, const Trace& trace,
              const QColor& fill, const QColor& text) {
    const double bandHeight = rect.height();
    rect = QRectF(std::floor(rect.left()), rect.top(),
                  std::max(1.0, std::floor(rect.right()) - std::floor(rect.left())), rect.height());
    rect.adjust(0, 0, rect.width() >= 3 ? -1 : 0, bandHeight >= 12 ? -2 : bandHeight >= 4 ? -1 : 0);
    painter.fillRect(rect, fill);
    const std::optional<QFont> font =
        rect.width() < 12 ? std::nullopt : bandFont(painter.font(), bandHeight);
    if (!font)
        return;
    const QString label = labelOf(branch, trace);
    const double width = font->pixelSize() * .6 * static_cast<double>(label.size() + 1);
    if (rect.width() >= width)
        stampText(painter, {rect.topLeft(), QSizeF(width, rect.height())}, label, *font, text);
}

/// Below a bar whose children are too narrow to draw, a haze says that the tree goes on.
void paintHaze(QPainter& painter, const QRectF& bar, int level, const BarsLayout& layout,
               const QColor& fill, const Theme& theme) {
    const double left = std::floor(bar.left());
    const double width = std::max(1.0, std::floor(bar.right()) - left);
    double strength = .9;
    // It never fades out, which would look unvisited.
    for (int below = level + 1; below < layout.levels();
         ++below, strength = std::max(.55, strength * .9)) {
        const QRectF band = layout.band(below);
        painter.fillRect(
            QRectF(left, band.top(), width, band.height() - (band.height() >= 4 ? 1 : 0)),
            mixed(theme.card, fill, strength));
    }
}

} // namespace

void paintBars(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
               const Trace& trace, Count step, const Theme& theme) {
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
        const QColor fill = barColor(visited, solves, trace.problem, theme);
        paintBar(painter, rect, branch, trace, fill, visited && solves ? theme.onTone : theme.text);
        if (branch.folded())
            paintHaze(painter, rect, branch.level, layout, fill, theme);
    }
}

void paintBarsAtStep(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
                     const Trace& trace, Count step, Count horizon, const Theme& theme) {
    const double x = layout.xOf(static_cast<double>(step) + .5);
    for (const Branch& branch : tree) {
        if (branch.level < 0 || !branch.standsAt(step))
            continue;
        QRectF rect = layout.rectOf(branch);
        rect.setRight(std::min(rect.right(), layout.xOf(static_cast<double>(horizon) + 1)));
        if (rect.width() > 0)
            paintBar(painter, rect, branch, trace, theme.accent, theme.onTone);
    }
    const QRectF& area = layout.area();
    if (x >= area.left() && x <= area.right())
        painter.fillRect(QRectF(std::floor(x) - 1, area.top() - 2, 2, area.height() + 2),
                         theme.text);
}

Key barsKey(const Problem& problem, bool showsAhead, const Theme& theme) {
    const auto swatch = [](const QColor& color) {
        return [color](QPainter& painter, const QRectF& rect) {
            painter.fillRect(rect.adjusted(0, 2, 0, -2), color);
        };
    };
    Key key{{TreeWords::onPath(), swatch(theme.accent)},
            {TreeWords::deadEnd(), swatch(barColor(true, false, problem, theme))},
            {TreeWords::leadsToSolution(problem), swatch(barColor(true, true, problem, theme))}};
    if (showsAhead)
        key.push_back({TreeWords::unvisited(), swatch(barColor(false, false, problem, theme))});
    return key;
}

} // namespace nq
