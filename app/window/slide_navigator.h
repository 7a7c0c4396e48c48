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

/// Carries out the lecture's commands: makes slides of the screen, and puts slides on the screen.
class SlideNavigator : public QObject {
    Q_OBJECT
public:
    SlideNavigator(QWidget& window, Workspace& workspace, Commands& commands,
                   const SlidePages& pages);

    const SlidePages& pages() const { return pages_; }
    /// Without a title, and of one step.
    Slide onScreen() const;
    /// Makes a slide of the puzzle on screen, if there is one and no slide holds it.
    void keepPuzzle();
    /// Whether the screen shows the current slide's problem, at whatever step.
    bool isOnSlide() const;
    void visit(int place, bool atItsEnd = false);
    /// What stands beside the board in a presentation.
    void setBeside(std::optional<Panel> panel);

signals:
    void besideChanged();

private:
    void connectEditing();
    void connectMoving();
    void addSlide();
    void renameSlide();
    void change(const std::function<void(Slide&)>& edit);
    void endSlideHere();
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
    std::optional<Panel> beside_;
    /// Presses of Page Down, less those of Page Up, that wait for the screen to settle.
    int presses_ = 0;
};

} // namespace nq
