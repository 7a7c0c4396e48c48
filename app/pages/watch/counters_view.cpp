#include "app/pages/watch/counters_view.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QPainter>

#include <cmath>

namespace nq {

CountersView::CountersView() : Canvas(QAccessible::StaticText, tr("Counters")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setFont(unshaped(QFont()));
}

void CountersView::display(const Moment& moment, const Timeline& timeline) {
    QString solutions = grouped(moment.tally.solutions);
    if (const std::optional<Count> total = timeline.totalSolutions();
        total && timeline.problem().mode == Mode::All)
        solutions = tr("%1 of %2").arg(solutions, grouped(*total));
    counters_.clear();
    for (const auto& [name, count] : moment.counters)
        counters_.emplace_back(name, grouped(count));
    counters_.emplace_back(Wording::finds(timeline.problem()), solutions);
    update();
}

QString CountersView::spokenValue() const {
    QStringList parts;
    for (const auto& [name, value] : counters_)
        parts << name + u' ' + value;
    return parts.join(tr("; "));
}

void CountersView::paint(QPainter& painter) {
    // The last column holds two numbers.
    const double column = width() / 4.45;
    double left = 0;
    for (const auto& [name, value] : counters_) {
        const double room = (&name == &counters_.back().first ? width() - left : column) - 6;
        stampText(painter, {left, 0, room, em(this) + 0.0}, name, scaled(font(), .88),
                  theme().muted, Qt::AlignLeft | Qt::AlignVCenter);
        painter.setFont(fitted(font(), value, room));
        painter.setPen(theme().text);
        painter.drawText(QRectF(left, em(this), room, height() - em(this)), Qt::AlignVCenter,
                         value);
        left += std::round(column);
    }
}

} // namespace nq
