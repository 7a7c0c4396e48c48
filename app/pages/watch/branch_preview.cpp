#include "app/pages/watch/branch_preview.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/board_painter.h"
#include "app/widgets/appearance.h"

#include <QPainter>
#include <QScreen>

namespace nq {

BranchPreview::BranchPreview(QWidget* parent) : Canvas(QAccessible::ToolTip, tr("Preview")) {
    setParent(parent, Qt::ToolTip);
}

void BranchPreview::showAbove(const QPoint& point, const Trace& trace, const Branch& branch) {
    queens_ = branch.queens;
    coordinates_ = trace.coordinates;
    const auto amount = [&](const QString& text) {
        return branch.complete ? text : tr("at least %1").arg(text);
    };
    text_ = tr("From step %1\n%2 below\n%3")
                .arg(grouped(branch.firstStep), amount(Wording::steps(branch.below.steps)),
                     amount(Wording::found(trace.problem, branch.below.solutions)));
    resize(std::max(em(this, 9), fontMetrics().size(0, text_).width()) + 20, em(this, 12.6) + 20);
    const QRect room = screen()->availableGeometry();
    move(std::min(point.x() + 14, room.right() - width()),
         std::max(room.top(), point.y() - height() - 14));
    update();
    show();
}

void BranchPreview::paint(QPainter& painter) {
    painter.setPen(theme().faint);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    paintThumbnail(painter, QRect(10, 10, width() - 20, em(this, 9)), queens_, coordinates_,
                   theme());
    painter.setPen(theme().text);
    painter.drawText(rect().adjusted(0, 0, 0, -10), Qt::AlignHCenter | Qt::AlignBottom, text_);
}

} // namespace nq
