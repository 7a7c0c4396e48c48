#pragma once

#include "app/run/moment.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"

namespace nq {

/// The search's own data: each set with its members, and what was last asked of it.
class VariablesView : public Canvas {
    Q_OBJECT

public:
    VariablesView();

    void display(const Moment& moment, bool hideAnswers);
    const std::vector<Variable>& rows() const { return rows_; }

    QString spokenValue() const override;
    QSize sizeHint() const override { return {0, em(this, 5.1)}; }

protected:
    void paint(QPainter& painter) override;

private:
    QRect rectOf(std::size_t row) const;
    void paintMembers(QPainter& painter, const QRectF& area, const Variable& row) const;

    /// Only those that are to be hidden foretell.
    std::vector<Variable> rows_;
};

} // namespace nq
