#pragma once

#include "app/views/kit/commands.h"

namespace nq {

/// Connects the commands for theme, text size and motion to the application's appearance.
/// Text stops growing where the window would no longer fit its screen.
void connectAppearanceCommands(Commands& commands, QWidget& window);

} // namespace nq
