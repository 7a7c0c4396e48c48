#pragma once

#include "app/views/kit/commands.h"

class QMenu;
class QMenuBar;

namespace nq {

void fillMenuBar(QMenuBar& bar, const Commands& commands, QMenu& recentFiles, QMenu& bookmarks);

} // namespace nq
