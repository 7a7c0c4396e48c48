#include "app/window/bookmark_menu.h"

#include "app/algorithms/problem_wording.h"
#include "app/base/numbers.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"

#include <span>
#include <utility>

namespace nq {

BookmarkMenu::BookmarkMenu(Workspace& workspace, Commands& commands, QWidget* window)
    : QMenu(tr("&Bookmarks"), window), workspace_(workspace), commands_(commands) {
    using enum Command;
    commands.on(AddBookmark, this, &BookmarkMenu::askForCaption);
    commands.on(RemoveBookmark, &workspace.bookmarks, &Bookmarks::remove);
    commands.on(NextBookmark, this, [this] { go(Direction::Forward); });
    commands.on(PreviousBookmark, this, [this] { go(Direction::Backward); });
    connect(this, &QMenu::aboutToShow, this, &BookmarkMenu::listBookmarks);
    connect(&workspace.bookmarks, &Bookmarks::changed, this, &BookmarkMenu::showAvailability);
    connect(&workspace.player, &Player::moved, this, &BookmarkMenu::showAvailability);
    showAvailability();
}

void BookmarkMenu::askForCaption() {
    workspace_.player.pause();
    const Bookmark* existing = workspace_.bookmarks.current();
    Dialogs::askForText(parentWidget(), tr("Bookmark"),
                        tr("Caption for step %1:").arg(grouped(workspace_.player.wantedStep())),
                        existing != nullptr ? existing->caption : QString(),
                        [this](const QString& caption) { workspace_.bookmarks.set(caption); });
}

void BookmarkMenu::go(Direction direction) {
    if (const Bookmark* bookmark = workspace_.bookmarks.next(direction))
        visit(*bookmark);
    else
        workspace_.tell(direction == Direction::Forward
                            ? tr("No bookmark comes after this step.")
                            : tr("No bookmark comes before this step."));
}

void BookmarkMenu::visit(const Bookmark& bookmark) {
    commands_.setScreen(Screen::Watch);
    workspace_.show(bookmark.problem, bookmark.step);
}

void BookmarkMenu::listBookmarks() {
    qDeleteAll(std::exchange(listed_, {}));
    listed_ << addSeparator();
    // Of more than a menu can hold, it lists those around the playhead.
    constexpr std::ptrdiff_t mostListed = 60;
    const std::vector<Bookmark>& all = workspace_.bookmarks.all();
    const Bookmark* current = workspace_.bookmarks.current();
    const Bookmark* anchor = current != nullptr ? current : workspace_.bookmarks.lastVisited();
    const std::ptrdiff_t count = std::min(mostListed, std::ssize(all));
    const std::ptrdiff_t first = std::clamp<std::ptrdiff_t>(
        anchor != nullptr ? anchor - all.data() - count / 2 : 0, 0, std::ssize(all) - count);
    for (auto number = first + 1; const Bookmark& bookmark : std::span(all).subspan(first, count)) {
        const QString name = bookmark.caption.isEmpty()
                                 ? ProblemWording::whichStep(bookmark.problem, bookmark.step)
                                 : bookmark.title();
        const QString text =
            fontMetrics().elidedText(name, Qt::ElideRight, em(this, 26)).replace("&", "&&");
        QAction* action = addAction(
            (number < 10 ? tr("&%1  %2") : tr("%1  %2")).arg(QString::number(number), text), this,
            [this, bookmark] { visit(bookmark); });
        action->setCheckable(true);
        action->setChecked(&bookmark == current);
        action->setToolTip(ProblemWording::whichStep(bookmark.problem, bookmark.step));
        listed_ << action;
        ++number;
    }
    if (count < std::ssize(all)) {
        listed_ << addAction(tr("%1 more are not listed").arg(grouped(std::ssize(all) - count)));
        listed_.last()->setEnabled(false);
    }
}

void BookmarkMenu::showAvailability() {
    const Bookmarks& bookmarks = workspace_.bookmarks;
    commands_.require(Command::RemoveBookmark, bookmarks.current() != nullptr,
                      tr("This step has no bookmark."));
    for (const Command command : {Command::NextBookmark, Command::PreviousBookmark})
        commands_.require(command, !bookmarks.all().empty(), tr("There are no bookmarks."));
}

} // namespace nq
