#pragma once

#include "app/pages/commands.h"
#include "app/pages/problem_bar.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/board_view.h"
#include "app/widgets/live_label.h"
#include "app/widgets/sentence_view.h"

namespace nq {

/// The board of the Watch page under its sentence, and the banners that say what is special about
/// the run.
class BoardPanel : public Card {
    Q_OBJECT

public:
    BoardPanel(Workspace& workspace, CommandScope& commands);

    const BoardView& board() const { return *board_; }
    /// Moves the sentence to that layout, or with null back to its place above the board.
    void lendSentence(QLayout* home);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectCommands();
    void showMoment();
    void showBanners();

    int glideTime(const Cursor& from) const;
    void offerBreakpoint(Square square);

    Workspace& workspace_;
    CommandScope& commands_;
    BoardView* board_;
    SentenceView* sentence_;

    StartBanner* startBanner_;
    Banner* mistakeBanner_;

    Cursor shown_;
};

} // namespace nq
