#pragma once

#include "app/pages/commands.h"

class QMenu;
class QMenuBar;

namespace nq {

void fillMenuBar(QMenuBar& bar, const Commands& commands, QMenu& recentFiles, QMenu& screens);

} // namespace nq
