#pragma once

#include "app/run/moment.h"
#include "app/run/timeline.h"
#include "app/widgets/appearance.h"
#include "app/widgets/canvas.h"

namespace nq {

/// Four running counts, each under its name.
class CountersView : public Canvas {
    Q_OBJECT

public:
    CountersView();

    void display(const Moment& moment, const Timeline& timeline);
    QString spokenValue() const override;
    QSize sizeHint() const override { return {0, em(this, 2.15)}; }

protected:
    void paint(QPainter& painter) override;

private:
    std::vector<std::pair<QString, QString>> counters_;
};

} // namespace nq
