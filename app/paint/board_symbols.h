#pragma once

#include "app/paint/key.h"
#include "app/paint/sprites.h"
#include "app/paint/theme.h"
#include "app/run/board_scene.h"

namespace nq {

// The small marks on a board's squares. The painter and the key share them, so they cannot
// disagree.

struct BoardSymbol {
    const SquareSet& squares;
    Glyph glyph;
    QColor color;
    QString meaning;
};

std::array<BoardSymbol, 5> symbolsOf(const BoardScene& scene, const Theme& theme);
inline QColor scanTint(const Theme& theme) {
    return faded(theme.accent, .22);
}

inline QColor unpartneredTint(const Theme& theme) {
    return faded(theme.highlight, .9);
}

/// Names the marks that are on the board now.
Key keyOf(const BoardScene& scene, const Theme& theme);

} // namespace nq
