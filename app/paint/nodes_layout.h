// Where the nodes of a search tree lie. Plain geometry: nothing here paints.
#pragma once

#include "app/run/labelled_tree.h"

#include <QRectF>

namespace nq {

/// The room that a tree is folded to fit.
struct FoldingRoom {
    double width = 0;
    /// Nodes above the first level take no room, and those below the last are left out.
    int firstLevel = 0, lastLevel = 0;
    std::function<double(const NodeLabel&)> widthOf;
};

/// What the focus holds is always kept, if need be with its furthest siblings merged into one node.
LabelledTree folded(const LabelledTree& whole, const TreeFocus& focus, const FoldingRoom& room);

struct NodeHit {
    int branch = none;
    /// On what stands for the folded part below the node.
    bool onWedge = false;
    /// On the mark of this solution in that part; 0 for none.
    Count solution = 0;

    bool operator==(const NodeHit&) const = default;
};

/// The textbook picture. It keeps its labels readable, and folds what then does not fit: dead ends
/// first, beginning furthest from the playhead. The solutions of a folded node stay, as a row of
/// marks on the lowest level.
class NodesLayout {
public:
    struct Room {
        /// For the levels. The root of a tree of queens, or the caption, stands just above.
        QRectF area;
        /// The size of the text around the tree, in pixels.
        double textSize = 13;
        /// Of a tree that is too deep, the levels by which a person has scrolled it.
        int levelsScrolled = 0;
    };
    struct Cross {
        int parent = none;
        Count step = 0;
        /// From its parent.
        double offset = 0;
    };

    NodesLayout() = default;
    NodesLayout(const LabelledTree& whole, const Room& room, const TreeFocus& focus);
    /// This layout, that share of the way from an earlier one.
    NodesLayout movedFrom(const NodesLayout& before, double share) const;

    /// What is left after folding.
    const LabelledTree& tree() const { return tree_; }
    /// The refused tries, if there is room for them all.
    const std::vector<Cross>& crosses() const { return crosses_; }
    const QRectF& area() const { return room_.area; }
    int labelSize() const { return labelSize_; }
    int firstLevel() const { return firstLevel_; }
    int lastLevel() const { return lastLevel_; }
    /// The levels above the first lie hidden behind the root.
    bool isShown(int branch) const {
        return branch == 0 || tree_.branches[branch].level >= firstLevel_;
    }

    /// Empty for a level that is not shown.
    QRectF band(int level) const;
    QPointF pointOf(int branch) const;
    QRectF rectOf(int branch) const;
    /// The lines of text above and below a node.
    QRectF choiceOf(int branch) const;
    QRectF resultOf(int branch) const;
    /// The wedge that hangs from a folded node.
    QRectF wedgeBelow(int branch) const;
    /// The marks of the solutions below a folded node; empty if it has none, or no room for them.
    QRectF solutionsBelow(int branch) const;
    std::optional<NodeHit> nodeAt(const QPointF& point) const;

private:
    /// A node's centre and width, and the same of its solutions' marks.
    struct Slot {
        double x = 0, width = 0, marksX = 0, marksWidth = 0;
    };
    class Placer;

    void chooseLevels(const LabelledTree& whole, const TreeFocus& focus);
    double widthOf(const QString& text) const;
    double boxWidthOf(const NodeLabel& label) const;
    /// With its choice, its result and the gap to the next.
    double roomFor(const NodeLabel& label) const;
    /// False if some level is too full.
    bool arrange(bool withRefusals);

    Room room_;
    int labelSize_ = 12;
    double nodeHeight_ = 0, choiceHeight_ = 0, resultHeight_ = 0, pitch_ = 0;
    int firstLevel_ = 0, lastLevel_ = 0;
    LabelledTree tree_;
    std::vector<Slot> slots_;
    std::vector<Cross> crosses_;
};

} // namespace nq
