#pragma once

#include "app/pages/transport_bar.h"
#include "app/pages/watch/workspace.h"

namespace nq {

/// The transport of a workspace.
class WatchTransport : public TransportBar {
    Q_OBJECT

public:
    WatchTransport(Workspace& workspace, Commands& commands, Screens screens);

private:
    void stopWork() override;
    void connectCommands();
    void askForStep();
    void showPosition();
    void showState();
    void showSteppingCommands();
    void showStatus();
    /// Empty unless the playhead is on the current slide.
    QString slideStatus() const;
    QString measuringStatus() const;

    Workspace& workspace_;
    Player& player_;
    Timeline& timeline_;
    QString notice_;
};

} // namespace nq
