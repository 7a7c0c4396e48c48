// Where the nodes of a search tree lie. Plain geometry: nothing here paints.
#pragma once

#include "solver/outline.h"

#include <QRectF>

#include <optional>
#include <vector>

namespace nq {

/// Nodes: the textbook picture. Leaves stand side by side, and a parent over its children.
struct NodesLayout {
    struct Cross {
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
    std::vector<Cross> crosses;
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
    /// The strip of an area in which one level's nodes lie.
    QRectF band(int level, const QRectF& area) const;
    /// The wedge that hangs from a folded node.
    QRectF wedgeBelow(const QPointF& node) const;
};

struct NodeHit {
    int branch = none;
    bool onWedge = false;

    bool operator==(const NodeHit&) const = default;
};

std::optional<NodeHit> nodeAt(const Outline& tree, const NodesLayout& layout,
                              const NodesViewport& viewport, const QPointF& point);

} // namespace nq
