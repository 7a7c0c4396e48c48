#pragma once

#include "app/paint/board_painter.h"

#include <QRegion>

namespace nq {

/// The pixels in which the pictures of two scenes of one size can differ. Filling is most of what a
/// frame costs, and most of a board is the same chequer as before.
QRegion differenceOf(const BoardScene& before, const BoardScene& after,
                     const BoardGeometry& geometry);

} // namespace nq
