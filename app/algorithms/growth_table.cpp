#include "app/algorithms/growth_table.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/base/time_limit.h"
#include "solver/estimate.h"
#include "solver/names.h"
#include "solver/survey.h"

#include <QStringLiteral>

namespace nq {
namespace {

using Basis = GrowthPoint::Basis;

Extent measureWithin(const Problem& problem, std::chrono::milliseconds time,
                     const std::stop_token& stop) {
    Index index(problem);
    const TimeLimit limit(time, stop);
    return Survey(index).run(coreCount(), {}, limit.token());
}

} // namespace

QString GrowthPoint::seriesName() const {
    return strategy ? ProblemWording::name(*strategy) : tr("Solutions");
}

QString GrowthPoint::valueText() const {
    if (basis == Basis::Estimate)
        return tr("about %1").arg(roughly(value));
    const QString exact = grouped(static_cast<Count>(value));
    return basis == Basis::Exact ? exact : tr("at least %1").arg(exact);
}

void computeGrowth(Mode mode, std::chrono::milliseconds timePerPoint, const std::stop_token& stop,
                   const std::function<void(const GrowthPoint&)>& found, int firstN) {
    std::map<Strategy, bool> outOfTime;
    for (int n = firstN; n <= maxN; ++n) {
        std::optional<GrowthPoint> solutions;
        for (const Algorithm& algorithm : algorithms()) {
            const Strategy strategy = algorithm.strategy;
            const Problem problem{.n = n, .mode = mode, .strategy = strategy};
            if (feasible(problem) != problem)
                continue;
            bool& estimating = outOfTime[strategy];
            const Extent extent =
                estimating ? Extent() : measureWithin(problem, timePerPoint, stop);
            if (stop.stop_requested())
                return;
            // A first solution may come early again at the next n, and cannot be estimated.
            estimating = mode == Mode::All && !extent.complete;
            if (!estimating) {
                found({strategy, n, extent.complete ? Basis::Exact : Basis::AtLeast,
                       static_cast<double>(extent.tally.placements)});
                solutions = {{}, n, Basis::Exact, static_cast<double>(extent.tally.solutions)};
                continue;
            }
            const Rules rules(problem);
            const Estimate estimate = estimateBelow(rules, rules.root(), 4000);
            found({strategy, n, Basis::Estimate, estimate.placements});
            // The later strategies waste fewer probes on dead ends, so their estimates are better.
            if (!solutions || solutions->basis == Basis::Estimate)
                solutions = {{}, n, Basis::Estimate, estimate.solutions};
        }
        if (mode == Mode::All)
            found(*solutions);
    }
}

QString toCsv(const GrowthTable& table, Mode mode) {
    static constexpr std::array bases{"exact", "estimate", "at-least"};
    QString csv = "mode,series,n,value,basis\n";
    for (const auto& [strategy, n, basis, value] : table) {
        const bool rough = basis == Basis::Estimate;
        csv +=
            QStringLiteral("%1,%2,%3,%4,%5\n")
                .arg(nameOf(mode), strategy ? nameOf(*strategy) : "solutions", QString::number(n),
                     QString::number(value, rough ? 'e' : 'f', rough ? 1 : 0),
                     bases[static_cast<int>(basis)]);
    }
    return csv;
}

} // namespace nq
