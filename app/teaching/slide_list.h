#pragma once

#include "app/teaching/slide_navigator.h"
#include "app/widgets/layout.h"

#include <QListView>

namespace nq {

/// A lecture's slides as thumbnails. Choosing one goes to it.
class SlideList : public QListView {
    Q_OBJECT

public:
    SlideList(Lecture& lecture, SlideNavigator& navigator);

signals:
    void visited();

private:
    /// It is being told the current slide, and not asked for another.
    bool isFollowing_ = false;
};

/// The slides beside the page, under the buttons that add and present them.
class SlideStrip : public QWidget {
    Q_OBJECT

public:
    SlideStrip(WindowState& state, SlideNavigator& navigator);

private:
    /// Undo is about the slides while the focus is here, and Save while one of them is on screen
    /// too.
    CommandScope undoing_, saving_;
};

} // namespace nq
