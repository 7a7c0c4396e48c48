#pragma once

#include "app/drafts/draft_manager.h"
#include "app/pages/page.h"
#include "app/pages/your_code/background_judge.h"

namespace nq {

class FindingsPanel;
class ProgramPanel;

/// A person's program, with its verdict and its recording on a workspace of its own.
class YourCodePage : public Page {
    Q_OBJECT

public:
    YourCodePage(WindowState& state, PageStack& pages);

    Workspace& workspace() { return workspace_; }
    DraftManager& drafts() { return drafts_; }
    BackgroundJudge& judge() { return judge_; }

    /// It has the recording only once that has been made a slide, or has come from one.
    Place place() const override;
    /// A program becomes a draft of its own. Nothing is run.
    void goTo(const Place& place) override;
    std::function<void()> bookmark() override;
    void pause() override { workspace_.player.pause(); }
    bool take(const QMimeData& offered) override;
    bool keepWork() override;
    void askAboutWork(const std::function<void()>& quit) override;
    QString whyNoSlide() const override { return judge_.whyNotSaved(); }
    Slide newSlide() const override;
    FrameMaker frameMaker(const Slide& slide) const override;
    bool needsTyping() const override { return true; }
    bool isSettled() const override { return !judge_.isOpening() && workspace_.player.idle(); }
    bool goOn(const Slide* slide, Direction direction) override {
        return slide != nullptr && workspace_.stepWithin(*slide, direction);
    }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* buildTabs(QWidget* rightSide);
    QWidget* buildHeader(QWidget* rightSide);
    /// The problem or the findings.
    QWidget* buildRightSide();
    void replay(const Place& place);
    void exportRecording();

    Workspace workspace_;
    BackgroundJudge judge_{workspace_};
    DraftManager drafts_;
    QAction* showsProblem_;
    QAction* showsResult_ = nullptr;
    ProgramPanel* program_;
    FindingsPanel* findings_;
};

} // namespace nq
