#include "app/pages/watch/nodes_view.h"

#include <utility>

namespace nq {

NodesView::NodesView(Workspace& workspace) : TreeCanvas(workspace, tr("Search tree, as nodes")) {
    connect(&workspace.timeline, &Timeline::runReplaced, this, [this] {
        layout_ = {};
        zoom_ = 1;
        openedByHand_.clear();
        requested_.reset();
    });
}

void NodesView::fit() {
    zoom_ = 1;
    openedByHand_.clear();
    arrange();
}

void NodesView::paintTree(QPainter& painter) {
    const QRectF room = area();
    const double pitch = room.height() / treeLevels(workspace_.trace());
    paintLevelNames(
        painter, workspace_.trace(),
        [&](int level) {
            return QRectF(room.left(), room.top() + level * pitch, room.width(), pitch);
        },
        theme());
    painter.save();
    painter.setClipRect(rect().adjusted(qRound(room.left()) - 3, 0, 0, 0));
    paintNodes(painter, layout_, workspace_.trace(), step(), theme());
    painter.restore();
}

void NodesView::zoom(double factor, const QPointF& anchor) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, 12.0));
    const double x = anchor.x() - area().left();
    scrolled_ = (scrolled_ + x) * zoom_ / before - x;
    arrange();
}

void NodesView::pan(const QPointF& distance) {
    scrolled_ -= distance.x();
    arrange();
}

std::optional<int> NodesView::branchAt(const QPointF& point) const {
    const std::optional<NodeHit> hit = layout_.nodeAt(point);
    return hit ? std::optional(hit->branch) : std::nullopt;
}

void NodesView::click(const QPointF& point) {
    const std::optional<NodeHit> hit = layout_.nodeAt(point);
    hit && hit->onWedge ? unfold(hit->branch) : TreeCanvas::click(point);
}

void NodesView::unfold(int branch) {
    openedByHand_.insert(tree()[branch].firstStep);
    catchUp();
}

void NodesView::catchUp() {
    const std::tuple wanted(horizon(), step(), openedByHand_.size());
    if (std::exchange(requested_, wanted) == wanted)
        return treeArrived();
    model_.request(horizon(), [at = step(), opened = openedByHand_](const Branch& branch) {
        return NodesLayout::needsChildren(branch, at, opened);
    });
}

void NodesView::treeArrived() {
    arrange();
    const double x = playheadPoint().x();
    if (const double edge = area().width() / 6; follows() && zoom_ > 1)
        pan({std::clamp(x, area().left() + edge, area().right() - edge) - x, 0});
}

QPointF NodesView::playheadPoint() const {
    return tree().empty() ? area().center()
                          : layout_.pointOf(branchAtStep(tree(), step()).value_or(0));
}

void NodesView::arrange() {
    QRectF whole = area();
    scrolled_ = std::clamp(scrolled_, 0.0, whole.width() * (zoom_ - 1));
    whole.setWidth(whole.width() * zoom_);
    layout_ = {model_.tree(),
               NodesLayout::roomFor(workspace_.trace(), whole.translated(-scrolled_, 0), font()),
               step(), openedByHand_};
    update();
}

} // namespace nq
