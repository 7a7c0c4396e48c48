#pragma once

#include "app/pages/commands.h"
#include "app/run/speed.h"
#include "app/widgets/button.h"
#include "app/widgets/live_label.h"
#include "app/widgets/scrubber.h"

#include <QHBoxLayout>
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

/// The bar along the bottom of whatever plays: buttons, scrubber and speed over a line of status.
/// Subclasses connect it to their model.
class TransportBar : public QWidget {
    Q_OBJECT

protected:
    explicit TransportBar(CommandScope& commands);

    template <class Handler>
    void on(Command command, Handler handler) {
        commands_.on(command, this, handler);
    }
    /// Offers to stop work that is under way, or else to resume measuring that rests.
    void showWork(bool underWay, bool resting);
    virtual void stopWork() = 0;
    virtual void measureOn() = 0;

    CommandScope& commands_;
    QHBoxLayout* keys_;
    Scrubber* scrubber_;
    SpeedControl* speed_;
    LiveLabel* position_;
    LiveLabel* status_;

private:
    Button* stop_;
    Button* goOn_;
};

} // namespace nq
