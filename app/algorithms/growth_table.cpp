#include "app/algorithms/growth_table.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/background.h"
#include "app/base/numbers.h"
#include "solver/estimate.h"
#include "solver/names.h"
#include "solver/parallel_indexer.h"
#include "solver/threads.h"

#include <QStringLiteral>

#include <cmath>

namespace nq {
namespace {

using Basis = GrowthPoint::Basis;

Extent measureWithin(const Problem& problem, std::chrono::milliseconds time,
                     const std::stop_token& stop) {
    Index index(problem);
    const TimeLimit limit(time, stop);
    return ParallelIndexer(index).run(coreCount(), {}, limit.token());
}

} // namespace

QString GrowthPoint::seriesName() const {
    return strategy ? ProblemWording::name(*strategy) : tr("Solutions");
}

QString GrowthPoint::valueText() const {
    if (basis == Basis::Estimate)
        return tr("about %1").arg(roughly(value));
    const QString exact = grouped(count);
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
            if (mustStop(stop))
                return;
            // A first solution may come early again at the next n, and cannot be estimated.
            estimating = mode == Mode::All && !extent.complete;
            if (!estimating) {
                found({strategy, n, extent.complete ? Basis::Exact : Basis::AtLeast,
                       static_cast<double>(extent.tally.placements), extent.tally.placements});
                solutions = {{},
                             n,
                             Basis::Exact,
                             static_cast<double>(extent.tally.solutions),
                             extent.tally.solutions};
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

const GrowthPoint* pointOf(const GrowthTable& table, std::optional<Strategy> series, int n) {
    const auto found = std::ranges::find_if(
        table, [&](const GrowthPoint& point) { return point.strategy == series && point.n == n; });
    return found == table.end() ? nullptr : &*found;
}

std::vector<Reduction> reductionsOf(const GrowthTable& table, const Problem& problem) {
    const int n = problem.n;
    double anywhere = 1;
    double orders = 1;
    for (int queens = 1; queens <= n; ++queens) {
        anywhere = anywhere * (n * n - n + queens) / queens;
        orders *= queens;
    }
    const double inRows = std::pow(n, n);
    std::vector<Reduction> reductions{{tr("All arrangements"), amount(anywhere), anywhere},
                                      {tr("One in each row, nⁿ"), amount(inRows), inRows},
                                      {tr("And in each column, n!"), amount(orders), orders}};
    const auto add = [&](std::optional<Strategy> series, const QString& ifUnknown) {
        const GrowthPoint* known = pointOf(table, series, n);
        const GrowthPoint point = known != nullptr ? *known : GrowthPoint{series, n};
        reductions.push_back({point.seriesName(), known != nullptr ? point.valueText() : ifUnknown,
                              point.value, point});
    };
    const QString pending = tr("not measured yet");
    for (const Algorithm& algorithm : algorithms()) {
        const Strategy strategy = algorithm.strategy;
        if (feasible({.mode = problem.mode, .strategy = strategy}).mode == problem.mode)
            add(strategy, n <= largestNFor(strategy) ? pending : tr("too many to count"));
    }
    if (problem.mode == Mode::All)
        add({}, pending);
    return reductions;
}

QString toCsv(const GrowthTable& table, Mode mode) {
    static constexpr std::array bases{"exact", "estimate", "at-least"};
    QString csv = "mode,series,n,value,basis\n";
    for (const auto& [strategy, n, basis, value, count] : table) {
        const bool rough = basis == Basis::Estimate;
        csv +=
            QStringLiteral("%1,%2,%3,%4,%5\n")
                .arg(nameOf(mode), strategy ? nameOf(*strategy) : "solutions", QString::number(n),
                     rough ? QString::number(value, 'e', 1) : QString::number(count),
                     bases[static_cast<int>(basis)]);
    }
    return csv;
}

} // namespace nq
