#include "app/paint/grid_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"

#include <QPainter>

#include <cmath>

namespace nq {

namespace {

void drawTested(QPainter& painter, const QRectF& cell, const Theme& theme) {
    fillRounded(painter, cell, 3, Qt::transparent, QPen(theme.marked, 3));
}

/// A corner is turned down.
void drawMarked(QPainter& painter, const QRectF& cell, const Theme& theme) {
    const double size = std::max(6.0, cell.width() * .3);
    fillPolygon(painter, QPolygonF({{0, 0}, {-size, 0}, {0, size}}).translated(cell.topRight()),
                theme.muted);
}

QColor pathColor(const Theme& theme) {
    return mixed(theme.card, theme.accent, .3);
}

} // namespace

void paintGrid(QPainter& painter, const QRectF& area, const GridScene& grid, const Theme& theme) {
    const Table& table = grid.table;
    const QFont font = painter.font();
    const double margin = std::round(lineHeight(font) * 1.2);
    const int rows = static_cast<int>(table.rows.size());
    const int columns = static_cast<int>(table.heads.size());
    const double side = std::max(
        2.0, std::floor(std::min({(area.width() - margin - 8) / columns,
                                  (area.height() - 2 * margin - 8) / rows, 3.5 * margin})));
    const QPointF corner(std::round(area.left() + (area.width() + margin - 8 - side * columns) / 2),
                         std::round(area.top() + 2 * margin));
    const auto rectOf = [&](Square cell) {
        return QRectF(corner + QPointF(cell.col, cell.row) * side, QSizeF(side, side));
    };
    const auto eachCell = [&](const auto& visit) {
        for (int row = 0; row < rows; ++row) {
            for (int col = 0; col < columns; ++col)
                visit(Square{row, col}, table.rows[row][col],
                      rectOf({row, col}).adjusted(1, 1, 0, 0));
        }
    };
    stampText(painter, {corner.x(), area.top(), area.right() - corner.x(), margin}, grid.name,
              codeFont(font), theme.muted, Qt::AlignLeft | Qt::AlignVCenter);
    const QFont numbers = withPixelSize(font, std::min(side * .7, lineHeight(font) * .8));
    for (int col = 0; col < columns; ++col)
        stampText(painter, {rectOf({0, col}).left(), corner.y() - margin, side, margin},
                  QString::number(col), numbers, theme.muted);
    for (int row = 0; row < rows; ++row)
        stampText(painter, {corner.x() - margin, rectOf({row, 0}).top(), margin, side},
                  QString::number(row), numbers, theme.muted);

    painter.fillRect(QRectF(corner, QSizeF(columns * side + 1, rows * side + 1)), theme.faint);
    qsizetype longest = 1;
    eachCell([&](Square square, const Table::Cell& cell, const QRectF& rect) {
        longest = std::max(longest, cell.text.size());
        painter.fillRect(rect, grid.walls.contains(square) ? theme.muted
                               : cell.tone == Tone::Marked ? theme.highlight
                               : !grid.isWalked && std::ranges::count(grid.path, square) > 0
                                   ? pathColor(theme)
                                   : theme.card);
        if (grid.marked.contains(square))
            drawMarked(painter, rect, theme);
    });
    if (grid.isWalked && !grid.path.empty()) {
        // A path of one cell is a dot.
        QPolygonF line{rectOf(grid.path.front()).center() + QPointF(.1, 0)};
        for (const Square cell : grid.path)
            line << rectOf(cell).center();
        strokeLine(painter, line, pathColor(theme), side * .6);
    }
    const QFont digits =
        withPixelSize(font, side * std::min(.52, 1.3 / static_cast<double>(longest)));
    eachCell([&](Square square, const Table::Cell& cell, const QRectF& rect) {
        const bool isChanged = cell.tone == Tone::Active;
        if (isChanged)
            fillRounded(painter, rect.adjusted(2, 2, -2, -2), side / 2, theme.accent);
        stampText(painter, rect, cell.text,
                  isChanged || cell.tone == Tone::Good ? bold(digits) : digits,
                  isChanged || grid.walls.contains(square) ? theme.onTone
                  : cell.isBlank                           ? theme.muted
                                                           : theme.text);
    });

    // The boxes of a sudoku.
    for (int box = 0; rows == 9 && columns == 9 && !grid.isWalked && box <= 3; ++box) {
        painter.fillRect(QRectF(corner + QPointF(3 * box * side, 0), QSizeF(2, 9 * side + 2)),
                         theme.muted);
        painter.fillRect(QRectF(corner + QPointF(0, 3 * box * side), QSizeF(9 * side + 2, 2)),
                         theme.muted);
    }
    // Of a cell that is off the grid, only the near edge shows.
    if (grid.tested)
        drawTested(painter,
                   rectOf(*grid.tested) &
                       QRectF(corner, QSizeF(columns, rows) * side).adjusted(-7, -7, 7, 7),
                   theme);
}

Key keyOf(const GridScene& grid, const Theme& theme) {
    Key key;
    const auto add = [&](bool isShown, const QString& meaning, const auto& draw) {
        if (isShown)
            key.push_back({meaning, [=](QPainter& painter, const QRectF& rect) {
                               draw(painter, rect.adjusted(1, 1, -1, -1), theme);
                           }});
    };
    add(grid.tested.has_value(), tr("being tested"), drawTested);
    add(!grid.path.empty(), tr("on the path"),
        [](QPainter& painter, const QRectF& rect, const Theme& colors) {
            painter.fillRect(rect, pathColor(colors));
        });
    add(!grid.marked.empty(), tr("marked"), drawMarked);
    add(!grid.walls.empty(), tr("wall"),
        [](QPainter& painter, const QRectF& rect, const Theme& colors) {
            painter.fillRect(rect, colors.muted);
        });
    return key;
}

QString spokenGrid(const GridScene& grid) {
    QStringList lines;
    for (int row = 0; row < std::ssize(grid.table.rows); ++row) {
        QStringList words;
        for (int col = 0; const Table::Cell& cell : grid.table.rows[row]) {
            const Square square{row, col++};
            words << cell.text;
            for (const auto& [holds, word] :
                 {std::pair(grid.walls.contains(square), tr("wall")),
                  {grid.marked.contains(square), tr("marked")},
                  {std::ranges::count(grid.path, square) > 0, tr("on the path")},
                  {grid.tested == square, tr("being tested")},
                  {cell.tone == Tone::Active, tr("changed")}}) {
                if (holds)
                    words << u'(' + word + u')';
            }
        }
        lines << words.join(u' ');
    }
    return lines.join(u'\n');
}

} // namespace nq
