#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/commands.h"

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

    /// Those whose positions are worth remembering.
    QList<QSplitter*> splitters() const { return {across_, down_}; }

private:
    void arrange();

    Commands& commands_;
    CodePanel* code_;
    TreePanel* tree_;
    QWidget* side_;
    QWidget* presenterBar_;
    QSplitter* across_;
    QSplitter* down_;
    /// The two splitters' sizes from before a presentation, while one lasts.
    std::optional<std::pair<QList<int>, QList<int>>> usualSizes_;
};

} // namespace nq
