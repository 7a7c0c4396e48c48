#pragma once

#include "app/pages/watch/tree_canvas.h"
#include "app/paint/nodes_painter.h"
namespace nq {

/// The search tree as nodes and edges. It is always whole: what does not fit is folded, until a
/// click or zooming makes room for it.
class NodesView : public TreeCanvas {
    Q_OBJECT

public:
    explicit NodesView(Workspace& workspace);

    const TreeOutline& tree() const override { return layout_.tree(); }
    Key key() const override { return keyOf(layout_, workspace_.problem(), step(), theme()); }
    const NodesLayout& nodesLayout() const { return layout_; }
    void fit() override;

protected:
    void paintTree(QPainter& painter) override;
    void zoom(double factor, const QPointF& anchor) override;
    void pan(const QPointF& distance) override;
    std::optional<int> branchAt(const QPointF& point) const override;
    void click(const QPointF& point) override;
    QRectF rectOf(int branch) const override { return layout_.rectOf(branch); }
    void unfold(int branch) override;
    void centreOn(int branch) override { pan(area().center() - layout_.pointOf(branch)); }
    void catchUp() override;
    void treeArrived() override;
    QPointF playheadPoint() const override;

private:
    void arrange();

    NodesLayout layout_;
    /// How many times wider than the view the tree is, and the pixels of it that lie off to the
    /// left.
    double zoom_ = 1;
    double scrolled_ = 0;
    /// Branches, by the step that places their queen.
    std::set<Count> openedByHand_;
    std::optional<std::tuple<Count, Count, std::size_t>> requested_;
};

} // namespace nq
