#include "app/paint/nodes_layout.h"

#include <QLineF>

#include <algorithm>
#include <limits>
#include <utility>

namespace nq {

namespace {

constexpr double refusalWidth = .55;

struct NodePlacer {
    const Outline& tree;
    bool withRefusals;
    NodesLayout& layout;
    double right = 0;

    double take(double width) { return (right += width) - width / 2; }

    /// Places a branch and all below it, which follow it in the outline. Returns the next one.
    int place(int self) {
        const auto& refused = tree[self].refusals;
        auto refusal = withRefusals ? refused.begin() : refused.end();
        std::vector<double> children;
        const auto placeRefusalsBefore = [&](Count step) {
            for (; refusal != refused.end() && *refusal < step; ++refusal) {
                children.push_back(take(refusalWidth));
                layout.crosses.push_back({self, *refusal, children.back()});
            }
        };
        int next = self + 1;
        while (next < std::ssize(tree) && tree[next].parent == self) {
            placeRefusalsBefore(tree[next].firstStep);
            const int child = std::exchange(next, place(next));
            children.push_back(layout.x[child]);
        }
        placeRefusalsBefore(std::numeric_limits<Count>::max());
        // A gap tells one node's crosses from its neighbour's.
        right += withRefusals && !refused.empty() ? refusalWidth / 2 : 0;
        layout.x[self] = children.empty() ? take(1) : (children.front() + children.back()) / 2;
        return next;
    }
};

} // namespace

NodesLayout::NodesLayout(const Outline& tree, bool withRefusals) : x(tree.size()) {
    if (tree.empty())
        return;
    NodePlacer placer{tree, withRefusals, *this};
    placer.place(0);
    width = placer.right;
}

NodesLayout NodesLayout::forWidth(const Outline& tree, double pixels) {
    // A wedge needs room for its label.
    const double leastUnit = std::ranges::any_of(tree, &Branch::folded) ? 34 : 17;
    NodesLayout layout(tree, true);
    return layout.width * leastUnit <= pixels ? layout : NodesLayout(tree, false);
}

NodesViewport NodesViewport::fit(const QRectF& area, const NodesLayout& layout, int levels) {
    const double level = area.height() / (levels + .75);
    const double unit = std::min(area.width() / layout.width, std::max(64.0, level * 1.4));
    return {{area.center().x() - unit * layout.width / 2, area.top() + level * .25}, {unit, level}};
}

QPointF NodesViewport::pointOf(double x, int level) const {
    return origin + QPointF(x * pitch.width(), (level + 1) * pitch.height());
}

double NodesViewport::radius() const {
    return std::max(1.5,
                    std::min(pitch.width() * .42,
                             std::max(pitch.height() * .34, std::min(7.0, pitch.height() * .43))));
}

QRectF NodesViewport::band(int level, const QRectF& area) const {
    const double left = std::max(area.left(), origin.x());
    return {left, pointOf(0, level).y() - pitch.height() / 2, area.right() - left, pitch.height()};
}

QRectF NodesViewport::wedgeBelow(const QPointF& node) const {
    const double half = pitch.width() * .47;
    return {node.x() - half, node.y() + radius(), 2 * half, pitch.height() * 1.25 - radius()};
}

std::optional<NodeHit> nodeAt(const Outline& tree, const NodesLayout& layout,
                              const NodesViewport& viewport, const QPointF& point) {
    for (int i = 0; i < std::ssize(tree); ++i) {
        const QPointF centre = viewport.pointOf(layout.x[i], tree[i].level);
        if (QLineF(centre, point).length() <= viewport.radius() + 1)
            return NodeHit{i, false};
        if (tree[i].folded() && viewport.wedgeBelow(centre).contains(point))
            return NodeHit{i, true};
    }
    return std::nullopt;
}

} // namespace nq
