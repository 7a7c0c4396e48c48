#include "app/pages/watch/conflicts_view.h"

#include "app/paint/conflicts_painter.h"
#include "app/run/blocking_seek.h"
#include "app/widgets/appearance.h"

#include <QMouseEvent>

namespace nq {

ConflictsView::ConflictsView(Workspace& workspace)
    : Canvas(QAccessible::Chart, tr("Conflicts over time")), workspace_(workspace) {
    connect(&workspace.timeline, &Timeline::runReplaced, this, [this] {
        channel_.cancel();
        conflicts_.clear();
        if (workspace_.trace().hasTree)
            return;
        channel_.post([trace = workspace_.timeline.trace()](Job&) { return conflictsOf(*trace); },
                      [this](std::vector<int> conflicts) {
                          conflicts_ = std::move(conflicts);
                          update();
                      });
    });
    connect(&workspace.player, &Player::moved, this, [this] { update(); });
}

QString ConflictsView::spokenValue() const {
    const Count step = workspace_.player.moment().step.number();
    return step <= std::ssize(conflicts_)
               ? tr("Attacking pairs after step %1: %2").arg(step).arg(conflicts_[step - 1])
               : QString();
}

void ConflictsView::paint(QPainter& painter) {
    paintConflicts(painter, {rect(), conflicts_, font()}, conflicts_,
                   workspace_.player.moment().step.number(), theme());
}

void ConflictsView::mousePressEvent(QMouseEvent* event) {
    const ConflictsLayout layout(rect(), conflicts_, font());
    workspace_.goTo(layout.stepAt(event->position().x()));
}

} // namespace nq
