#pragma once

#include "app/paint/bars_layout.h"
#include "app/paint/key.h"
#include "app/paint/theme.h"
#include "app/run/trace.h"

#include <QPainter>

namespace nq {

// Draws a search tree as bars, for the screen and for export alike.

/// Bars that begin after `step` are pale. A view that plays can keep the pictures for the first
/// step and the last, and join them at the playhead.
void paintBars(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
               const Trace& trace, Count step, const Theme& theme);
/// What goes over those: the bars of the queens that stand, as far as step `horizon`, and the
/// playhead.
void paintBarsAtStep(QPainter& painter, const TreeOutline& tree, const BarsLayout& layout,
                     const Trace& trace, Count step, Count horizon, const Theme& theme);

Key barsKey(const Problem& problem, bool showsAhead, const Theme& theme);

} // namespace nq
