#pragma once

#include "app/run/moment.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"

namespace nq {

/// The program's own data: sets with their members, masks bit by bit, and the rest as text.
class VariablesView : public Canvas {
    Q_OBJECT
public:
    VariablesView();

    void display(const Moment& moment, bool hideAnswers);
    const std::vector<Variable>& rows() const { return rows_; }
    QString spokenValue() const override;
    /// Its height, in lines of text.
    void setLines(double lines) { lines_ = lines; }
    QSize sizeHint() const override { return {0, em(this, lines_)}; }

protected:
    void paint(QPainter& painter) override;

private:
    void paintSet(QPainter& painter, const QRect& line, const Variable& row) const;
    void paintMembers(QPainter& painter, const QRectF& area, const Variable& row) const;
    /// Without a row, the numbers of the columns.
    void paintBits(QPainter& painter, const QRect& line, const Variable* row) const;
    void paintTexts(QPainter& painter, const QRect& area) const;

    /// `revealsAnswer` stays set only in those that are to be hidden.
    std::vector<Variable> rows_;
    double lines_ = 5.7;
    int n_ = 0;
    int firstNumber_ = 0;
};

} // namespace nq
