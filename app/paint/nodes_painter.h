// Draws a search tree as nodes, for the screen and for export alike.
#pragma once

#include "app/paint/nodes_layout.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// Skips whatever lies outside `visible`.
void paintNodes(QPainter& painter, const QRectF& visible, const Outline& tree,
                const NodesLayout& layout, const NodesViewport& viewport, Count step,
                const Theme& theme);

void paintNodesLegend(QPainter& painter, const QRectF& area, const Problem& problem,
                      const Theme& theme);

} // namespace nq
