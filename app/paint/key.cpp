#include "app/paint/key.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QFontInfo>

#include <cmath>

namespace nq {

void addToKey(Key& key, const Key& more) {
    for (const KeyEntry& entry : more) {
        if (std::ranges::count(key, entry.meaning, &KeyEntry::meaning) == 0)
            key.push_back(entry);
    }
}

void paintKey(QPainter& painter, const QRectF& area, const Key& key, const Theme& theme,
              Qt::Alignment alignment) {
    const QFont font =
        withPixelSize(painter.font(), std::max(12.0, QFontInfo(painter.font()).pixelSize() * .92));
    const QFontMetricsF metrics(font);
    const double sample = std::ceil(metrics.height());
    std::vector<QRectF> places;
    QPointF at;
    double widest = 0;
    for (const KeyEntry& entry : key) {
        const double width = 1.25 * sample + std::ceil(metrics.horizontalAdvance(entry.meaning));
        if (at.x() > 0 && at.x() + width > area.width())
            at = {0, at.y() + sample};
        places.emplace_back(at, QSizeF(width, sample));
        widest = std::max(widest, at.x() + width);
        at.rx() += width + .8 * sample;
    }
    const QPointF spare(alignment == Qt::AlignLeft ? 0 : area.width() - widest,
                        std::max(0.0, area.height() - at.y() - sample));
    for (std::size_t i = 0; i < key.size(); ++i) {
        const QRectF place = places[i].translated((area.topLeft() + spare / 2).toPoint());
        key[i].paintSample(painter, {place.topLeft(), QSizeF(sample, sample)});
        stampText(painter, place.adjusted(1.25 * sample, 0, 0, 0), key[i].meaning, font,
                  theme.muted, Qt::AlignLeft | Qt::AlignVCenter);
    }
}

} // namespace nq
