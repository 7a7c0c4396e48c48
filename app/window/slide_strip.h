#pragma once

#include "app/widgets/layout.h"
#include "app/window/slide_navigator.h"

#include <QListView>

namespace nq {

/// The slides as a strip of thumbnails, under the buttons that add, edit and present them.
class SlideStrip : public Card {
    Q_OBJECT
public:
    SlideStrip(Lecture& lecture, SlideNavigator& navigator, Commands& commands);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showPlace();

    Lecture& lecture_;
    Commands& commands_;
    QListView* list_;
    QWidget* hint_;
    /// The list is being told the place, and not asked for another.
    bool following_ = false;
};

/// Those that edit a slide.
QList<QAction*> slideActions(const Commands& commands);

} // namespace nq
