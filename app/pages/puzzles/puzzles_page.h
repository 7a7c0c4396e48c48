#pragma once

#include "app/pages/commands.h"
#include "app/pages/puzzles/puzzle.h"
#include "app/widgets/board_view.h"
#include "app/widgets/live_label.h"
#include "app/widgets/sentence_view.h"

#include <QTimer>

namespace nq {

class NumberBox;
class TextSource;

/// The Puzzles page: a board to place queens on, its verdict, and the tools beside it.
class PuzzlesPage : public QWidget {
    Q_OBJECT

public:
    explicit PuzzlesPage(Commands& commands);

    Puzzle& puzzle() { return puzzle_; }
    /// Opens the dialog that reads a position, for the caller to fill.
    TextSource& readPosition();

signals:
    void watchRequested(const nq::Position& position);

private:
    QWidget* buildTools();
    void connectCommands();
    void showPuzzle();

    Commands& commands_;
    Puzzle puzzle_;
    BoardView* board_;
    SentenceView* sentence_;
    NumberBox* size_;
    QAction* blocking_ = nullptr;
    LiveLabel* progress_;
    QWidget* stop_;
    /// Runs while work is too young to be worth a word.
    QTimer grace_;
    bool wasBusy_ = false;
};

} // namespace nq
