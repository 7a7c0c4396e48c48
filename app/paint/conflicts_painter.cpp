#include "app/paint/conflicts_painter.h"

#include "app/base/numbers.h"
#include "app/paint/text.h"

#include <algorithm>
#include <cmath>

namespace nq {
namespace {

/// The least of 1, 2, 5, 10, 20… that gives an axis no more ticks than it has room for.
int roundStride(int length, double room) {
    for (int decade = 1;; decade *= 10) {
        for (const int stride : {decade, 2 * decade, 5 * decade}) {
            if (stride * std::max(1.0, room) >= length)
                return stride;
        }
    }
}

} // namespace

ConflictsLayout::ConflictsLayout(const QRectF& area, const std::vector<int>& conflicts,
                                 const QFont& font)
    : steps(std::max<Count>(2, std::ssize(conflicts))) {
    const double em = lineHeight(font);
    plot = area.adjusted(em * 2, em * 2, -em, -em * 2.8);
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
    for (int count = 0; count <= layout.most;
         count += roundStride(layout.most, plot.height() / (2 * em))) {
        const double y = std::round(layout.pointOf(1, count).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), theme.border);
        writeAt(painter, {plot.left() - em * .5, y}, Qt::AlignRight | Qt::AlignVCenter,
                grouped(count), theme.muted);
    }
    const int steps = static_cast<int>(layout.steps);
    const int stride = roundStride(steps, plot.width() / (3.5 * em));
    for (int at = stride; at <= steps; at += stride) {
        const double x = std::round(layout.pointOf(at, 0).x());
        painter.fillRect(QRectF(x, plot.bottom(), 1, em * .3), theme.faint);
        writeAt(painter, {x, plot.bottom() + em * .4}, Qt::AlignHCenter | Qt::AlignTop, grouped(at),
                theme.muted);
    }
    painter.fillRect(QRectF(plot.left(), std::round(plot.bottom()), plot.width(), 1), theme.faint);
    painter.fillRect(QRectF(plot.left(), plot.top(), 1, plot.height()), theme.faint);
    writeAt(painter, plot.topLeft() - QPointF(em * 1.4, em * .6), Qt::AlignLeft | Qt::AlignBottom,
            tr("Attacking pairs"), theme.muted);
    writeAt(painter, {plot.center().x(), plot.bottom() + em * 1.5}, Qt::AlignHCenter | Qt::AlignTop,
            tr("Step"), theme.muted);

    painter.setRenderHint(QPainter::Antialiasing);
    for (Count at = 2; at <= std::ssize(conflicts); ++at) {
        painter.setPen(QPen(at <= step ? theme.accent : faded(theme.faint, .6), 2, Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(layout.pointOf(at - 1, conflicts[at - 2]),
                         layout.pointOf(at, conflicts[at - 1]));
    }
    painter.setPen(QPen(theme.card, 2));
    painter.setBrush(theme.accent);
    painter.drawEllipse(layout.pointOf(step, conflicts[step - 1]), em * .32, em * .32);
    painter.restore();
}

} // namespace nq
