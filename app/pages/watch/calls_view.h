#pragma once

#include "app/pages/watch/workspace.h"
#include "app/paint/calls_painter.h"
#include "app/run/moment.h"
#include "app/widgets/board_view.h"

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

} // namespace nq
