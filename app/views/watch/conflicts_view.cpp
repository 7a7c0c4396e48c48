#include "app/views/watch/conflicts_view.h"

#include "app/paint/conflicts_painter.h"

#include <QMouseEvent>

namespace nq {

ConflictsView::ConflictsView(Workspace& workspace)
    : Canvas(QAccessible::Chart, tr("Conflicts over time")), workspace_(workspace),
      model_(workspace.timeline) {
    connect(&model_, &ConflictHistory::changed, this, [this] { update(); });
    connect(&workspace.player, &Player::moved, this, [this] { update(); });
}

void ConflictsView::paint(QPainter& painter) {
    paintConflicts(painter, {rect(), model_.conflicts(), font()}, model_.conflicts(),
                   workspace_.player.moment().step().number(), theme());
}

void ConflictsView::mousePressEvent(QMouseEvent* event) {
    const ConflictsLayout layout(rect(), model_.conflicts(), font());
    workspace_.show(workspace_.problem(), layout.stepAt(event->position().x()));
}

} // namespace nq
