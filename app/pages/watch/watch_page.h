#pragma once

#include "app/pages/page.h"
#include "app/pages/watch/workspace.h"

namespace nq {

class BoardPanel;
class Panels;

/// One of our searches: the board, the panels beside it and the transport.
class WatchPage : public Page {
    Q_OBJECT

public:
    WatchPage(WindowState& state, PageStack& pages);

    Workspace& workspace() { return workspace_; }

    Place place() const override;
    void goTo(const Place& place) override;
    void pause() override { workspace_.player.pause(); }
    bool showNotice(const QString& notice) override;
    Slide newSlide() const override;
    Count lastStepShown() const override;
    void prepareExport(ExportRequest& request) const override;
    FrameMaker frameMaker(const Slide& slide) const override {
        return workspace_.frameMaker(slide, workspace_.timeline.trace());
    }
    bool isSettled() const override;
    bool goOn(const Slide* slide, Direction direction) override;
    void goToEndOf(const Slide& slide) override;
    void chooseSquare(Square square) override { workspace_.prediction.answer(square); }

protected:
    void resizeEvent(QResizeEvent*) override { shareRoom(); }

private:
    QWidget* buildHeader();
    void followWindow();
    QLayout* buildLayout();
    void shareRoom();

    Workspace workspace_;
    BoardPanel* board_;
    Panels* panels_;
    QWidget* tabs_ = nullptr;
    /// Holds the sentence in a compact window.
    QWidget* below_ = nullptr;
    QWidget* ground_ = nullptr;
};

} // namespace nq
