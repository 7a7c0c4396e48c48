#include "app/paint/tree_labels.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QFontInfo>

namespace nq {

std::optional<QFont> bandFont(const QFont& base, double bandHeight) {
    if (bandHeight < 11)
        return std::nullopt;
    return withPixelSize(base, std::min(QFontInfo(base).pixelSize() * .9, bandHeight * .76));
}

double levelNamesWidth(const QFont& font) {
    return std::round(QFontInfo(font).pixelSize() * 4.2);
}

void paintLevelNames(QPainter& painter, const Trace& trace,
                     const std::function<QRectF(int level)>& band, const Theme& theme) {
    const double width = levelNamesWidth(painter.font());
    for (int level = 0; level < std::ssize(trace.levels); ++level) {
        const int row = trace.levels[level];
        const bool rowsVary = row == none;
        const QRectF strip = band(level);
        if (const std::optional<QFont> font = bandFont(painter.font(), strip.height())) {
            stampText(
                painter, {strip.left() - width, strip.top(), width, strip.height() - 2},
                rowsVary ? TreeWords::tr("queen %1").arg(level + 1)
                         : trace.coordinates
                               .told(TreeWords::tr("row %1").arg(trace.coordinates.counted(row)))
                               .replace("column", "col"),
                scaled(*font, rowsVary ? .9 : 1), theme.muted, Qt::AlignLeft | Qt::AlignVCenter);
        }
    }
}

void paintLegend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries,
                 const Theme& theme) {
    const QFontMetricsF metrics(painter.font());
    const double sample = 1.6 * metrics.height();
    const auto widthOf = [&](const LegendEntry& entry) {
        return 2 * sample + metrics.horizontalAdvance(entry.meaning);
    };
    double total = -sample;
    for (const LegendEntry& entry : entries)
        total += widthOf(entry);
    QPointF at = area.center() - QPointF(total / 2, 0);
    for (const LegendEntry& entry : entries) {
        entry.paintSample(at + QPointF(sample / 2, 0));
        writeAt(painter, at + QPointF(sample, 0), Qt::AlignLeft | Qt::AlignVCenter, entry.meaning,
                theme.muted);
        at.rx() += widthOf(entry);
    }
}

} // namespace nq
