#include "app/paint/tree_layout.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace nq {
namespace {

constexpr double fewestStepsShown = 12;
constexpr double refusalWidth = .55;

/// The level whose bars are comfortably wide at this zoom. It depends on the span's length and not
/// on its place, so the bands hold still while panning.
double levelOfDetail(const StepSpan& span, const Outline& tree, int levels) {
    if (tree.empty())
        return 0;
    const Count total = tree.front().below.steps + 2;
    const auto trunk = static_cast<double>(std::ranges::count_if(tree, [=](const Branch& branch) {
        return branch.level >= 0 && branch.below.steps > total / 2;
    }));
    const double zoom = 1 - std::log(span.length()) / std::log(static_cast<double>(total));
    return trunk + 1 + (levels - trunk - 1) * std::clamp(zoom, 0.0, 1.0) * .85;
}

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
                layout.refusals.push_back({self, *refusal, children.back()});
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

int treeLevels(const Problem& problem) {
    return std::max(1, problem.n - problem.pinned.size());
}

StepSpan StepSpan::within(Count steps) const {
    const StepSpan run = whole(steps);
    if (length() >= run.length())
        return run;
    const double start = std::clamp(from, run.from, run.to - length());
    return {start, start + length()};
}

StepSpan StepSpan::zoomed(double factor, double anchor) const {
    factor = std::min(factor, std::max(1.0, length() / fewestStepsShown));
    return {anchor - (anchor - from) / factor, anchor + (to - anchor) / factor};
}

BarsLayout::BarsLayout(const QRectF& area, const StepSpan& span, const Outline& tree, int levels,
                       double readable)
    : area_(area), span_(span), tops_{0} {
    const double shortfall = std::max(0.0, readable * levels / area.height() - 1);
    const double detail = levelOfDetail(span, tree, levels);
    for (int level = 0; level < levels; ++level) {
        const double nearness = std::exp(-std::pow((level - detail) / 2.6, 4));
        tops_.push_back(tops_.back() + 1 + std::min(9.0, 3.5 * shortfall) * nearness);
    }
    const double total = tops_.back();
    for (double& top : tops_)
        top = std::round(area.top() + area.height() * top / total);
}

bool BarsLayout::needsChildren(const Branch& branch, const StepSpan& span, double width) {
    constexpr double narrowest = 5;
    return static_cast<double>(branch.lastStep() + 1) > span.from &&
           static_cast<double>(branch.firstStep) < span.to &&
           static_cast<double>(branch.below.steps) * width >= narrowest * span.length();
}

double BarsLayout::xOf(double step) const {
    return area_.left() + (step - span_.from) / span_.length() * area_.width();
}

double BarsLayout::stepAt(double x) const {
    return span_.from + (x - area_.left()) / area_.width() * span_.length();
}

QRectF BarsLayout::band(int level) const {
    return {area_.left(), tops_[level], area_.width(), tops_[level + 1] - tops_[level]};
}

QRectF BarsLayout::rectOf(const Branch& branch) const {
    const auto edge = [this](Count step) {
        return std::clamp(xOf(static_cast<double>(step)), area_.left(), area_.right());
    };
    QRectF rect = band(branch.level);
    rect.setLeft(edge(branch.firstStep));
    rect.setRight(edge(branch.lastStep() + 1));
    return rect;
}

std::optional<int> BarsLayout::branchAt(const Outline& tree, const QPointF& point) const {
    for (int i = 1; i < std::ssize(tree); ++i) {
        QRectF rect = rectOf(tree[i]);
        if (isFolded(tree[i]))
            rect.setBottom(area_.bottom());
        if (rect.contains(point))
            return i;
    }
    return std::nullopt;
}

NodesLayout::NodesLayout(const Outline& tree, bool withRefusals) : x(tree.size()) {
    if (tree.empty())
        return;
    NodePlacer placer{tree, withRefusals, *this};
    placer.place(0);
    width = placer.right;
}

NodesLayout NodesLayout::forWidth(const Outline& tree, double pixels) {
    // A wedge needs room for its label.
    const double leastUnit = std::ranges::any_of(tree, isFolded) ? 34 : 17;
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

QRectF NodesViewport::wedgeBelow(const QPointF& node) const {
    const double half = pitch.width() * .47;
    return {node.x() - half, node.y() + radius(), 2 * half, pitch.height() * 1.25 - radius()};
}

bool isFolded(const Branch& branch) {
    return !branch.opened && branch.below.placements > 0;
}

std::optional<NodeHit> nodeAt(const Outline& tree, const NodesLayout& layout,
                              const NodesViewport& viewport, const QPointF& point) {
    for (int i = 0; i < std::ssize(tree); ++i) {
        const QPointF centre = viewport.pointOf(layout.x[i], tree[i].level);
        if (QLineF(centre, point).length() <= viewport.radius() + 1)
            return NodeHit{i, false};
        if (isFolded(tree[i]) && viewport.wedgeBelow(centre).contains(point))
            return NodeHit{i, true};
    }
    return std::nullopt;
}

bool isOnPath(const Branch& branch, Count step) {
    return branch.firstStep <= step && (step <= branch.lastStep() || !branch.complete);
}

} // namespace nq
