#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/banner.h"
#include "app/views/kit/board_view.h"
#include "app/views/kit/commands.h"
#include "app/views/kit/sentence_view.h"

namespace nq {

/// The board of the Watch page over its sentence, and the banners that say what is special about
/// the run.
class BoardPanel : public Card {
    Q_OBJECT

public:
    BoardPanel(Workspace& workspace, Commands& commands);

    /// The queen of the call that was chosen on the stack.
    void pointOut(std::optional<Square> square);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectCommands();
    void showMoment();
    void showBanners();
    void askPrediction(BoardScene& scene);
    int glideTime(const Cursor& from) const;
    void offerBreakpoint(Square square);

    Workspace& workspace_;
    Commands& commands_;
    BoardView* board_;
    SentenceView* sentence_;
    SentenceView* question_;
    StartBanner* startBanner_;
    Banner* mistakeBanner_;
    Banner* scanBanner_;
    Cursor shown_;
    std::optional<Square> pointedOut_;
};

} // namespace nq
