#pragma once

#include "app/pages/page.h"
#include "app/pages/puzzles/puzzle.h"
#include "app/widgets/board_view.h"
#include "app/widgets/live_label.h"
#include "app/widgets/sentence_view.h"

#include <QTimer>

namespace nq {

class NumberBox;
class TextSource;

/// The Puzzles page: a board to place queens on, its verdict, and the tools beside it.
class PuzzlesPage : public Page {
    Q_OBJECT

public:
    PuzzlesPage(WindowState& state, PageStack& pages);

    Puzzle& puzzle() { return puzzle_; }

    Place place() const override;
    void goTo(const Place& place) override {
        puzzle_.resume(place.position(), place.problem.start());
    }
    /// While it is open, a text is taken for a position.
    bool take(const QMimeData& offered) override;
    FrameMaker frameMaker(const Slide& slide) const override;
    bool isSettled() const override { return !puzzle_.isHelping(); }
    void chooseSquare(Square square) override;

private:
    /// Opens the dialog that reads a position, for the caller to fill.
    TextSource& readPosition();
    /// If the board cannot be a start, it says why.
    bool canStart();
    QWidget* buildTools();
    void connectCommands();
    void showPuzzle();

    Puzzle puzzle_;
    BoardView* board_;
    SentenceView* sentence_;
    NumberBox* size_;
    QAction* blocking_ = nullptr;
    LiveLabel* progress_;
    QWidget* stop_;
    /// While this runs, the work has only just begun, and no progress is shown.
    QTimer grace_;
    bool wasBusy_ = false;
};

} // namespace nq
