#include "app/paint/bars_layout.h"

#include <algorithm>
#include <cmath>

namespace nq {

namespace {

constexpr double fewestStepsShown = 12;

/// The level whose bars are comfortably wide at this zoom. It depends on the span's length and not
/// on its place, so the bands hold still while panning.
double levelOfDetail(const StepSpan& span, const TreeOutline& tree, int levels) {
    if (tree.empty())
        return 0;
    const Count total = tree.front().below.steps + 2;
    const auto trunk = static_cast<double>(std::ranges::count_if(tree, [=](const Branch& branch) {
        return branch.level >= 0 && branch.below.steps > total / 2;
    }));
    const double zoom = 1 - std::log(span.length()) / std::log(static_cast<double>(total));
    return trunk + 1 + (levels - trunk - 1) * std::clamp(zoom, 0.0, 1.0) * .85;
}

} // namespace

StepSpan StepSpan::within(Count steps) const {
    const StepSpan run = whole(steps);
    if (length() >= run.length())
        return run;
    const double start = std::clamp(from, run.from, run.to - length());
    return {start, start + length()};
}

StepSpan StepSpan::zoomed(double factor, double anchor) const {
    // Late in the longest runs, a double cannot tell neighbouring steps apart.
    const double shortest = std::max(fewestStepsShown, to * 0x1p-44);
    factor = std::min(factor, std::max(1.0, length() / shortest));
    return {anchor - (anchor - from) / factor, anchor + (to - anchor) / factor};
}

BarsLayout::BarsLayout(const QRectF& area, const StepSpan& span, const TreeOutline& tree,
                       int levels, double readable)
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

std::optional<int> BarsLayout::branchAt(const TreeOutline& tree, const QPointF& point) const {
    for (int i = 1; i < std::ssize(tree); ++i) {
        QRectF rect = rectOf(tree[i]);
        if (tree[i].folded())
            rect.setBottom(area_.bottom());
        if (rect.contains(point))
            return i;
    }
    return std::nullopt;
}

} // namespace nq
