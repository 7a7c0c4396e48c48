#pragma once

#include "app/playback/moment.h"
#include "app/views/kit/canvas.h"

namespace nq {

/// The search's own data, as rows of chips: the three sets, or what another strategy keeps instead.
class SetsView : public Canvas {
    Q_OBJECT

public:
    struct Row {
        QString name;
        Tone tone = Tone::Plain;
        /// The values that the set could hold.
        int least = 0;
        int most = -1;
        std::vector<int> members;
        std::optional<int> lookedUp;

        bool operator==(const Row&) const = default;
    };

    SetsView();

    void display(const Moment& moment, bool hideAnswers);
    const std::vector<Row>& rows() const { return rows_; }

    QString spokenValue() const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paint(QPainter& painter) override;

private:
    /// Returns the height of a line of chips.
    double paintRow(QPainter& painter, const QRectF& area, const Row& row) const;

    int n_ = 1;
    std::vector<Row> rows_;
};

} // namespace nq
