#pragma once

class QAccessibleInterface;

namespace nq {

class BoardView;

/// Shows a screen reader the board's squares, in reading order, each with what stands on it.
QAccessibleInterface* createAccessibleBoard(BoardView* board);

} // namespace nq
