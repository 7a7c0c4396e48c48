#pragma once

#include "app/pages/watch/tree_canvas.h"
#include "app/paint/nodes_painter.h"

#include <QVariantAnimation>

namespace nq {

/// A tree as nodes and edges, of queens or of a person's calls. It is always whole: what does not
/// fit is folded, until a click or zooming makes room for it.
class NodesView : public TreeCanvas {
    Q_OBJECT

public:
    explicit NodesView(Workspace& workspace);

    const TreeOutline& tree() const override { return layout_.tree().branches; }
    Key key() const override { return keyOf(layout_, workspace_.problem(), now(), theme()); }
    const NodesLayout& nodesLayout() const { return layout_; }
    void fit() override;
    /// The calls that are under way.
    QString spokenValue() const override;

protected:
    void paintTree(QPainter& painter) override;
    void zoom(double factor, const QPointF& anchor) override;
    void pan(const QPointF& distance) override;
    std::optional<int> branchAt(const QPointF& point) const override;
    void click(const QPointF& point) override;
    void activate(int branch) override;
    QString describe(int branch) const override;
    QRectF rectOf(int branch) const override;
    void unfold(int branch) override;
    void centreOn(int branch) override;
    void catchUp() override;
    void treeArrived() override;
    QPointF playheadPoint() const override;

private:
    const Tally& now() const { return workspace_.player.moment().step.tally; }
    /// The depth of the call that a node stands for, if that call is waiting.
    std::optional<int> depthOfWaitingCall(int branch) const;
    /// The layout as it is drawn now, while it moves from the last one to the present one.
    NodesLayout shownLayout() const;
    void arrange();

    NodesLayout layout_, before_;
    QVariantAnimation glide_;
    Count stepOfLayout_ = 0;
    /// How many times wider than the view the tree is, and the pixels of it that lie off to the
    /// left, and that a person has scrolled it down.
    double zoom_ = 1;
    QPointF scrolled_;
    /// The first step of the branch that a person has opened; 0 for none.
    Count opened_ = 0;
    std::optional<TreeFocus> requested_;
};

} // namespace nq
