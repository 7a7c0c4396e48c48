// Where the bars of a search tree lie. Plain geometry: nothing here paints.
#pragma once

#include "solver/tree_outline.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace nq {

/// A stretch of a run. Step k lasts from k to k + 1.
struct StepSpan {
    double from = 1;
    double to = 2;

    static StepSpan whole(Count steps) { return {1, static_cast<double>(steps) + 1}; }
    double length() const { return to - from; }
    /// Moved, and shortened if need be, to lie within a run of this length.
    StepSpan within(Count steps) const;
    /// `anchor` stays where it is. Zooming in ends when a handful of steps fill the span.
    StepSpan zoomed(double factor, double anchor) const;

    bool operator==(const StepSpan&) const = default;
};

/// Bars: one band a level, and each queen a bar that lasts as long as it stands.
class BarsLayout {
public:
    /// Where equal bands would be lower than `readable`, those that hold the detail at this zoom
    /// get more room than the rest.
    BarsLayout(const QRectF& area, const StepSpan& span, const TreeOutline& tree, int levels,
               double readable);

    /// Whether a branch is wide enough, on a screen this wide, for its children to matter.
    static bool needsChildren(const Branch& branch, const StepSpan& span, double width);

    const QRectF& area() const { return area_; }
    int levels() const { return static_cast<int>(tops_.size()) - 1; }
    double xOf(double step) const;
    double stepAt(double x) const;
    QRectF band(int level) const;
    /// Cut off a little outside the area.
    QRectF rectOf(const Branch& branch) const;
    /// The bar under a point, or the one above whose children are too small to draw.
    std::optional<int> branchAt(const TreeOutline& tree, const QPointF& point) const;

private:
    QRectF area_;
    StepSpan span_;
    std::vector<double> tops_;
};

} // namespace nq
