#pragma once

#include "app/pages/watch/workspace.h"
#include "app/paint/key.h"
#include "app/run/labelled_tree.h"
#include "app/run/timeline.h"
#include "app/widgets/appearance.h"
#include "app/widgets/board_view.h"
#include "app/widgets/canvas.h"
#include "solver/tree_outline.h"

namespace nq {

class BranchPreview;

/// The part of a timeline's search tree that one view wants to see, fetched from the worker.
class TreeModel : public QObject {
    Q_OBJECT

public:
    explicit TreeModel(Timeline& timeline);

    /// Empty until the run's first answer has arrived.
    const LabelledTree& tree() const { return *tree_; }
    /// For a worker to read.
    std::shared_ptr<const TreeOutline> sharedOutline() const { return {tree_, &tree_->branches}; }
    /// `make` is called on the worker thread.
    void request(std::function<LabelledTree(const Trace&, const std::stop_token&)> make);
    bool busy() const { return channel_.busy(); }

signals:
    void changed();

private:
    Timeline& timeline_;
    std::shared_ptr<const LabelledTree> tree_ = std::make_shared<LabelledTree>();
    Channel channel_{Channel::Priority::Low};
};

/// What the two forms of the search tree share: their model, the gestures, and the preview.
///
/// The wheel, a pinch, Up and Down zoom. A drag, or Shift with an arrow, pans. Ctrl with an arrow
/// moves a cursor over the branches, and Enter clicks there.
class TreeCanvas : public Canvas {
    Q_OBJECT

public:
    TreeCanvas(Workspace& workspace, const QString& name);

    virtual const TreeOutline& tree() const { return model_.tree().branches; }
    virtual Key key() const = 0;
    virtual bool busy() const { return model_.busy(); }
    virtual void fit() = 0;
    /// Whether the view moves to keep the playhead in sight.
    void setFollows(bool follows);
    void setShowsAhead(bool showsAhead);
    /// Its levels then stand level with the board's rows, where they can.
    void lineUpWith(const BoardView& board) { board_ = &board; }
    /// The branch under the keyboard's cursor.
    std::optional<int> cursorBranch() const;
    QSize minimumSizeHint() const override { return {200, em(this, 4)}; }

signals:
    void keyChanged();
    /// A person has moved the view by hand, and will not want it pulled back.
    void panned();

protected:
    virtual void paintTree(QPainter& painter) = 0;
    virtual void zoom(double factor, const QPointF& anchor) = 0;
    virtual void pan(const QPointF& distance) = 0;
    virtual std::optional<int> branchAt(const QPointF& point) const = 0;
    virtual QRectF rectOf(int branch) const = 0;
    /// Brings the children of a folded branch into view.
    virtual void unfold(int branch) = 0;
    virtual void centreOn(int branch) = 0;
    virtual void click(const QPointF& point);
    /// What a click on a branch does, and Enter.
    virtual void activate(int branch);
    /// For the preview and for screen readers.
    virtual QString describe(int branch) const;
    /// Brings the view, and what it asks of the model, up to date with the run and the playhead.
    virtual void catchUp() = 0;
    virtual void treeArrived() = 0;
    /// Where the playhead is drawn, for the keys to zoom on.
    virtual QPointF playheadPoint() const = 0;

    Count step() const { return workspace_.player.moment().step.number(); }
    bool showsAhead() const { return showsAhead_ && !workspace_.prediction.active(); }
    /// The last step that it shows.
    Count horizon() const { return showsAhead() ? workspace_.timeline.lastStep() : step(); }
    bool follows() const { return follows_; }
    /// The room for the levels. It is never empty, though a layout may squeeze the widget.
    QRectF area() const;

    void paint(QPainter& painter) final;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Workspace& workspace_;
    TreeModel model_;

private:
    void catchUpIfVisible();
    void panByHand(const QPointF& distance);
    void moveCursor(TreeMove move);
    void dropCursor();
    void preview(const QPoint& above, int branch);

    BranchPreview* preview_;
    const BoardView* board_ = nullptr;
    bool showsAhead_ = false;
    bool follows_ = true;
    bool dragging_ = false;
    QPointF lastMouse_;
    /// A step, because the branches' places change with each outline.
    std::optional<Count> cursor_;
};

} // namespace nq
