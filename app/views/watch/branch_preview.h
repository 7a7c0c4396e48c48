#pragma once

#include "app/views/kit/canvas.h"
#include "solver/outline.h"

namespace nq {

/// The board of a branch that is pointed at, with the work done below it.
class BranchPreview : public Canvas {
    Q_OBJECT

public:
    explicit BranchPreview(QWidget* parent);

    /// The point is on the screen.
    void showAbove(const QPoint& point, const Problem& problem, const Branch& branch);
    QString spokenValue() const override { return text_; }

protected:
    void paint(QPainter& painter) override;

private:
    Queens queens_;
    QString text_;
};

} // namespace nq
