#pragma once

#include "app/algorithms/growth_table.h"
#include "app/base/channel.h"
#include "app/pages/page.h"
#include "app/paint/growth_painter.h"
#include "app/widgets/canvas.h"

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

/// The growth chart. The mouse or the arrows pick a point; a click or Enter opens its run.
class GrowthChart : public Canvas {
    Q_OBJECT

public:
    GrowthChart(const Growth& growth, const WindowState& state);

    GrowthLayout chartLayout() const { return {rect(), growth_.table(), font()}; }
    QString spokenValue() const override;

signals:
    void runChosen(const nq::Problem& problem);

protected:
    void paint(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pick(std::optional<int> point);
    void openPicked();

    const Growth& growth_;
    const WindowState& state_;
    std::optional<int> picked_;
};

/// The chart for the mode that is being compared. It computes only while it is on screen.
class GrowthPage : public Page {
    Q_OBJECT

public:
    GrowthPage(WindowState& state, PageStack& pages);

    const Growth& growth() const { return growth_; }

    Place place() const override;
    void goTo(const Place& place) override { state_.compare(place.problem); }
    void prepareExport(ExportRequest& request) const override;
    FrameMaker frameMaker(const Slide& slide) const override;

private:
    void compute();

    Growth growth_;
};

} // namespace nq
