#pragma once

#include "app/pages/commands.h"
#include "app/pages/watch/workspace.h"

namespace nq {

/// Connects the commands for theme, text size and motion to the application's appearance.
/// Text stops growing where the window would no longer fit its screen.
void connectAppearanceCommands(Commands& commands, Workspace& workspace, QWidget& window);

} // namespace nq
