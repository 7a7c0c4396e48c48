#include "app/paint/bars.h"

#include "app/paint/sprites.h"
#include "app/paint/tree_labels.h"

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

QColor barColor(bool visited, bool solves, const Problem& problem, const Theme& theme) {
    return mixed(theme.card, solves ? theme.color(toneOfSolutions(problem)) : theme.faint,
                 !visited ? .2
                 : solves ? 1
                          : .7);
}

void paintBar(QPainter& painter, QRectF rect, const Branch& branch, const Trace& trace,
              const QColor& fill, const QColor& text) {
    const double bandHeight = rect.height();
    rect = QRectF(std::floor(rect.left()), rect.top(),
                  std::max(1.0, std::floor(rect.right()) - std::floor(rect.left())), rect.height());
    rect.adjust(0, 0, rect.width() >= 3 ? -1 : 0, bandHeight >= 12 ? -2 : bandHeight >= 4 ? -1 : 0);
    painter.fillRect(rect, fill);
    const std::optional<QFont> font =
        rect.width() < 12 ? std::nullopt : bandFont(painter.font(), bandHeight);
    if (!font)
        return;
    const QString label = labelOf(branch, trace);
    const double width = font->pixelSize() * .6 * static_cast<double>(label.size() + 1);
    if (rect.width() >= width)
        stampText(painter, {rect.topLeft(), QSizeF(width, rect.height())}, label, *font, text);
}

/// Below a bar whose children are too narrow to draw, a haze says that the tree goes on.
void paintHaze(QPainter& painter, const QRectF& bar, int level, const BarsLayout& layout,
               const QColor& fill, const Theme& theme) {
    const double left = std::floor(bar.left());
    const double width = std::max(1.0, std::floor(bar.right()) - left);
    double strength = .9;
    // It never fades out, which would look unvisited.
    for (int below = level + 1; below < layout.levels();
         ++below, strength = std::max(.55, strength * .9)) {
        const QRectF band = layout.band(below);
        painter.fillRect(
            QRectF(left, band.top(), width, band.height() - (band.height() >= 4 ? 1 : 0)),
            mixed(theme.card, fill, strength));
    }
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

void paintBars(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
               const Trace& trace, Count step, const Theme& theme) {
    // No pixel is painted twice, except that a solution may show over a dead end.
    std::vector<std::pair<double, bool>> lastPixel(layout.levels(), {-1, false});
    for (const Branch& branch : tree) {
        if (branch.level < 0)
            continue;
        const QRectF rect = layout.rectOf(branch);
        const bool solves = branch.below.solutions > 0;
        const std::pair pixel(std::floor(rect.right()), solves);
        if (rect.width() <= 0 || pixel <= lastPixel[branch.level])
            continue;
        lastPixel[branch.level] = pixel;
        const bool visited = branch.firstStep <= step;
        const QColor fill = barColor(visited, solves, trace.problem, theme);
        paintBar(painter, rect, branch, trace, fill, visited && solves ? theme.onTone : theme.text);
        if (branch.folded())
            paintHaze(painter, rect, branch.level, layout, fill, theme);
    }
}

void paintBarsAtStep(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
                     const Trace& trace, Count step, Count horizon, const Theme& theme) {
    const double x = layout.xOf(static_cast<double>(step) + .5);
    for (const Branch& branch : tree) {
        if (branch.level < 0 || !branch.standsAt(step))
            continue;
        QRectF rect = layout.rectOf(branch);
        rect.setRight(std::min(rect.right(), layout.xOf(static_cast<double>(horizon) + 1)));
        if (rect.width() > 0)
            paintBar(painter, rect, branch, trace, theme.accent, theme.onTone);
    }
    const QRectF& area = layout.area();
    if (x >= area.left() && x <= area.right())
        painter.fillRect(QRectF(std::floor(x) - 1, area.top() - 2, 2, area.height() + 2),
                         theme.text);
}

Key barsKey(const Problem& problem, bool showsAhead, const Theme& theme) {
    const auto swatch = [](const QColor& color) {
        return [color](QPainter& painter, const QRectF& rect) {
            painter.fillRect(rect.adjusted(0, 2, 0, -2), color);
        };
    };
    Key key{{TreeWords::onPath(), swatch(theme.accent)},
            {TreeWords::deadEnd(), swatch(barColor(true, false, problem, theme))},
            {TreeWords::leadsToSolution(problem), swatch(barColor(true, true, problem, theme))}};
    if (showsAhead)
        key.push_back({TreeWords::unvisited(), swatch(barColor(false, false, problem, theme))});
    return key;
}

} // namespace nq
