#pragma once

#include "app/pages/commands.h"
#include "app/pages/start_banner.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/banner.h"
#include "app/widgets/board_view.h"
#include "app/widgets/sentence_view.h"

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
