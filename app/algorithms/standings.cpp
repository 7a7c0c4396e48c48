#include "app/algorithms/standings.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <QLocale>

namespace nq {
namespace {

/// Counts the racers that have finished with less of this work than this racer has done.
int countAhead(const std::vector<Racer>& racers, const Racer& racer, Count Tally::*work) {
    return static_cast<int>(std::ranges::count_if(racers, [&](const Racer& other) {
        return other.arrived() && other.step.tally.*work < racer.step.tally.*work;
    }));
}

bool countsEveryCheck(const Racer& racer) {
    return Rules(racer.trace->problem).countsEveryCheck();
}

Standings::Lane laneOf(const Racer& racer, const std::vector<Racer>& racers) {
    const Tally& tally = racer.step.tally;
    const QString checked =
        nq::tr("%1 square(s) checked", nullptr, pluralOf(tally.checks)).arg(grouped(tally.checks));
    Standings::Lane lane{
        racer.strategy(),
        ProblemWording::name(racer.strategy()),
        racer.trace->moment(racer.step, {}).board,
        nq::tr("%1 queen(s) placed", nullptr, pluralOf(tally.placements))
            .arg(grouped(tally.placements)),
        countsEveryCheck(racer) || tally.checks == 0 ? checked : tr("at least %1").arg(checked),
        tr("%1 so far").arg(Wording::solutions(tally.solutions))};
    if (racer.gaveUp()) {
        lane.result = tr("Gave up");
        lane.tone = Tone::Bad;
    } else if (racer.finished()) {
        const int ahead = countAhead(racers, racer, &Tally::placements);
        const QStringList places{tr("1st"), tr("2nd"), tr("3rd")};
        lane.result = tr("Finished %1, with %2")
                          .arg(places.value(ahead, tr("%1th").arg(ahead + 1)),
                               Wording::solutions(tally.solutions));
        lane.tone = Tone::Good;
    }
    if (racer.finished())
        lane.board.hideAnswers();
    return lane;
}

Sentence outcomeOf(const std::vector<Racer>& racers) {
    QStringList winners;
    QStringList leastChecking;
    Count placements = 0;
    for (const Racer& racer : racers) {
        const QString name = ProblemWording::name(racer.strategy());
        if (racer.arrived() && countAhead(racers, racer, &Tally::placements) == 0) {
            winners << name;
            placements = racer.step.tally.placements;
        }
        if (racer.arrived() && countAhead(racers, racer, &Tally::checks) == 0 &&
            countsEveryCheck(racer))
            leastChecking << name;
    }
    return {(winners.size() > 1 ? tr("%1 tie, at %2.") : tr("%1 wins, with %2."))
                .arg(QLocale().createSeparatedList(winners), Wording::placements(placements)),
            leastChecking.size() == 1
                ? tr("%1 checked the fewest squares").arg(leastChecking.front())
                : tr("A search with fewer placements may still check more squares")};
}

} // namespace

Standings Standings::of(const std::vector<Racer>& racers) {
    Standings standings;
    for (const Racer& racer : racers)
        standings.lanes.push_back(laneOf(racer, racers));
    if (std::ranges::all_of(racers, &Racer::finished))
        standings.outcome = outcomeOf(racers);
    return standings;
}

} // namespace nq
