#pragma once

#include "app/pages/commands.h"
#include "app/pages/window_state.h"

class QMenu;
class QMenuBar;

namespace nq {

void fillMenuBar(QMenuBar& bar, const Commands& commands, QMenu& recentFiles, QMenu& screens);

/// Connects the commands for theme, text size and motion to the application's appearance.
/// Text stops growing where the window would no longer fit its screen.
void connectAppearanceCommands(WindowState& state, QWidget& window);

/// Made from the commands themselves, so it cannot fall out of date.
void showShortcuts(QWidget* parent, const Commands& commands);
void showAbout(QWidget* parent);

} // namespace nq
