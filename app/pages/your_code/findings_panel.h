#pragma once

#include "app/pages/your_code/background_judge.h"
#include "app/widgets/board_view.h"
#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>

namespace nq {

class Banner;
class Button;
class SentenceView;

/// The right of the Your code page: a verdict for each n, the sentence, and the board or the tree.
class FindingsPanel : public Card {
    Q_OBJECT
public:
    FindingsPanel(Workspace& workspace, BackgroundJudge& judge);

    /// Whether the tree is shown in the place of the board.
    bool showsTree() const { return views_.last()->isChecked(); }
    void setShowsTree(bool shows);

signals:
    void taskChosen(const nq::Task& task);
    void repairRequested(const QString& mended);
    void challengeRequested(const nq::Challenge& challenge);

private:
    /// Null unless the text that was run has been found damaged.
    const PasteRepair* repair() const;
    QLayout* buildHeader();
    QWidget* buildAcceptance();
    QWidget* buildHints();
    QLayout* buildOtherTasks();
    QLayout* buildObservations();
    void showFindings();
    void showMoment();
    void showFace();
    void fillBoards(QMenu& menu);

    Workspace& workspace_;
    BackgroundJudge& judge_;
    BoardView* board_;
    SentenceView* sentence_;
    QLabel* summary_;
    LiveLabel* reading_;
    QStackedWidget* faces_;
    QList<Button*> sizes_;
    /// The tabs of the board and of the tree.
    QList<QAction*> views_;
    QWidget* tabs_ = nullptr;
    QWidget* change_ = nullptr;
    QWidget* repair_ = nullptr;
};

} // namespace nq
