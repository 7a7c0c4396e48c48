#include "app/pages/compare/race_table.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <QLocale>

namespace nq {

RaceTable::RaceTable(const Race& race)
    : Canvas(QAccessible::StaticText, tr("Race results")), race_(race) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&race, &Race::changed, this, [this] { update(); });
}

QList<QStringList> RaceTable::cells() const {
    QList<QStringList> rows{{tr("Strategy"), tr("Queens placed"), tr("Squares checked"),
                             tr("Checks per queen"), tr("Solutions"), tr("Result")}};
    for (const Race::Lane& lane : race_.lanes()) {
        const Tally& tally = lane.step.tally;
        const double each = static_cast<double>(tally.checks) /
                            static_cast<double>(std::max<Count>(1, tally.placements));
        rows << QStringList{ProblemWording::name(lane.problem().strategy),
                            grouped(tally.placements),
                            grouped(tally.checks),
                            QLocale().toString(each, 'f', 1),
                            grouped(tally.solutions),
                            resultOf(lane)};
    }
    return rows;
}

QString RaceTable::resultOf(const Race::Lane& lane) const {
    if (lane.gaveUp())
        return tr("gave up");
    const std::optional<int> place = race_.place(lane);
    return place ? QStringList{tr("1st"), tr("2nd"), tr("3rd")}.value(*place - 1,
                                                                      tr("%1th").arg(*place))
                 : tr("not done");
}

QString RaceTable::conclusion() const {
    std::vector<const Race::Lane*> finishers;
    for (const Race::Lane& lane : race_.lanes()) {
        if (!lane.finished())
            return tr("The clock counts queens placed or moved. A smarter placement is not free: "
                      "see the squares checked.");
        if (!lane.gaveUp())
            finishers.push_back(&lane);
    }
    const auto best = [&](Count Tally::*counter) {
        Count least = noLimit;
        for (const Race::Lane* lane : finishers)
            least = std::min(least, lane->step.tally.*counter);
        QStringList names;
        for (const Race::Lane* lane : finishers) {
            if (lane->step.tally.*counter == least)
                names << ProblemWording::name(lane->problem().strategy);
        }
        return QLocale().createSeparatedList(names);
    };
    return tr("Best by queens placed: %1. Best by squares checked: %2.")
        .arg(best(&Tally::placements), best(&Tally::checks));
}

QString RaceTable::spokenValue() const {
    QStringList lines;
    for (const QStringList& row : cells())
        lines << row.join(tr("; "));
    return lines.join(u'\n') + u'\n' + conclusion();
}

QSize RaceTable::sizeHint() const {
    return {0, em(this, 1.35 * (static_cast<double>(algorithms().size()) + 2.2))};
}

void RaceTable::paint(QPainter& painter) {
    const QList<QStringList> rows = cells();
    const double line = em(this, 1.35);
    const double column = std::min(width() / 6.0, em(this, 11) + 0.0);
    auto lane = race_.lanes().begin();
    for (int r = 0; r < rows.size(); ++r) {
        const bool won = r > 0 && race_.place(*lane) == 1;
        for (int c = 0; c < rows[r].size(); ++c) {
            painter.setFont(fitted(won ? bold(font()) : font(), rows[r][c], column - 4));
            painter.setPen(r == 0   ? theme().muted
                           : c == 0 ? theme().color(algorithmOf(lane->problem().strategy).tone)
                                    : theme().text);
            painter.drawText(QRectF(c * column, r * line, column, line),
                             Qt::AlignVCenter | (c == 0 ? Qt::AlignLeft : Qt::AlignRight),
                             rows[r][c]);
        }
        std::advance(lane, r > 0 ? 1 : 0);
    }
    painter.fillRect(QRectF(0, line - 1, 6 * column, 1), theme().border);
    painter.setFont(fitted(font(), conclusion(), width()));
    painter.setPen(theme().muted);
    painter.drawText(QRectF(0, height() - line, width(), line), Qt::AlignVCenter, conclusion());
}

} // namespace nq
