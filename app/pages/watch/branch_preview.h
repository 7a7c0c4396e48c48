#pragma once

#include "app/run/trace.h"
#include "app/widgets/canvas.h"
#include "solver/tree_outline.h"

namespace nq {

/// The board of a branch that is pointed at, with the work done below it.
class BranchPreview : public Canvas {
    Q_OBJECT

public:
    explicit BranchPreview(QWidget* parent);

    /// The point is on the screen.
    void showAbove(const QPoint& point, const Trace& trace, const Branch& branch);
    QString spokenValue() const override { return text_; }

protected:
    void paint(QPainter& painter) override;

private:
    Queens queens_;
    Coordinates coordinates_;
    QString text_;
};

} // namespace nq
