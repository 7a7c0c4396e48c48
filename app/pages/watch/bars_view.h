#pragma once

#include "app/pages/watch/nodes_view.h"
#include "app/pages/watch/tree_canvas.h"
#include "app/paint/bars.h"

namespace nq {

/// The search tree as bars over the timeline.
class BarsView : public TreeCanvas {
    Q_OBJECT

public:
    explicit BarsView(Workspace& workspace);

    Key key() const override { return barsKey(workspace_.problem(), showsAhead(), theme()); }
    void fit() override;
    bool busy() const override { return TreeCanvas::busy() || drawing_.busy(); }
    StepSpan span() const;
    const std::optional<StepSpan>& zoomed() const { return zoomed_; }
    /// The span may reach steps that are not measured yet.
    void setZoomed(const std::optional<StepSpan>& span);
    BarsLayout barsLayout() const;

protected:
    void paintTree(QPainter& painter) override;
    void zoom(double factor, const QPointF& anchor) override;
    void pan(const QPointF& distance) override;
    std::optional<int> branchAt(const QPointF& point) const override;
    QRectF rectOf(int branch) const override { return barsLayout().rectOf(tree()[branch]); }
    void unfold(int branch) override;
    void centreOn(int branch) override;
    void catchUp() override;
    void treeArrived() override {
        shownParts_ = movingParts();
        redraw();
    }
    QPointF playheadPoint() const override;
    void changeEvent(QEvent* event) override;

private:
    /// Thousands of bars take longer than a frame, so a worker draws them twice: all visited, and
    /// all ahead. A frame joins the two at the playhead, stretched if the view has moved since.
    struct Pictures {
        StepSpan span;
        QImage visited;
        QImage ahead;
    };

    void setSpan(const StepSpan& span);
    void request();
    /// The playhead, and the bars of the queens that stand.
    std::vector<QRectF> movingParts() const;
    void redraw();

    /// Nothing while the whole run is shown, however it grows.
    std::optional<StepSpan> zoomed_;
    /// The span, the size and the horizon of the last request.
    std::optional<std::tuple<StepSpan, QSize, Count>> requested_;
    std::optional<Pictures> pictures_;
    std::vector<QRectF> shownParts_;
    Channel drawing_{Channel::Priority::Low};
};

} // namespace nq
