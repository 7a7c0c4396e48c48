#pragma once

#include "app/paint/theme.h"

#include <QPainter>
#include <Qt>

namespace nq {

/// A sentence over its reason, sized to the area and not to the words.
void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme, Qt::Alignment alignment = Qt::AlignHCenter);

} // namespace nq
