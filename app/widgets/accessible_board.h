#pragma once

class QAccessibleInterface;

namespace nq {

class BoardView;

/// Shows a screen reader the board as a table of squares, each with what stands on it.
QAccessibleInterface* createAccessibleBoard(BoardView* board);

} // namespace nq
