#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

#include <QMenu>

namespace nq {

/// Carries out the bookmark commands, and lists the bookmarks by their captions.
class BookmarkMenu : public QMenu {
    Q_OBJECT

public:
    BookmarkMenu(Workspace& workspace, Commands& commands, QWidget* window);

private:
    void askForCaption();
    void go(Direction direction);
    void visit(const Bookmark& bookmark);
    void listBookmarks();
    void showAvailability();

    Workspace& workspace_;
    Commands& commands_;
    QList<QAction*> listed_;
};

} // namespace nq
