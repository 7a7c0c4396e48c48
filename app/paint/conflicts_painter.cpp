#include "app/paint/conflicts_painter.h"

#include "app/base/numbers.h"
#include "app/paint/text.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace nq {

ConflictsLayout::ConflictsLayout(const QRectF& area, const std::vector<int>& conflicts,
                                 const QFont& font)
    : steps(std::max<Count>(2, std::ssize(conflicts))) {
    const double em = lineHeight(font);
    plot = area.adjusted(em * 2, em * 2, -em * .6, -em * .8);
    for (const int count : conflicts)
        most = std::max(most, count);
}

QPointF ConflictsLayout::pointOf(Count step, int conflicts) const {
    return {plot.left() +
                plot.width() * static_cast<double>(step - 1) / static_cast<double>(steps - 1),
            plot.bottom() - plot.height() * conflicts / most};
}

Count ConflictsLayout::stepAt(double x) const {
    const double fraction = std::clamp((x - plot.left()) / plot.width(), 0.0, 1.0);
    return 1 + std::llround(fraction * static_cast<double>(steps - 1));
}

void paintConflicts(QPainter& painter, const ConflictsLayout& layout,
                    const std::vector<int>& conflicts, Count step, const Theme& theme) {
    if (step > std::ssize(conflicts))
        return;
    painter.save();
    const QRectF& plot = layout.plot;
    const double em = lineHeight(painter.font());
    for (const int count : {0, layout.most}) {
        const double y = std::round(layout.pointOf(1, count).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        writeAt(painter, {plot.left() - em * .5, y}, Qt::AlignRight | Qt::AlignVCenter,
                grouped(count), theme.muted);
    }
    writeAt(painter, plot.topLeft() - QPointF(0, em * .6), Qt::AlignLeft | Qt::AlignBottom,
            QCoreApplication::translate("nq::Chart", "Attacking pairs, step by step"), theme.muted);

    painter.setRenderHint(QPainter::Antialiasing);
    for (Count at = 2; at <= std::ssize(conflicts); ++at) {
        painter.setPen(
            QPen(at <= step ? theme.accent : theme.border, 2, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(layout.pointOf(at - 1, conflicts[at - 2]),
                         layout.pointOf(at, conflicts[at - 1]));
    }
    painter.setPen(QPen(theme.card, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(layout.pointOf(step, conflicts[step - 1]), em * .32, em * .32);
    painter.restore();
}

} // namespace nq
