#include "app/paint/bars_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

namespace nq {
namespace {

QFont barFont(const QPainter& painter, double bandHeight) {
    return withPixelSize(painter.font(),
                         std::min(QFontInfo(painter.font()).pixelSize() * .9, bandHeight * .76));
}

constexpr double lowestBandWithText = 11;

void paintBar(QPainter& painter, QRectF rect, int col, const QColor& fill, const QColor& text) {
    const double bandHeight = rect.height();
    rect = QRectF(std::floor(rect.left()), rect.top(),
                  std::max(1.0, std::floor(rect.right()) - std::floor(rect.left())), rect.height());
    rect.adjust(0, 0, rect.width() >= 3 ? -1 : 0, bandHeight >= 12 ? -2 : bandHeight >= 4 ? -1 : 0);
    painter.fillRect(rect, fill);
    if (bandHeight < lowestBandWithText || rect.width() < 12)
        return;
    const QFont font = barFont(painter, bandHeight);
    const double width = font.pixelSize() * (col < 10 ? 1.2 : 1.8);
    if (rect.width() >= width)
        stampText(painter, {rect.topLeft(), QSizeF(width, rect.height())}, QString::number(col),
                  font, text);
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

double bandNamesWidth(const QFont& font) {
    return std::round(QFontInfo(font).pixelSize() * 4.2);
}

void paintBandNames(QPainter& painter, const BarsLayout& layout, const Problem& problem,
                    const Theme& theme) {
    const double width = bandNamesWidth(painter.font());
    const bool rowsVary = problem.strategy == Strategy::FewestOptions;
    Mask rows = Rules(problem).root().emptyRows;
    for (int level = 0; level < layout.levels() && rows != 0; ++level) {
        const int row = takeLowest(rows);
        const QRectF band = layout.band(level);
        if (band.height() < lowestBandWithText)
            continue;
        const QString name =
            rowsVary ? QCoreApplication::translate("nq::Tree", "queen %1").arg(level + 1)
                     : QCoreApplication::translate("nq::Tree", "row %1").arg(row);
        stampText(painter, {band.left() - width, band.top(), width, band.height() - 2}, name,
                  scaled(barFont(painter, band.height()), rowsVary ? .9 : 1), theme.muted,
                  Qt::AlignLeft | Qt::AlignVCenter);
    }
}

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
        const QColor fill = mixed(theme.card, solves ? theme.good : theme.faint,
                                  !visited ? .25
                                  : solves ? 1
                                           : .75);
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

} // namespace nq
