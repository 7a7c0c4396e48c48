#pragma once

#include "app/algorithms/growth_table.h"
#include "app/base/channel.h"

namespace nq {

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
