#pragma once

#include "app/pages/compare/growth_tab.h"
#include "app/pages/compare/race_tab.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/pages/watch/panels.h"
#include "app/pages/watch/workspace.h"
#include "app/pages/your_code/your_code_page.h"

namespace nq {

/// The pages that a slide can show.
struct SlidePages {
    Panels& panels;
    RaceTab& race;
    GrowthTab& growth;
    PuzzlesPage& puzzles;
    YourCodePage& yourCode;
};

/// Takes the window from slide to slide, and back from a detour. The main window owns it.
class SlideNavigator : public QObject {
    Q_OBJECT
public:
    SlideNavigator(QWidget& window, Workspace& workspace, Commands& commands,
                   const SlidePages& pages);

    const SlidePages& pages() const { return pages_; }
    /// Without a title, and of one step.
    Slide onScreen() const;
    /// Whether the screen shows the current slide's problem, at whatever step.
    bool isOnSlide() const;
    void visit(int place, bool atItsEnd = false);
    /// That of the page on screen.
    Player& player() const;
    /// False while the current slide's question waits for a press.
    bool showsAnswer() const { return showsAnswer_; }
    /// The presentation has left its place, to which one key returns.
    bool isOnDetour() const { return isOnDetour_; }
    /// What stands beside the board in a presentation.
    void setBeside(const Slide& like);

signals:
    /// What stands beside the board, the answer, or the detour.
    void viewChanged();

private:
    /// What is on screen at one step, to the line.
    struct Place {
        Slide shown;
        std::optional<int> line;
    };

    void connectMoving();
    void connectDetours();
    void show(const Slide& slide, const Cursor& cursor);
    void showComparison(const Slide& slide, Count tick);
    void showRun(const Slide& slide, const Cursor& cursor);
    /// Notes where the presentation is, or that it has left that place.
    void watchForDetour();
    void endDetour();
    void setShowsAnswer(bool shows);
    void turn(Direction direction);
    void goOn();
    bool isSettled() const;
    /// One press of the clicker.
    void press(Direction direction);
    /// False at that end of the slide.
    bool stepWithinSlide(Direction direction);
    bool stepRace(const Slide& slide, Direction direction);
    bool stepRun(const Slide& slide, Direction direction);
    void showAvailability();

    QWidget& window_;
    Workspace& workspace_;
    Lecture& lecture_;
    Commands& commands_;
    SlidePages pages_;
    /// Its panels and its calls are what a presentation shows beside the board.
    Slide beside_;
    bool showsAnswer_ = false;
    /// Where the presentation is, or was before the detour. Nothing outside one.
    std::optional<Place> place_;
    bool isOnDetour_ = false;
    /// Presses of Page Down, less those of Page Up, that wait for the screen to settle.
    int presses_ = 0;
};

} // namespace nq
