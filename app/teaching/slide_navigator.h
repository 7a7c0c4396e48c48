#pragma once

#include "app/lecture/saved_run.h"
#include "app/pages/page.h"

#include <QTimer>

namespace nq {

/// Takes the window from slide to slide, and back from a detour. The main window owns it.
class SlideNavigator : public QObject {
    Q_OBJECT

public:
    SlideNavigator(QWidget& window, WindowState& state, PageStack& pages);

    /// Whether the screen shows the current slide's words alone, or its subject at whatever step.
    bool isOnSlide() const;
    /// Presses wait their turn while the page is busy with the one before.
    bool hasPressesWaiting() const { return presses_ != 0; }
    /// The current slide has only words, which take the place of the page.
    bool isOnWords() const { return underWords_.has_value(); }
    void visit(int index, bool atItsEnd = false);

    /// What is on screen, with the lecture. It holds a person's program only if a slide does.
    SavedRun onScreen() const;
    /// The lecture must have its slides already.
    void goTo(const SavedRun& run);

    /// False while the current slide's question waits for a press.
    bool showsAnswer() const { return showsAnswer_; }
    /// The presentation has left its place, to which one key returns.
    bool isOnDetour() const { return isOnDetour_; }

signals:
    /// The navigator's state, the page or the lecture has changed.
    void changed();

private:
    void followPage();
    /// Notes where the presentation is, or that it has left that place.
    void watchForDetour();
    void endDetour();
    void turn(Direction direction);
    void goOn();
    /// One press of the clicker.
    void press(Direction direction);
    void announce();

    WindowState& state_;
    Lecture& lecture_;
    PageStack& pages_;
    /// What the page showed when a slide of words alone covered it.
    std::optional<Place> underWords_;
    /// Where the presentation is, or was before the detour. Nothing outside one.
    std::optional<Place> anchor_;
    bool showsAnswer_ = false;
    bool isOnDetour_ = false;
    /// Presses of Page Down, less those of Page Up, that wait for the screen to settle.
    int presses_ = 0;
    /// Starts at each change of the page, so that what it passes on its way to a place is no
    /// detour.
    QTimer following_;
};

} // namespace nq
