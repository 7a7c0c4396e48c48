#pragma once

#include "app/paint/tree_labels.h"
#include "app/run/trace.h"
#include "solver/tree_outline.h"

#include <set>

namespace nq {

// Where the nodes of a search tree lie. Plain geometry: nothing here paints.

struct NodeHit {
    int branch = none;
    bool onWedge = false;

    bool operator==(const NodeHit&) const = default;
};

/// Nodes: the textbook picture. It keeps its digits readable, and folds what then does not fit,
/// beginning furthest from the playhead.
class NodesLayout {
public:
    struct Room {
        /// For the levels; the root stands just above.
        QRectF area;
        int levels = 1;
        /// The size of the text around the tree in pixels, and the longest label in characters.
        double textSize = smallestDigits;
        int characters = 1;
    };

    struct Cross {
        int parent = none;
        Count step = 0;
        double x = 0;
    };

    static Room roomFor(const Trace& trace, const QRectF& area, const QFont& font);
    /// Whether a view of this step may show the branch's children. `opened` are branches, by the
    /// steps that place their queens.
    static bool needsChildren(const Branch& branch, Count step, const std::set<Count>& opened);

    NodesLayout() = default;
    NodesLayout(const TreeOutline& whole, const Room& room, Count step,
                const std::set<Count>& opened = {});

    /// What is left after folding.
    const TreeOutline& tree() const { return tree_; }
    /// The refused tries, if there is room for them all.
    const std::vector<Cross>& crosses() const { return crosses_; }
    /// 0 if there is no room for any.
    int digitSize() const { return digitSize_; }

    QRectF band(int level) const;
    QPointF pointOf(int branch) const;
    QRectF rectOf(int branch) const;
    /// The wedge that hangs from a folded node.
    QRectF wedgeBelow(int branch) const;
    std::optional<NodeHit> nodeAt(const QPointF& point) const;

private:
    void fold(const TreeOutline& whole, Count step, const std::set<Count>& opened);
    /// False if some level is too full.
    bool arrange(bool withRefusals);

    Room room_;
    QSizeF node_;
    int digitSize_ = 0;
    TreeOutline tree_;
    std::vector<double> x_;
    std::vector<Cross> crosses_;
};

} // namespace nq
