// How the work of each strategy grows with n.
#pragma once

#include "app/playback/channel.h"
#include "solver/problem.h"

#include <chrono>

namespace nq {

struct GrowthPoint {
    enum class Basis : std::uint8_t { Exact, Estimate, AtLeast };

    /// Whose placements these are. Without one, the point is a number of solutions.
    std::optional<Strategy> strategy;
    int n = 0;
    Basis basis = Basis::Exact;
    /// Exact values fit a double: none that can be computed in the time comes near 2^53.
    double value = 0;

    QString seriesName() const;
    /// "2,056", "about 19 billion" or "at least 5,000,000".
    QString valueText() const;
};

using GrowthTable = std::vector<GrowthPoint>;

/// Hands over the points for n = 1 to 32 as they are computed, cheap ones first. A run that takes
/// longer than `timePerPoint` is cut off; larger ones are then estimated.
void computeGrowth(Mode mode, std::chrono::milliseconds timePerPoint, const std::stop_token& stop,
                   const std::function<void(const GrowthPoint&)>& found, int firstN = 1);

QString toCsv(const GrowthTable& table, Mode mode);

/// Computes a growth table in the background, once for each mode.
class Growth : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds timePerPoint{1500};

    /// Computes on from where it last stopped, unless the mode's table is done or under way.
    void show(Mode mode);
    void stop();

    Mode mode() const { return mode_; }
    const GrowthTable& table() const { return tables_[static_cast<int>(mode_)]; }
    bool busy() const { return channel_.busy(); }
    bool done() const { return done_[static_cast<int>(mode_)]; }

signals:
    void changed();

private:
    Mode mode_ = Mode::First;
    std::array<GrowthTable, 2> tables_;
    std::array<bool, 2> done_{};
    Channel channel_{Channel::Priority::Low};
};

} // namespace nq
