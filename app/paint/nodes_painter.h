#pragma once

#include "app/paint/key.h"
#include "app/paint/nodes_layout.h"
#include "solver/board.h"

namespace nq {

// Draws a search tree as nodes, for the screen and for export alike.

void paintNodes(QPainter& painter, const NodesLayout& layout, const Trace& trace, Count step,
                const Theme& theme);

/// Names the kinds of node that the picture has.
Key keyOf(const NodesLayout& layout, const Problem& problem, Count step, const Theme& theme);

} // namespace nq
