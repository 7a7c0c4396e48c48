#include "app/window/bookmark_commands.h"

#include "app/playback/numbers.h"
#include "app/views/kit/dialogs.h"

#include <QWidget>

namespace nq {

namespace {

void askForCaption(Workspace& workspace, QWidget& window) {
    workspace.player.pause();
    Bookmarks& bookmarks = workspace.bookmarks;
    const Bookmark* existing = bookmarks.current();
    Dialogs::askForText(
        &window, Bookmarks::tr("Bookmark"),
        Bookmarks::tr("Caption for step %1:").arg(grouped(workspace.player.wantedStep())),
        existing != nullptr ? existing->caption : QString(),
        [&bookmarks](const QString& caption) { bookmarks.set(caption); });
}

} // namespace

void connectBookmarkCommands(Commands& commands, Workspace& workspace, QWidget& window) {
    using enum Command;
    Bookmarks& bookmarks = workspace.bookmarks;
    const auto goTo = [&workspace](Direction direction) {
        if (const Bookmark* bookmark = workspace.bookmarks.next(direction))
            workspace.show(bookmark->problem, bookmark->step);
    };
    commands.on(AddBookmark, &commands, [&] { askForCaption(workspace, window); });
    commands.on(RemoveBookmark, &bookmarks, &Bookmarks::remove);
    commands.on(NextBookmark, &commands, [=] { goTo(Direction::Forward); });
    commands.on(PreviousBookmark, &commands, [=] { goTo(Direction::Backward); });

    const auto showAvailability = [&commands, &bookmarks] {
        commands.require(RemoveBookmark, bookmarks.current() != nullptr,
                         Bookmarks::tr("This step has no bookmark."));
        commands.require(NextBookmark, bookmarks.next(Direction::Forward) != nullptr,
                         Bookmarks::tr("No bookmark comes after this step."));
        commands.require(PreviousBookmark, bookmarks.next(Direction::Backward) != nullptr,
                         Bookmarks::tr("No bookmark comes before this step."));
    };
    QObject::connect(&bookmarks, &Bookmarks::changed, &commands, showAvailability);
    QObject::connect(&workspace.player, &Player::moved, &commands, showAvailability);
    showAvailability();
}

} // namespace nq
