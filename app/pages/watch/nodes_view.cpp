#include "app/pages/watch/nodes_view.h"

#include "app/paint/nodes_painter.h"
#include "app/paint/tree_labels.h"

#include <utility>

namespace nq {
namespace {

/// Far enough out for any tree that this view draws to fit.
constexpr double wholeTree = .1;

} // namespace

NodesView::NodesView(Workspace& workspace) : TreeCanvas(workspace, tr("Search tree, as nodes")) {
    connect(&workspace.timeline, &Timeline::runReplaced, this, [this] {
        layout_ = {};
        zoom_ = 1;
        centre_ = {.5, 0};
        openedByHand_.clear();
        requested_.reset();
    });
}

void NodesView::fit() {
    zoom_ = wholeTree;
    treeArrived();
    update();
}

QPointF NodesView::pointOf(int branch) const {
    return viewport().pointOf(layout_.x[branch], tree()[branch].level);
}

QRectF NodesView::area() const {
    return within({8 + levelNamesWidth(font()), 4, 10, 0});
}

QSizeF NodesView::magnification() const {
    const QSizeF fitting =
        NodesViewport::fit(area(), layout_, treeLevels(workspace_.trace())).pitch;
    const double leastUnit =
        std::ranges::any_of(tree(), &Branch::folded) ? em(this, 2) : em(this, .9);
    return {std::max(1.0, std::max(1.0, leastUnit / fitting.width()) * zoom_),
            std::max(1.0, std::max(1.0, em(this, .95) / fitting.height()) *
                              std::min(zoom_, std::sqrt(zoom_)))};
}

NodesViewport NodesView::viewport() const {
    const QRectF room = area();
    NodesViewport view = NodesViewport::fit(room, layout_, treeLevels(workspace_.trace()));
    const QSizeF larger = magnification();
    view.pitch = {view.pitch.width() * larger.width(), view.pitch.height() * larger.height()};
    const QSizeF whole(view.pitch.width() * layout_.width, room.height() * larger.height());
    // Centred where it fits, and otherwise never scrolled past its edges.
    const auto start = [](double from, double length, double size, double centre) {
        return size <= length
                   ? from + (length - size) / 2
                   : std::clamp(from + length / 2 - centre * size, from + length - size, from);
    };
    view.origin = {start(room.left(), room.width(), whole.width(), centre_.x()),
                   start(room.top(), room.height(), whole.height(), centre_.y()) +
                       view.pitch.height() / 4};
    return view;
}

void NodesView::paintTree(QPainter& painter) {
    const NodesViewport view = viewport();
    const QRectF visible(QPointF(area().left(), 0), QPointF(width(), height()));
    paintLevelNames(
        painter, workspace_.trace(), [&](int level) { return view.band(level, visible); }, theme());
    painter.save();
    painter.setClipRect(visible);
    paintNodes(painter, visible, tree(), layout_, view, step(),
               theme().forTreeOf(workspace_.problem()));
    painter.restore();
}

void NodesView::zoom(double factor, const QPointF& anchor) {
    const NodesViewport before = viewport();
    zoom_ = std::clamp(zoom_ * factor, wholeTree, 12.0);
    const QPointF share((anchor.x() - before.origin.x()) / (before.pitch.width() * layout_.width),
                        (anchor.y() - before.origin.y()) / before.pitch.height());
    layout_ = NodesLayout::forWidth(tree(), area().width() * std::max(1.0, zoom_));
    const NodesViewport after = viewport();
    pan(anchor - after.origin -
        QPointF(share.x() * after.pitch.width() * layout_.width, share.y() * after.pitch.height()));
}

void NodesView::pan(const QPointF& distance) {
    const NodesViewport view = viewport();
    const QPointF offset =
        area().center() - distance - view.origin + QPointF(0, view.pitch.height() / 4);
    centre_ = {offset.x() / (view.pitch.width() * layout_.width),
               offset.y() / (area().height() * magnification().height())};
    update();
}

std::optional<int> NodesView::branchAt(const QPointF& point) const {
    const std::optional<NodeHit> hit = nodeAt(tree(), layout_, viewport(), point);
    return hit ? std::optional(hit->branch) : std::nullopt;
}

void NodesView::click(const QPointF& point) {
    const std::optional<NodeHit> hit = nodeAt(tree(), layout_, viewport(), point);
    if (!hit || !hit->onWedge)
        return TreeCanvas::click(point);
    emit panned();
    unfold(hit->branch);
}

QRectF NodesView::rectOf(int branch) const {
    const double radius = viewport().radius();
    return {pointOf(branch) - QPointF(radius, radius), 2 * QSizeF(radius, radius)};
}

void NodesView::unfold(int branch) {
    openedByHand_.insert(tree()[branch].firstStep);
    catchUp();
}

void NodesView::centreOn(int branch) {
    pan(area().center() - pointOf(branch));
}

void NodesView::catchUp() {
    const Step& now = workspace_.player.moment().step;
    const bool small = workspace_.timeline.known().placements <= placementsOfSmallRun;
    Queens path = now.node.queens;
    if (now.kind == Kind::Remove)
        path.put(now.square);
    const std::tuple key(workspace_.horizon(), small ? Queens() : path, openedByHand_.size());
    if (std::exchange(requested_, key) != key) {
        model_.request(workspace_.horizon(),
                       [small, at = step(), opened = openedByHand_](const Branch& branch) {
                           const auto inside = opened.lower_bound(branch.firstStep);
                           return small || branch.standsAt(at) ||
                                  (inside != opened.end() && *inside <= branch.lastStep());
                       });
    }
    treeArrived();
    update();
}

void NodesView::treeArrived() {
    layout_ = NodesLayout::forWidth(tree(), area().width() * std::max(1.0, zoom_));
    keepPlayheadInView();
}

QPointF NodesView::playheadPoint() const {
    return tree().empty() ? area().center() : pointOf(branchAtStep(tree(), step()).value_or(0));
}

void NodesView::keepPlayheadInView() {
    if (!follows())
        return;
    // From the top, so that the tree is never scrolled further down than it must be.
    centre_.setY(0);
    const QSizeF pitch = viewport().pitch;
    const QRectF comfort = area().adjusted(area().width() / 6, pitch.height(), -area().width() / 6,
                                           -1.5 * pitch.height());
    const QPointF at = playheadPoint();
    pan(QPointF(std::clamp(at.x(), comfort.left(), comfort.right()),
                std::min(std::max(at.y(), comfort.top()), comfort.bottom())) -
        at);
}

} // namespace nq
