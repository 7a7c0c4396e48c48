// A search tree as bars: where they lie, and how they are drawn for the screen and for export.
#pragma once

#include "app/paint/key.h"
#include "app/paint/theme.h"
#include "app/run/trace.h"
#include "solver/tree_outline.h"

#include <QPainter>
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

// Draws a search tree as bars, for the screen and for export alike.

/// Bars that begin after `step` are pale. A view that plays can keep the pictures for the first
/// step and the last, and join them at the playhead.
void paintBars(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
               const Trace& trace, Count step, const Theme& theme);
/// Goes over paintBars(): the bars of the queens that stand, as far as step `horizon`, and the
/// playhead.
void paintBarsAtStep(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
                     const Trace& trace, Count step, Count horizon, const Theme& theme);

Key barsKey(const Problem& problem, bool showsAhead, const Theme& theme);

} // namespace nq
