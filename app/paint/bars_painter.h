// Draws a search tree as bars, for the screen and for export alike.
#pragma once

#include "app/paint/bars_layout.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// The room that paintBandNames() needs to the left of the bars.
double bandNamesWidth(const QFont& font);
void paintBandNames(QPainter& painter, const BarsLayout& layout, const Problem& problem,
                    const Theme& theme);

/// Bars that begin after `step` are pale. A view that plays can keep the pictures for the first
/// step and the last, and join them at the playhead.
void paintBars(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
               const Theme& theme);
/// What goes over those: the bars of the queens that stand, and the playhead.
void paintBarsAtStep(QPainter& painter, const Outline& tree, const BarsLayout& layout, Count step,
                     const Theme& theme);

} // namespace nq
