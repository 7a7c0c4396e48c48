// How the work of each strategy grows with n.
#pragma once

#include "app/base/tr.h"
#include "solver/estimate.h"
#include "solver/problem.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace nq {

struct GrowthPoint {
    enum class Basis : std::uint8_t { Exact, Estimate, AtLeast };

    /// Whose placements these are. Without one, the point is a number of solutions.
    std::optional<Strategy> strategy;
    int n = 0;
    Basis basis = Basis::Exact;
    double value = 0;
    /// The value to its last digit, unless it is an estimate.
    Count count = 0;

    QString seriesName() const;
    /// "2,056", "about 19 billion" or "at least 5,000,000".
    QString valueText() const;
};

using GrowthTable = std::vector<GrowthPoint>;

/// Hands over the points for n = 1 to 32 as they are computed, cheap ones first. A run that takes
/// longer than `timePerPoint` is cut off; for all solutions, larger ones are then estimated.
void computeGrowth(Mode mode, std::chrono::milliseconds timePerPoint, const std::stop_token& stop,
                   const std::function<void(const GrowthPoint&)>& found, int firstN = 1);

const GrowthPoint* pointOf(const GrowthTable& table, std::optional<Strategy> series, int n);

/// One step down from every arrangement of queens to what the smartest search places.
struct Reduction {
    QString name;
    QString valueText;
    /// Zero if unknown.
    double value = 0;
    /// Nothing for the boards to choose from, which come first.
    std::optional<GrowthPoint> point;
};

/// For the problem's n and mode.
std::vector<Reduction> reductionsOf(const GrowthTable& table, const Problem& problem);

QString toCsv(const GrowthTable& table, Mode mode);

} // namespace nq
