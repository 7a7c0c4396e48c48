#pragma once

#include "app/run/speed.h"
#include "app/widgets/live_label.h"

#include <QSlider>

namespace nq {

class Button;

/// The logarithmic speed slider and its value, or in a compact window a menu of speeds.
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
    Button* chooser_ = nullptr;
    SpeedScale scale_{0};
    QString unit_;
};

} // namespace nq
