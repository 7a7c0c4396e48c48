#include "app/paint/tree_labels.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QFontInfo>
#include <QStringLiteral>

namespace nq {

std::optional<QFont> bandFont(const QFont& base, double bandHeight) {
    if (bandHeight < smallestDigits + 1)
        return std::nullopt;
    return withPixelSize(
        base, std::max<double>(smallestDigits,
                               std::min(QFontInfo(base).pixelSize() * .95, bandHeight * .76)));
}

double levelNamesWidth(const Trace& trace, const QFont& font) {
    return trace.hasBoard ? std::round(QFontInfo(font).pixelSize() *
                                       (std::ranges::count(trace.levels, none) > 0 ? 4.6 : 3.6))
                          : 0;
}

void paintLevelNames(QPainter& painter, const Trace& trace,
                     const std::function<QRectF(int level)>& band, const Theme& theme) {
    const double width = levelNamesWidth(trace, painter.font());
    for (int level = 0; level < std::ssize(trace.levels); ++level) {
        const int row = trace.levels[level];
        const bool rowsVary = row == none;
        const QRectF strip = band(level);
        if (const std::optional<QFont> font = bandFont(painter.font(), strip.height())) {
            stampText(painter, {strip.left() - width, strip.top(), width, strip.height() - 2},
                      rowsVary ? tr("queen %1").arg(level + 1)
                               : trace.coordinates.choose(tr("{row|col} %1"))
                                     .arg(trace.coordinates.counted(row)),
                      *font, theme.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
}

} // namespace nq
