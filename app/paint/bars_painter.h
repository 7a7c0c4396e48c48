// Draws a search tree as bars, for the screen and for export alike.
#pragma once

#include "app/paint/bars_layout.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// Bars that begin after `step` are pale. A view that plays can keep the pictures for the first
/// step and the last, and join them at the playhead.
void paintBars(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
               const Theme& theme);
/// What goes over those: the bars of the queens that stand, and the playhead.
void paintBarsAtStep(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
                     const Theme& theme);

void paintBarsLegend(QPainter& painter, const QRectF& area, const Problem& problem,
                     const Theme& theme);

} // namespace nq
