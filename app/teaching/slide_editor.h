#pragma once

#include "app/teaching/slide_navigator.h"

namespace nq {

/// Carries out the commands that change a lecture. The main window owns it.
class SlideEditor : public QObject {
    Q_OBJECT

public:
    SlideEditor(QWidget& window, WindowState& state, PageStack& pages, SlideNavigator& navigator);

private:
    void addSlide();
    void editWords();
    void updateSlide();
    void endSlideHere();
    void showAvailability();

    QWidget& window_;
    WindowState& state_;
    Lecture& lecture_;
    PageStack& pages_;
    SlideNavigator& navigator_;
};

/// The actions that are about the current slide, for its own menus.
QList<QAction*> slideActions(const Commands& actions);

} // namespace nq
