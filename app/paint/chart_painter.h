// The growth chart, and local search's plot of conflicts.
#pragma once

#include "app/paint/theme.h"
#include "app/study/growth.h"

#include <QPainter>

namespace nq {

/// Work against n, on a logarithmic scale.
struct GrowthLayout {
    GrowthLayout(const QRectF& area, const GrowthTable& table, const QFont& font);

    QPointF pointOf(double n, double value) const;
    /// The nearest point within reach of the mouse.
    std::optional<int> pointAt(const GrowthTable& table, const QPointF& position) const;

    QRectF legend;
    QRectF plot;
    /// The power of ten at the top.
    int decades = 0;
};

void paintGrowth(QPainter& painter, const GrowthLayout& layout, const GrowthTable& table,
                 const Theme& theme, std::optional<int> highlighted = {});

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
