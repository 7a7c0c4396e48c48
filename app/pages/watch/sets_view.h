#pragma once

#include "app/run/moment.h"
#include "app/widgets/canvas.h"

namespace nq {

/// The search's own data, as rows of chips: the three sets, or what another strategy keeps instead.
class SetsView : public Canvas {
    Q_OBJECT

public:
    SetsView();

    void display(const Moment& moment, bool hideAnswers);
    const std::vector<Variable>& rows() const { return rows_; }

    QString spokenValue() const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paint(QPainter& painter) override;

private:
    /// Returns the height of a line of chips.
    double paintRow(QPainter& painter, const QRectF& area, const Variable& row) const;

    int n_ = 1;
    std::vector<Variable> rows_;
};

} // namespace nq
