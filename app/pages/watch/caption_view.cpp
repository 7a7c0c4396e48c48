#include "app/pages/watch/caption_view.h"

#include "app/paint/sentence_painter.h"

#include <utility>

namespace nq {

CaptionView::CaptionView(const Workspace& workspace)
    : Canvas(QAccessible::StaticText, tr("Caption")) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    const auto follow = [this, &workspace] {
        const Bookmark* bookmark = workspace.bookmarks.lastVisited();
        const QString caption = bookmark != nullptr ? bookmark->title() : QString();
        if (std::exchange(caption_, caption) != caption)
            update();
    };
    connect(&workspace.player, &Player::moved, this, follow);
    connect(&workspace.bookmarks, &Bookmarks::changed, this, follow);
}

void CaptionView::paint(QPainter& painter) {
    paintCaption(painter, rect(), caption_, theme());
}

} // namespace nq
