#pragma once

#include "app/run/speed.h"
#include "app/widgets/live_label.h"

#include <QSlider>

namespace nq {

/// The logarithmic speed slider, and its value.
class SpeedControl : public QWidget {
    Q_OBJECT

public:
    SpeedControl();

    /// `unit` is as in "steps/s".
    void display(double speed, const SpeedScale& scale, const QString& unit);
    /// One press of Faster (+1) or Slower (-1).
    void nudge(int direction);

signals:
    void speedChosen(double speed);

private:
    QSlider* slider_;
    LiveLabel* value_;
    SpeedScale scale_{0};
};

} // namespace nq
