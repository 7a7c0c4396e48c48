#pragma once

#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// A sentence over its reason, sized to the area and not to the words.
void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme, Qt::Alignment alignment = Qt::AlignHCenter);

/// A bookmark's caption, in bold. A long one shrinks, and then wraps.
void paintCaption(QPainter& painter, const QRectF& area, const QString& caption,
                  const Theme& theme);

} // namespace nq
