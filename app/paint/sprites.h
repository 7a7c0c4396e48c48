#pragma once

#include <QPainter>

#include <functional>

namespace nq {

/// Draws a small picture that recurs. On a screen or an image it is drawn once and then copied,
/// which is several times faster than antialiasing it again; in SVG and PDF it stays a vector.
/// `key` must tell apart all pictures of one size. `draw` paints from (0, 0) to `size`.
/// On a known `ground` it is opaque, and quicker still.
void stamp(QPainter& painter, const QRectF& rect, size_t key,
           const std::function<void(QPainter&, const QSizeF& size)>& draw,
           const QColor& ground = Qt::transparent);

enum class Glyph : std::uint8_t { Queen, Cross, Ring, Dot, Slash, Hatch, Pin, Breakpoint };

/// A mark that fills a square of the board.
void stamp(QPainter& painter, const QRectF& square, Glyph glyph, const QColor& color);
/// Like stamp(), but at any position and never cached, for marks in motion.
void drawGlyph(QPainter& painter, const QRectF& square, Glyph glyph, const QColor& color);

/// One line of text that recurs, such as a number.
void stampText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment = Qt::AlignCenter);

void fillPolygon(QPainter& painter, const QPolygonF& corners, const QColor& fill);
void strokeLine(QPainter& painter, const QPolygonF& points, const QColor& color, double width);
void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QPen& outline = Qt::NoPen);

} // namespace nq
