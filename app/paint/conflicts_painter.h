// Local search's plot of conflicts.
#pragma once

#include "app/paint/theme.h"

#include <QPainter>

#include <vector>

namespace nq {

/// Attacking pairs against steps.
struct ConflictsLayout {
    ConflictsLayout(const QRectF& area, const std::vector<int>& conflicts, const QFont& font);

    QPointF pointOf(Count step, int conflicts) const;
    Count stepAt(double x) const;

    QRectF plot;
    Count steps = 1;
    int most = 1;
};

void paintConflicts(QPainter& painter, const ConflictsLayout& layout,
                    const std::vector<int>& conflicts, Count step, const Theme& theme);

} // namespace nq
