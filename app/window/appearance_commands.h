#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/commands.h"

namespace nq {

/// Connects the commands for theme, text size and motion to the application's appearance.
/// Text stops growing where the window would no longer fit its screen.
void connectAppearanceCommands(Commands& commands, Workspace& workspace, QWidget& window);

} // namespace nq
