#pragma once

#include "app/window/slide_navigator.h"

namespace nq {

/// Carries out the commands that change a lecture. The main window owns it.
class SlideEditor : public QObject {
    Q_OBJECT

public:
    SlideEditor(QWidget& window, Workspace& workspace, Commands& commands,
                SlideNavigator& navigator);

    /// Makes a slide of the puzzle on screen, if there is one and no slide holds it.
    void keepPuzzle();

private:
    void addSlide();
    void editWords();
    void updateSlide();
    void endSlideHere();
    void change(const std::function<void(Slide&)>& edit);
    /// If not, it says why.
    bool canBeKept(const Slide& slide);
    void showAvailability();

    QWidget& window_;
    Workspace& workspace_;
    Lecture& lecture_;
    Commands& commands_;
    SlideNavigator& navigator_;
};

} // namespace nq
