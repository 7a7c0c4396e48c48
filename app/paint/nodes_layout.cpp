#include "app/paint/nodes_layout.h"

#include "app/run/tree_model.h"

#include <QFontInfo>

#include <cmath>
#include <numeric>
#include <utility>

namespace nq {
namespace {

constexpr double nodeGap = 4;
constexpr double refusalWidth = .55;

bool mustBeOpen(const Branch& branch, Count step, const std::set<Count>& opened) {
    const auto inside = opened.lower_bound(branch.firstStep);
    return branch.level < 0 || branch.standsAt(step) ||
           (inside != opened.end() && *inside <= branch.lastStep());
}

/// Leaves stand side by side, one unit each, and a parent over its children.
struct NodePlacer {
    struct Item {
        double* x;
        double width;
    };

    const TreeOutline& tree;
    bool withRefusals;
    std::vector<double>& x;
    std::vector<NodesLayout::Cross>& crosses;
    /// Each level from left to right, the root's first.
    std::vector<std::vector<Item>> levels;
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
                crosses.push_back({self, *refusal, children.back()});
                levels[tree[self].level + 2].push_back({&crosses.back().x, refusalWidth});
            }
        };
        levels[tree[self].level + 1].push_back({&x[self], 1});
        int next = self + 1;
        while (next < std::ssize(tree) && tree[next].parent == self) {
            placeRefusalsBefore(tree[next].firstStep);
            const int child = std::exchange(next, place(next));
            children.push_back(x[child]);
        }
        placeRefusalsBefore(std::numeric_limits<Count>::max());
        // A gap tells one node's crosses from its neighbour's.
        right += withRefusals && !refused.empty() ? refusalWidth / 2 : 0;
        x[self] = children.empty() ? take(1) : (children.front() + children.back()) / 2;
        return next;
    }
};

/// Pushes a level's items apart, in order, and back inside the width. False if they had to overlap.
bool spread(const std::vector<NodePlacer::Item>& items, double pitch, double width) {
    double needed = 0;
    for (const auto& item : items)
        needed += item.width * pitch;
    pitch *= std::min(1.0, width / needed);
    double edge = 0;
    for (const auto [x, units] : items) {
        *x = std::max(*x, edge + units * pitch / 2);
        edge = *x + units * pitch / 2;
    }
    edge = width;
    std::for_each(items.rbegin(), items.rend(), [&](const NodePlacer::Item& item) {
        *item.x = std::min(*item.x, edge - item.width * pitch / 2);
        edge = *item.x - item.width * pitch / 2;
    });
    return needed <= width;
}

} // namespace

NodesLayout::Room NodesLayout::roomFor(const Trace& trace, const QRectF& area, const QFont& font) {
    const int digits = trace.coordinates.counted(trace.problem.n - 1) < 10 ? 1 : 2;
    const bool namesRows = std::ranges::count(trace.levels, none) > 0;
    return {area, treeLevels(trace), static_cast<double>(QFontInfo(font).pixelSize()),
            namesRows ? 2 * digits + 1 : digits};
}

bool NodesLayout::needsChildren(const Branch& branch, Count step, const std::set<Count>& opened) {
    constexpr Count worthUnfolding = 40;
    return branch.below.placements <= worthUnfolding || mustBeOpen(branch, step, opened);
}

NodesLayout::NodesLayout(const TreeOutline& whole, const Room& room, Count step,
                         const std::set<Count>& opened)
    : room_(room) {
    const double level = room.area.height() / room.levels;
    const double height = std::min(
        std::clamp(level * .27, room.textSize * 1.45, room.textSize * 2.1), std::floor(level));
    const double digits = std::max<double>(smallestDigits, std::floor(height * .58));
    digitSize_ = height > smallestDigits ? static_cast<int>(digits) : 0;
    node_ = QSizeF(std::max(height, std::ceil(digitSize_ * (.6 * room.characters + .45))), height)
                .toSize();
    if (whole.empty())
        return;

    fold(whole, step, opened);
    if ((std::ranges::none_of(tree_, &Branch::folded) && room.levels <= 5 && arrange(true)) ||
        arrange(false))
        return;
    // Even the current path's siblings are too many, so they become plain dots.
    digitSize_ = 0;
    node_ = QSizeF(1, 1) * std::min(height, room.area.width() / maxN);
    arrange(false);
}

void NodesLayout::fold(const TreeOutline& whole, Count step, const std::set<Count>& opened) {
    std::vector<int> children(whole.size());
    for (const Branch& branch : std::span(whole).subspan(1))
        ++children[branch.parent];
    // A parent is never further from the playhead than its child, and so comes first.
    const auto distance = [&](int i) {
        const Branch& branch = whole[i];
        return mustBeOpen(branch, step, opened)
                   ? 0
                   : std::max(branch.firstStep - step, step - branch.lastStep());
    };
    std::vector<int> order(whole.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, distance);

    const int capacity = static_cast<int>(room_.area.width() / (node_.width() + nodeGap));
    std::vector<int> onLevel(room_.levels + 1);
    std::vector<bool> open(whole.size());
    int leaves = 1;
    for (const int i : order) {
        const Branch& branch = whole[i];
        const int more = std::max(0, children[i] - 1);
        const bool fits = onLevel[branch.level + 1] + children[i] <= capacity &&
                          leaves + more <= capacity * 5 / 4;
        open[i] = branch.opened && (i == 0 || open[branch.parent]) && (distance(i) == 0 || fits);
        onLevel[branch.level + 1] += open[i] ? children[i] : 0;
        leaves += open[i] ? more : 0;
    }

    std::vector<int> newPlace(whole.size());
    for (int i = 0; i < std::ssize(whole); ++i) {
        if (i > 0 && !open[whole[i].parent])
            continue;
        newPlace[i] = static_cast<int>(tree_.size());
        Branch& kept = tree_.emplace_back(whole[i]);
        kept.parent = i > 0 ? newPlace[kept.parent] : none;
        kept.opened = open[i];
    }
}

bool NodesLayout::arrange(bool withRefusals) {
    x_.assign(tree_.size(), 0);
    crosses_.clear();
    // The placer points into it, so it must not move.
    crosses_.reserve(withRefusals ? tree_.size() * maxN : 0);
    NodePlacer placer{tree_, withRefusals, x_, crosses_,
                      std::vector<std::vector<NodePlacer::Item>>(room_.levels + 2)};
    placer.place(0);

    const double width = room_.area.width();
    const double pitch = node_.width() + nodeGap;
    const double unit = std::min(width / placer.right, 2.5 * pitch);
    bool fits = true;
    for (const auto& level : placer.levels) {
        for (const auto& item : level)
            *item.x = width / 2 + (*item.x - placer.right / 2) * unit;
        fits = spread(level, pitch, width) && fits;
    }
    for (Cross& cross : crosses_)
        cross.x += room_.area.left();
    return fits;
}

QRectF NodesLayout::band(int level) const {
    const QRectF& area = room_.area;
    const double height = area.height() / room_.levels;
    return {area.left(), area.top() + level * height, area.width(), height};
}

QPointF NodesLayout::pointOf(int branch) const {
    const int level = tree_[branch].level;
    return {room_.area.left() + x_[branch],
            level < 0 ? room_.area.top() - room_.textSize * .8 : band(level).center().y()};
}

QRectF NodesLayout::rectOf(int branch) const {
    const QSizeF size = branch == 0 ? QSizeF(8, 8) : node_;
    return {pointOf(branch) - QPointF(size.width(), size.height()) / 2, size};
}

QRectF NodesLayout::wedgeBelow(int branch) const {
    const QRectF node = rectOf(branch);
    return {node.bottomLeft(), QSizeF(node.width(), std::clamp(band(0).height() - node.height() - 2,
                                                               3.0, 1.3 * node.height() + 3))};
}

std::optional<NodeHit> NodesLayout::nodeAt(const QPointF& point) const {
    for (const bool onWedge : {false, true}) {
        for (int i = 0; i < std::ssize(tree_); ++i) {
            if (onWedge ? tree_[i].folded() && wedgeBelow(i).contains(point)
                        : rectOf(i).contains(point))
                return NodeHit{i, onWedge};
        }
    }
    return std::nullopt;
}

} // namespace nq
