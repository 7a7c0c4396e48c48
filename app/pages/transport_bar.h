#pragma once

#include "app/pages/commands.h"
#include "app/widgets/button.h"
#include "app/widgets/scrubber.h"
#include "app/widgets/speed_control.h"

#include <QHBoxLayout>

namespace nq {

/// The bar along the bottom of whatever plays: buttons, scrubber and speed over a line of status.
/// Subclasses connect it to their model.
class TransportBar : public QWidget {
    Q_OBJECT

protected:
    /// It answers to the shared commands only on its own screens.
    TransportBar(Commands& commands, Screens screens);

    bool isInCharge() const { return screens_.testFlag(commands_.screen()); }

    template <class Handler>
    void on(Command command, Handler handler) {
        commands_.on(command, screens_, this, handler);
    }

    /// Offers to stop work that is under way, or else to resume measuring that rests.
    void showWork(bool underWay, bool resting);
    virtual void stopWork() = 0;

    Commands& commands_;
    QHBoxLayout* keys_;
    Scrubber* scrubber_;
    SpeedControl* speed_;
    LiveLabel* position_;
    LiveLabel* status_;

private:
    Screens screens_;
    Button* stop_;
    Button* goOn_;
};

} // namespace nq
