// Draws a board, for the screen and for export alike.
#pragma once

#include "app/paint/theme.h"
#include "app/run/board_scene.h"

#include <QPainter>
#include <QRegion>

namespace nq {

/// Where the squares lie. Their edges fall on device pixels, so they are crisp at any scale.
struct BoardGeometry {
    int n = 0;
    QPointF origin;
    double cell = 0;
    /// The room for row and column numbers; 0 for none.
    double margin = 0;
    Coordinates coordinates;
    double pixelRatio = 1;

    /// The largest board, with its numbers, that fits centred in `area`.
    static BoardGeometry fit(const QRectF& area, int n, double margin, double pixelRatio = 1,
                             const Coordinates& coordinates = {});

    BoardGeometry in(const Coordinates& chosen) const {
        return {n, origin, cell, margin, chosen, pixelRatio};
    }

    QRectF board() const { return {origin, QSizeF(n * cell, n * cell)}; }
    QRectF rectOf(Square square) const;
    QRectF rowRect(int row) const { return rectOf({row, 0}) | rectOf({row, n - 1}); }
    std::optional<Square> squareAt(const QPointF& point) const;
};

/// A change of scene in progress.
struct BoardMotion {
    const BoardScene* from = nullptr;
    /// From 0 to 1.
    double time = 1;
};

/// Numbers are drawn in the painter's font, or a smaller one.
void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene,
                const Theme& theme, const BoardMotion& motion = {});

/// Just the squares and the queens, quickly: for galleries.
void paintThumbnail(QPainter& painter, const QRectF& area, const Queens& queens,
                    const Coordinates& coordinates, const Theme& theme);

/// The pixels in which the pictures of two scenes of one size can differ. Filling is most of what a
/// frame costs, and most of a board is the same chequer as before.
QRegion differenceOf(const BoardScene& before, const BoardScene& after,
                     const BoardGeometry& geometry);

} // namespace nq
