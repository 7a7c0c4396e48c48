#pragma once

#include "app/lecture/saved_run.h"
#include "app/run/player.h"

namespace nq {

/// The bookmarks of a workspace, as seen from its playhead.
class Bookmarks : public QObject {
    Q_OBJECT

public:
    explicit Bookmarks(const Player& player);

    /// Grouped by problem, and in order of steps within each group.
    const std::vector<Bookmark>& all() const { return all_; }
    /// The one at the playhead, or null.
    const Bookmark* current() const;
    /// The one last visited, while its problem is still being watched; or null.
    const Bookmark* lastVisited() const;
    /// The playhead's neighbour, or null. After a detour to a problem that has no bookmarks, the
    /// way leads on from the one last visited.
    const Bookmark* next(Direction direction) const;

    /// Bookmarks the playhead's step, or gives its bookmark another caption.
    void set(const QString& caption);
    void remove();

    /// Takes those of a file, in any order.
    void load(const std::vector<Bookmark>& bookmarks);
    void markSaved();
    void markUnsaved();
    bool unsaved() const { return all_ != saved_; }

signals:
    void changed();

private:
    const Problem& problem() const { return player_.timeline().problem(); }
    void noteVisit();
    Count stepOf(const Bookmark& bookmark) const;
    bool isHere(const Bookmark& bookmark) const;
    std::vector<Bookmark>::const_iterator firstFromHere() const;

    const Player& player_;
    std::vector<Bookmark> all_;
    /// Nothing if what is on disk is not known.
    std::optional<std::vector<Bookmark>> saved_{std::in_place};
    std::optional<Bookmark> visited_;
};

} // namespace nq
