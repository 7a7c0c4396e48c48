#pragma once

#include "app/pages/watch/workspace.h"
#include "app/widgets/board_view.h"

namespace nq {

/// The tree of a recording over its key: of queens, level with the board, or else of calls, beside
/// the program's grid if it has one.
QWidget* recordingTree(Workspace& workspace, const BoardView& board);

} // namespace nq
