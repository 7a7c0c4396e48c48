// Where the parts of a search tree lie, in its two forms. Plain geometry: nothing here paints.
#pragma once

#include "solver/outline.h"

#include <QRectF>

namespace nq {

/// Runs with up to this many placements are drawn whole, and as nodes unless asked otherwise.
inline constexpr Count placementsOfSmallRun = 200;

/// The number of queens that a search places for one solution.
int treeLevels(const Problem& problem);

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
    BarsLayout(const QRectF& area, const StepSpan& span, const Outline& tree, int levels,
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
    std::optional<int> branchAt(const Outline& tree, const QPointF& point) const;

private:
    QRectF area_;
    StepSpan span_;
    std::vector<double> tops_;
};

/// Nodes: the textbook picture. Leaves stand side by side, and a parent over its children.
struct NodesLayout {
    struct Refusal {
        int parent = none;
        Count step = 0;
        double x = 0;
    };

    NodesLayout() = default;
    NodesLayout(const Outline& tree, bool withRefusals);
    /// With the refused tries, if this many pixels leave room for them.
    static NodesLayout forWidth(const Outline& tree, double pixels);

    /// For each branch. One unit is the room of a leaf.
    std::vector<double> x;
    std::vector<Refusal> refusals;
    double width = 1;
};

/// Maps a nodes layout to the screen.
struct NodesViewport {
    /// Where the layout's left edge and the root's level lie.
    QPointF origin;
    /// Pixels for a unit of the layout, and for a level.
    QSizeF pitch;

    /// Shows all of the layout.
    static NodesViewport fit(const QRectF& area, const NodesLayout& layout, int levels);

    QPointF pointOf(double x, int level) const;
    double radius() const;
    /// The wedge that hangs from a folded node.
    QRectF wedgeBelow(const QPointF& node) const;
};

struct NodeHit {
    int branch = none;
    bool onWedge = false;

    bool operator==(const NodeHit&) const = default;
};

/// Whether a branch has queens below it that the outline leaves out.
bool isFolded(const Branch& branch);
std::optional<NodeHit> nodeAt(const Outline& tree, const NodesLayout& layout,
                              const NodesViewport& viewport, const QPointF& point);

/// The branch's queen stands at this step, or is just being removed.
bool isOnPath(const Branch& branch, Count step);

} // namespace nq
