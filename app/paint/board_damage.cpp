#include "app/paint/board_painter.h"

namespace nq {
namespace {

/// What is drawn over the marks: the focus, the attacks, the labels and the frames.
void addOverlays(QRegion& region, const BoardScene& scene, const BoardGeometry& geometry) {
    const auto add = [&](const QRectF& rect, int more = 0) {
        region += rect.toAlignedRect().adjusted(-more, -more, more, more);
    };
    if (scene.focus)
        add(geometry.rectOf(scene.focus->square));
    else if (scene.activeRow != none)
        add(geometry.rowRect(scene.activeRow));
    if (scene.pointedOut)
        add(geometry.rectOf(*scene.pointedOut));
    for (const BoardScene::Label& label : scene.labels)
        add(geometry.rectOf(label.square) | QRectF(geometry.rectOf(label.square).topLeft(),
                                                   QSizeF(geometry.margin, geometry.margin)));
    for (const auto& [from, to, strong] : scene.attacks) {
        const QLineF line(geometry.rectOf(from).center(), geometry.rectOf(to).center());
        const int pieces =
            std::max(std::abs(from.row - to.row), std::abs(from.col - to.col)) / 2 + 1;
        for (int piece = 0; piece < pieces; ++piece)
            add(QRectF(line.pointAt(1.0 * piece / pieces), line.pointAt((piece + 1.0) / pieces))
                    .normalized(),
                2 + qCeil(geometry.cell / 16));
    }
}

} // namespace

QRegion differenceOf(const BoardScene& before, const BoardScene& after,
                     const BoardGeometry& geometry) {
    const QRectF board = geometry.board();
    const double margin = geometry.margin + 3;
    if (before.solved || after.solved)
        return board.adjusted(-margin, -margin, margin, margin).toAlignedRect();

    // The numbers above and beside the board, of which one each is lit.
    QRegion region = QRegion(board.adjusted(-margin, -margin, margin / 2, 3).toAlignedRect()) -
                     board.adjusted(0, 0, margin, margin).toRect();
    const int inset = qFloor(geometry.cell * (geometry.cell < 30 ? .2 : .33));
    for (int row = 0; row < geometry.n; ++row) {
        const auto changed = [&](std::initializer_list<SquareSet BoardScene::*> sets) {
            Mask mask = 0;
            for (const auto set : sets)
                mask |= (before.*set).row(row) ^ (after.*set).row(row);
            return mask;
        };
        using S = BoardScene;
        const Mask whole = changed({&S::queens, &S::pinned, &S::blocked, &S::struck,
                                    &S::unpartnered, &S::dimmed, &S::scanned, &S::breakpoints});
        for (Mask cols = whole; cols != 0;)
            region += geometry.rectOf({row, takeLowest(cols)}).toAlignedRect();
        // The small marks lie in a narrow strip along the row's middle.
        if (const Mask small = changed({&S::refused, &S::explored, &S::safe}) & ~whole;
            small != 0) {
            const QRectF strip = geometry.rectOf({row, lowest(small)}) |
                                 geometry.rectOf({row, maxN - 1 - std::countl_zero(small)});
            region += strip.toAlignedRect().adjusted(inset, inset, -inset, -inset);
        }
    }
    addOverlays(region, before, geometry);
    addOverlays(region, after, geometry);
    return region;
}

} // namespace nq
