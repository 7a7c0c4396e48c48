#pragma once

#include "app/lecture/stage.h"
#include "app/paint/key.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// Where the parts of a stage lie. It is laid out small and then enlarged, so that on a projector
/// of 1024 × 768 its least type has 18 pixels, and no line is a hairline.
struct StageLayout {
    static constexpr QSizeF least{682, 512};
    static constexpr int textSize = 12;

    StageLayout(const QSizeF& size, const Stage& stage, const QFont& font);

    /// The square at a point of the enlarged picture.
    std::optional<Square> squareAt(const QPointF& point, const Stage& stage) const;

    double scale = 1;
    /// Before enlarging.
    QRectF title, main, panel, key, sentence;
};

/// From (0, 0) to `size`.
void paintStage(QPainter& painter, const QSizeF& size, const Stage& stage, const Theme& theme);

// The parts, in the painter's font, for pages that lay them out themselves.
/// The board with its calls if there is room, the lanes of a race, or the chart.
void paintStageMain(QPainter& painter, const QRectF& area, const Stage& stage, const Theme& theme);
void paintStagePanel(QPainter& painter, const QRectF& area, const Stage& stage, Panel panel,
                     const Theme& theme);
/// The marks of its boards and of its tree.
Key keyOf(const Stage& stage, const Theme& theme);

} // namespace nq
