#pragma once

#include "app/pages/commands.h"
#include "app/pages/compare/race.h"

#include <QWidget>

namespace nq {

class BoardView;
class LiveLabel;
class StartBanner;

/// Race: the chosen strategies side by side. It runs only while it is on screen.
class RaceTab : public QWidget {
    Q_OBJECT

public:
    /// It races on the problem of `watched`.
    RaceTab(const Timeline& watched, Commands& commands);

    Race& race() { return race_; }
    void enter(const std::vector<Strategy>& strategies);

signals:
    void watchRequested(const nq::Problem& problem, nq::Count step);

protected:
    void showEvent(QShowEvent*) override;
    void resizeEvent(QResizeEvent*) override { evenOutLanes(); }
    void hideEvent(QHideEvent*) override { race_.setSuspended(true); }

private:
    struct LaneView {
        QAction* entered;
        QWidget* card;
        LiveLabel* state;
        BoardView* board;
    };

    LaneView buildLane(Strategy strategy);
    /// Enables the strategies that can take the problem on, and returns those that are entered.
    std::vector<Strategy> entrants();
    /// A race needs two, so others are called in, but never the one that was just withdrawn.
    void setUp(std::optional<Strategy> withdrawn = {});
    void evenOutLanes();
    void showLanes();

    const Timeline& watched_;
    Race race_;
    StartBanner* startBanner_;
    std::map<Strategy, LaneView> lanes_;
    std::optional<std::tuple<Problem, Coordinates, std::vector<Strategy>>> setUpFor_;
};

} // namespace nq
