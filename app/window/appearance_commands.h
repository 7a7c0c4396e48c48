#pragma once

#include "app/views/kit/commands.h"

namespace nq {

/// Connects the commands for theme, text size and motion to the application's appearance.
void connectAppearanceCommands(Commands& commands);

} // namespace nq
