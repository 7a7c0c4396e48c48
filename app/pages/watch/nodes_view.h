#pragma once

#include "app/pages/watch/tree_canvas.h"
#include "app/paint/nodes_layout.h"

#include <set>

namespace nq {

/// The search tree as nodes and edges. In a large run, only the current path and the wedges that
/// were clicked are open.
class NodesView : public TreeCanvas {
    Q_OBJECT

public:
    explicit NodesView(Workspace& workspace);

    void fit() override;
    QPointF pointOf(int branch) const;
    NodesViewport viewport() const;

protected:
    void paintTree(QPainter& painter) override;
    void zoom(double factor, const QPointF& anchor) override;
    void pan(const QPointF& distance) override;
    std::optional<int> branchAt(const QPointF& point) const override;
    void click(const QPointF& point) override;
    QRectF rectOf(int branch) const override;
    void unfold(int branch) override;
    void centreOn(int branch) override;
    void catchUp() override;
    void treeArrived() override;
    QPointF playheadPoint() const override;

private:
    QRectF area() const;
    /// How much larger than a perfect fit the tree is drawn, across and down.
    QSizeF magnification() const;
    void keepPlayheadInView();

    NodesLayout layout_;
    /// 1 is the smallest readable size. Below it the tree shrinks only until all of it fits.
    double zoom_ = 1;
    /// The part of the tree at the middle of the view, as shares of its width and height.
    QPointF centre_{.5, 0};
    /// Branches, by the step that places their queen.
    std::set<Count> openedByHand_;
    std::optional<std::tuple<Count, Queens, std::size_t>> requested_;
};

} // namespace nq
