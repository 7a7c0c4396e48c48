// The words around a search tree, in either of its forms.
#pragma once

#include "app/paint/theme.h"
#include "app/run/trace.h"

#include <QPainter>

#include <functional>

namespace nq {

/// The least size of any digit in a tree, in pixels.
inline constexpr int smallestDigits = 12;

/// The font of a label in a band of this height; nothing if none would be readable.
std::optional<QFont> bandFont(const QFont& base, double bandHeight);

/// The room that paintLevelNames() needs to the left of the bands.
double levelNamesWidth(const Trace& trace, const QFont& font);
/// A level whose band is empty is not shown.
void paintLevelNames(QPainter& painter, const Trace& trace,
                     const std::function<QRectF(int level)>& band, const Theme& theme);

struct TreeWords {
    static QString onPath() { return tr("on the board"); }
    static QString deadEnd() { return tr("dead end"); }
    static QString leadsToSolution(const Problem& problem) {
        return problem.makesMistake() ? tr("leads to an accepted board")
                                      : tr("leads to a solution");
    }
    static QString folded() { return tr("more below"); }
    static QString unvisited() { return tr("not visited yet"); }
};

} // namespace nq
