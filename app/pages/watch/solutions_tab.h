#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/gallery_view.h"

namespace nq {

/// The gallery beside the chosen solution's family, and the commands that act on solutions.
class SolutionsTab : public QWidget {
    Q_OBJECT

public:
    SolutionsTab(Workspace& workspace, Commands& commands);

private:
    void followPlayhead();
    void revealChosen();
    void showAvailability();
    void askForSolution();
    void copy(Format format);
    void saveAll();

    Workspace& workspace_;
    Commands& commands_;
    GalleryView* gallery_;
};

} // namespace nq
