#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/gallery_view.h"
#include "app/widgets/live_label.h"

namespace nq {

/// The gallery over the chosen solution's family, and the commands that act on solutions.
class SolutionsPanel : public QWidget {
    Q_OBJECT

public:
    SolutionsPanel(Workspace& workspace, CommandScope& commands);

    /// The button that holds those commands, for the panel's header.
    QWidget* tools() const { return tools_; }

private:
    void nameFinds();
    void followPlayhead();
    void revealChosen();
    void showAvailability();
    void askForSolution();
    void copy(Format format);
    void saveAll();

    Workspace& workspace_;
    CommandScope& commands_;
    GalleryView* gallery_;
    LiveLabel* count_;
    QWidget* tools_ = nullptr;
};

} // namespace nq
