#pragma once

#include "app/study/workspace.h"
#include "app/views/kit/commands.h"

namespace nq {

/// Connects the commands that set bookmarks and go to them. Dialogs open over `window`.
void connectBookmarkCommands(Commands& commands, Workspace& workspace, QWidget& window);

} // namespace nq
