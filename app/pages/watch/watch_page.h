#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

#include <QByteArrayList>
#include <QWidget>

class QSplitter;

namespace nq {

class CodePanel;
class TreePanel;

/// Lays out the Watch page, and rearranges the same panels for a presentation.
class WatchPage : public QWidget {
    Q_OBJECT

public:
    WatchPage(Workspace& workspace, Commands& commands);

    /// Where the splitters stand, outside a presentation.
    QByteArrayList arrangement() const;
    void setArrangement(const QByteArrayList& arrangement);

private:
    /// What a presentation changes, and gives back when it ends.
    struct Usual {
        QByteArrayList splitters;
        QList<QAction*> tabs;
    };

    void arrange();

    const Workspace& workspace_;
    Commands& commands_;
    CodePanel* code_;
    TreePanel* tree_;
    QWidget* state_;
    QWidget* side_;
    QWidget* title_;
    QSplitter* across_;
    QSplitter* down_;
    std::optional<Usual> usual_;
};

} // namespace nq
