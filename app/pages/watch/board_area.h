#pragma once

#include "app/pages/watch/workspace.h"
#include "app/paint/calls_painter.h"
#include "app/run/moment.h"
#include "app/widgets/board_view.h"
#include "app/widgets/key_view.h"

namespace nq {

/// The calls that are under way, each beside its row of the board. A click, or Up and Down, chooses
/// one.
class CallsView : public Canvas {
    Q_OBJECT

public:
    /// It stands beside `board`, with their tops level.
    CallsView(Workspace& workspace, const BoardView& board);

    QRectF rectOf(int depth) const { return callsLayout().slotOf(calls_.at(depth), depth); }
    QString spokenValue() const override;

protected:
    void paint(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CallsLayout callsLayout() const;
    void refresh();

    Workspace& workspace_;
    const BoardView& board_;
    std::vector<Call> calls_;
    std::optional<int> chosen_;
};

/// Puts the board as large as it can be, with its key below it and the calls beside it.
class BoardArea : public QWidget {
    Q_OBJECT

public:
    BoardArea(Workspace& workspace, BoardView* board);

    void setShowsCalls(bool shows);

protected:
    void resizeEvent(QResizeEvent*) override { arrange(); }

private:
    void arrange();

    const Workspace& workspace_;
    BoardView* board_;
    KeyView* key_;
    CallsView* calls_;
    bool showsCalls_ = true;
};

} // namespace nq
