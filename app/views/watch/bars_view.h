#pragma once

#include "app/paint/tree_layout.h"
#include "app/views/watch/tree_canvas.h"

namespace nq {

/// The search tree as bars over the timeline.
class BarsView : public TreeCanvas {
    Q_OBJECT

public:
    explicit BarsView(Workspace& workspace);

    void fit() override;
    StepSpan span() const;
    BarsLayout barsLayout() const;

protected:
    void paint(QPainter& painter) override;
    void zoom(double factor, const QPointF& anchor) override;
    void pan(const QPointF& distance) override;
    std::optional<int> branchAt(const QPointF& point) const override;
    void catchUp() override;
    void treeArrived() override { ++arrivals_; }
    QPointF playheadPoint() const override;

private:
    /// All that a request to the model, or a picture of its answer, depends on.
    struct Key {
        StepSpan span;
        QSize size;
        Count horizonOrArrival = 0;
        size_t look = 0;

        bool operator==(const Key&) const = default;
    };

    /// The bars all visited, or all ahead. A frame joins the two at the playhead.
    struct Picture {
        std::optional<Key> key;
        QImage image;
    };

    void setSpan(const StepSpan& span);
    void request();
    const QImage& picture(bool visited);

    /// Nothing while the whole run is shown, however it grows.
    std::optional<StepSpan> zoomed_;
    std::optional<Key> requested_;
    Count arrivals_ = 0;
    std::array<Picture, 2> pictures_;
};

} // namespace nq
