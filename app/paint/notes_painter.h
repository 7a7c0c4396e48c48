#pragma once

#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// As many whole paragraphs of the notes as fit, from that one on, in the painter's font.
void paintNotes(QPainter& painter, const QRectF& area, const QString& html, int first,
                const Theme& theme);

} // namespace nq
