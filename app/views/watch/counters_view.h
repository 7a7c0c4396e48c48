#pragma once

#include "app/playback/moment.h"
#include "app/playback/timeline.h"
#include "app/views/kit/canvas.h"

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
    std::array<std::pair<QString, QString>, 4> counters_;
};

} // namespace nq
