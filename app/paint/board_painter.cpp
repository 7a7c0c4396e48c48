#include "app/paint/board_painter.h"

#include "app/base/numbers.h"
#include "app/paint/board_symbols.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <cmath>

namespace nq {
namespace {

void paintSquares(QPainter& painter, const BoardGeometry& geometry, const Theme& theme) {
    // On a large board a chequer would be louder than the queens.
    const QColor dark = mixed(theme.lightSquare, theme.darkSquare,
                              std::clamp(1 - (geometry.n - 12) / 28.0, 0.0, 1.0));
    const BoardGeometry upright = geometry.in({});
    // Row by row, so that the second coat goes on pixels that are still in the cache.
    for (int row = 0; row < geometry.n; ++row) {
        painter.fillRect(upright.rowRect(row), theme.lightSquare);
        for (int col = 1 - row % 2; col < geometry.n; col += 2)
            painter.fillRect(upright.rectOf({row, col}), dark);
    }
}

/// Four plain fills, which are sharp and far cheaper than a stroke.
void paintFrame(QPainter& painter, const QRectF& rect, double width, const QColor& color) {
    const double inner = rect.height() - 2 * width;
    painter.fillRect(QRectF(rect.left(), rect.top(), rect.width(), width), color);
    painter.fillRect(QRectF(rect.left(), rect.bottom() - width, rect.width(), width), color);
    painter.fillRect(QRectF(rect.left(), rect.top() + width, width, inner), color);
    painter.fillRect(QRectF(rect.right() - width, rect.top() + width, width, inner), color);
}

class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene,
                 const Theme& theme, const BoardMotion& motion)
        : painter_(painter), geometry_(geometry), scene_(scene), theme_(theme),
          before_(motion.from != nullptr && motion.time < 1 ? *motion.from : scene),
          time_(&before_ == &scene ? 1 : motion.time),
          stroke_(std::clamp(std::round(geometry.cell / 24), 1.0, 8.0)) {}

    void paint() {
        paintSquares(painter_, geometry_, theme_);
        paintNumbers();
        paintMarks();
        paintActiveRow();
        paintFocus();
        paintAttacks();
        paintQueens();
        paintLabels();
        stampAll(scene_.breakpoints, Glyph::Breakpoint, theme_.bad);
    }

private:
    void stampAll(const SquareSet& squares, Glyph glyph, const QColor& color) {
        for (const Square square : squares.squares()) {
            const bool underGhost = scene_.focus && scene_.focus->square == square &&
                                    scene_.focus->ghost && glyph != Glyph::Hatch &&
                                    glyph != Glyph::Breakpoint;
            if (!underGhost)
                stamp(painter_, geometry_.rectOf(square), glyph, color);
        }
    }

    void tintAll(const SquareSet& squares, const QColor& color) {
        for (const Square square : squares.squares())
            painter_.fillRect(geometry_.rectOf(square), color);
    }

    QFont numberFont() const {
        const double largest = std::min(geometry_.margin * .56, geometry_.cell * .66);
        return withPixelSize(painter_.font(), std::max(12.0, largest));
    }

    void paintNumbers() {
        if (geometry_.margin == 0)
            return;
        const QFont plain = numberFont();
        const QFont strong = bold(plain);
        const double margin = geometry_.margin;
        const Square lit = scene_.coordinates.oriented(
            {scene_.activeRow, scene_.focus ? scene_.focus->square.col : none});
        // Where numbers would touch, only every second or third one is shown.
        const auto isShown = [&](int i, int active, double room) {
            const int stride = scene_.n > 10 ? qCeil(plain.pixelSize() * room / geometry_.cell) : 1;
            return i == active ||
                   (i % stride == 0 && (active == none || std::abs(i - active) >= stride));
        };
        const auto number = [&](int i, bool active, const QRectF& rect) {
            stampText(painter_, rect, QString::number(scene_.coordinates.counted(i)),
                      active ? strong : plain, active ? theme_.accent : theme_.muted);
        };
        for (int i = 0; i < scene_.n; ++i) {
            const QRectF square = geometry_.rectOf({i, i});
            const QPointF centre = square.center() - QPointF(margin, margin) / 2;
            if (isShown(i, lit.row, 1.2))
                number(i, i == lit.row,
                       {geometry_.origin.x() - margin - 2, centre.y(), margin, margin});
            if (isShown(i, lit.col, 1.45))
                number(i, i == lit.col,
                       {centre.x(), geometry_.origin.y() - margin, margin, margin});
        }
    }

    void paintMarks() {
        tintAll(scene_.dimmed, faded(theme_.card, .62));
        tintAll(scene_.scanned, scanTint(theme_));
        tintAll(scene_.unpartnered, unpartneredTint(theme_));
        if (scene_.solved)
            tintAll(scene_.queens, faded(theme_.good, time_));
        for (const BoardSymbol& mark : symbolsOf(scene_, theme_))
            stampAll(mark.squares, mark.glyph, mark.color);
        if (scene_.pointedOut) {
            fillRounded(painter_, geometry_.rectOf(*scene_.pointedOut), 2 * stroke_,
                        faded(theme_.card, .45), QPen(theme_.accent, stroke_, Qt::DotLine));
        }
    }

    void paintActiveRow() {
        if (scene_.solved) {
            const double width = std::max(2.0, std::round(geometry_.board().width() / 130));
            paintFrame(painter_, geometry_.board().adjusted(-width, -width, width, width), width,
                       faded(theme_.good, time_));
        }
        // A square in focus says which row it is.
        if (scene_.activeRow == none || scene_.focus)
            return;
        const QRectF first = geometry_.rectOf({scene_.activeRow, 0});
        QRectF band = geometry_.rowRect(scene_.activeRow);
        if (before_.activeRow != none)
            band.moveTopLeft(between(geometry_.rectOf({before_.activeRow, 0}), first).topLeft());
        paintFrame(painter_, band, std::ceil(stroke_ / 2), theme_.color(scene_.rowTone));
    }

    /// A square's place, part of the way from where the same row's focus or queen just was.
    QRectF gliding(Square square) const {
        int from = square.col;
        if (before_.focus && before_.focus->square.row == square.row)
            from = before_.focus->square.col;
        if (std::has_single_bit(before_.queens.row(square.row)) &&
            (before_.queens.row(square.row) & scene_.queens.row(square.row)) == 0)
            from = lowest(before_.queens.row(square.row));
        return between(geometry_.rectOf({square.row, from}), geometry_.rectOf(square));
    }

    QRectF between(const QRectF& from, const QRectF& to) const {
        return to.translated((from.topLeft() - to.topLeft()) * (1 - time_));
    }

    void paintFocus() {
        if (!scene_.focus)
            return;
        const QColor color = theme_.color(scene_.focus->tone);
        const QRectF rect = gliding(scene_.focus->square);
        stamp(painter_, rect, qHashMulti(3, color.rgba()),
              [&](QPainter& sprite, const QSizeF& size) {
                  fillRounded(sprite, QRectF({}, size), 2 * stroke_,
                              faded(mixed(theme_.card, color, .2), .8), QPen(color, stroke_));
              });
        if (scene_.focus->ghost)
            stamp(painter_, rect, Glyph::Queen, faded(color, .5));
    }

    void paintAttacks() {
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const auto& [from, to, strong] : scene_.attacks) {
            // Stopping short of both centres keeps the queens readable.
            QLineF line(geometry_.rectOf(from).center(), geometry_.rectOf(to).center());
            const double gap = .3 * geometry_.cell / line.length();
            line = {line.pointAt(gap), line.pointAt(gap + (1 - 2 * gap) * time_)};
            const QColor color = faded(theme_.color(toneOf(from, to)), strong ? 1 : .6);
            const double width = std::max(1.5, stroke_ * (strong ? 1.6 : .7));
            painter_.setPen(QPen(color, strong ? width + .5 : width, Qt::SolidLine, Qt::RoundCap));
            painter_.drawLine(line);
        }
        painter_.restore();
    }

    void paintQueens() {
        const QColor color = scene_.solved ? theme_.onTone : theme_.queen;
        for (const Square queen : scene_.queens.squares()) {
            const QRectF rect = geometry_.rectOf(queen);
            if (before_.queens.contains(queen) && before_.solved == scene_.solved)
                stamp(painter_, rect, Glyph::Queen, color);
            else if (before_.queens.contains(queen))
                drawGlyph(painter_, rect, Glyph::Queen,
                          mixed(theme_.queen, color, scene_.solved ? time_ : 1));
            else
                drawGlyph(painter_, gliding(queen), Glyph::Queen, faded(color, .3 + .7 * time_));
        }
        for (const Square queen : before_.queens.squares()) {
            if (scene_.queens.row(queen.row) == 0)
                drawGlyph(painter_, geometry_.rectOf(queen), Glyph::Queen, faded(color, 1 - time_));
        }
        stampAll(scene_.pinned, Glyph::Pin, scene_.solved ? theme_.onTone : theme_.accent);
    }

    void paintLabels() {
        for (const auto& [square, value, tone] : scene_.labels) {
            QRectF rect = geometry_.rectOf(square);
            QFont font =
                withPixelSize(painter_.font(),
                              std::max(std::min(12.0, geometry_.cell * .8), geometry_.cell * .36));
            QColor color = tone == Tone::Plain ? theme_.queen : theme_.color(tone);
            if (square.col == scene_.n) {
                scene_.coordinates.columnsFirst ? rect.setHeight(geometry_.margin)
                                                : rect.setWidth(geometry_.margin);
                font = numberFont();
                color = theme_.color(tone);
            } else if (scene_.queens.contains(square)) {
                rect.setSize(rect.size() * .3);
                font = withPixelSize(font, std::min(12.0, rect.width()));
            }
            if (rect.width() >= 8)
                stampText(painter_, rect, signedNumber(value),
                          tone == Tone::Plain ? font : bold(font), color);
        }
    }

    QPainter& painter_;
    const BoardGeometry& geometry_;
    const BoardScene& scene_;
    const Theme& theme_;
    const BoardScene& before_;
    double time_;
    double stroke_;
};

} // namespace

BoardGeometry BoardGeometry::fit(const QRectF& area, int n, double margin, double pixelRatio,
                                 const Coordinates& coordinates) {
    const auto snapped = [=](double length) {
        return std::floor(length * pixelRatio) / pixelRatio;
    };
    // Labels stand at the far end of the search's rows. Else a sliver below holds a solution's
    // frame.
    const double below = coordinates.columnsFirst ? margin : margin / 4;
    const double room =
        snapped(std::min(area.width() - 2 * margin, area.height() - margin - below));
    const double even = std::max(1 / pixelRatio, snapped(room / std::max(n, 1)));
    // Squares that differ by a pixel are better than a large board that wastes its room.
    const double cell = n > 8 && even > 8 ? room / n : even;
    const QPointF origin = area.center() - QPointF(n * cell, n * cell - margin + below) / 2;
    return {n, {snapped(origin.x()), snapped(origin.y())}, cell, margin, coordinates, pixelRatio};
}

QRectF BoardGeometry::rectOf(Square square) const {
    const auto [row, col] = coordinates.oriented(square);
    const auto edge = [this](int index) {
        return std::round(index * cell * pixelRatio) / pixelRatio;
    };
    return {origin + QPointF(edge(col), edge(row)), origin + QPointF(edge(col + 1), edge(row + 1))};
}

std::optional<Square> BoardGeometry::squareAt(const QPointF& point) const {
    const QPointF at = (point - origin) / cell;
    if (at.x() < 0 || at.y() < 0 || at.x() >= n || at.y() >= n)
        return std::nullopt;
    return coordinates.oriented({static_cast<int>(at.y()), static_cast<int>(at.x())});
}

void paintBoard(QPainter& painter, const BoardGeometry& geometry, const BoardScene& scene,
                const Theme& theme, const BoardMotion& motion) {
    BoardPainter(painter, geometry.in(scene.coordinates), scene, theme, motion).paint();
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Queens& queens,
                    const Coordinates& coordinates, const Theme& theme) {
    const int n = queens.size();
    const double ratio = painter.device()->devicePixelRatio();
    const BoardGeometry geometry = BoardGeometry::fit(area, n, 0, ratio, coordinates);
    stamp(painter, geometry.board(), qHashMulti(4, n, theme.darkSquare.rgba()),
          [&](QPainter& sprite, const QSizeF&) {
              sprite.setRenderHint(QPainter::Antialiasing, false);
              paintSquares(sprite, {n, {}, geometry.cell, 0, {}, ratio}, theme);
          });
    for (const Square queen : queens.squares()) {
        if (geometry.cell < 9)
            painter.fillRect(geometry.rectOf(queen), theme.queen);
        else
            stamp(painter, geometry.rectOf(queen), Glyph::Queen, theme.queen);
    }
}

} // namespace nq
