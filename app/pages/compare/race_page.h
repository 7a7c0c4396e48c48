#pragma once

#include "app/pages/compare/race.h"
#include "app/pages/page.h"

class QScrollArea;

namespace nq {

class LaneCard;
class LiveLabel;
class StartBanner;

/// The chosen strategies side by side. The race runs only while it is on screen.
class RacePage : public Page {
    Q_OBJECT

public:
    RacePage(WindowState& state, PageStack& pages);

    Race& race() { return race_; }

    Place place() const override;
    void goTo(const Place& place) override;
    void pause() override { race_.pause(); }
    Slide newSlide() const override;
    FrameMaker frameMaker(const Slide& slide) const override;
    bool isSettled() const override { return race_.idle(); }
    bool goOn(const Slide* slide, Direction direction) override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct LaneView {
        Strategy strategy;
        QAction* entered;
        LaneCard* card;
    };

    LaneView buildLane(Strategy strategy);
    /// Enables the strategies that can take the problem on, and returns those that are entered.
    std::vector<Problem> entrants();
    /// A race needs two, so others are called in, but never the one that was just withdrawn.
    void setUp(std::optional<Strategy> withdrawn = {});
    void arrangeLanes();
    void showLanes();

    Race race_;
    StartBanner* startBanner_;
    LiveLabel* outcome_;
    QScrollArea* track_ = nullptr;
    std::vector<LaneView> lanes_;
    std::vector<Problem> entrants_;
    Coordinates coordinates_;
    /// Where the race is to start, while that waits for the page to be opened.
    std::optional<Count> waitingClock_;
};

} // namespace nq
