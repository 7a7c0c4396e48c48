#include "app/paint/sprites.h"

#include <QCache>
#include <QPaintEngine>
#include <QPainterPath>

#include <cmath>
#include <mutex>

namespace nq {
namespace {

/// Shared, since exports paint beside the window.
class SpriteCache {
public:
    QImage find(size_t key) {
        const std::scoped_lock lock(mutex_);
        const QImage* sprite = sprites_.object(key);
        return sprite != nullptr ? *sprite : QImage();
    }

    void keep(size_t key, const QImage& sprite) {
        // A copy, since an image that has been painted on keeps its paint engine, which is
        // uncounted.
        auto* copy = new QImage(sprite.copy());
        const std::scoped_lock lock(mutex_);
        sprites_.insert(key, copy, sprite.sizeInBytes() + 256);
    }

private:
    static constexpr qsizetype mostBytes = 6 << 20;

    std::mutex mutex_;
    QCache<size_t, QImage> sprites_{mostBytes};
};

QPainterPath queenShape() {
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    const QPolygonF crown({{.285, .70},
                           {.165, .355},
                           {.345, .54},
                           {.325, .255},
                           {.448, .515},
                           {.5, .215},
                           {.552, .515},
                           {.675, .255},
                           {.655, .54},
                           {.835, .355},
                           {.715, .70}});
    shape.addPolygon(crown);
    shape.closeSubpath();
    for (qsizetype tip = 1; tip < crown.size(); tip += 2)
        shape.addEllipse(crown[tip], .043, .043);
    shape.addRoundedRect(QRectF(.26, .735, .48, .085), .035, .035);
    return shape;
}

void drawInUnitSquare(QPainter& painter, Glyph glyph, const QColor& color, double side) {
    const QPointF centre(.5, .5);
    const QPen stroke(color, std::max(.025, 1.2 / side), Qt::SolidLine, Qt::RoundCap);
    const double reach = std::clamp(2.5 / side, .09, .2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    switch (glyph) {
    case Glyph::Queen: painter.drawPath(queenShape()); break;
    case Glyph::Dot: painter.drawEllipse(centre, std::min(reach, .16), std::min(reach, .16)); break;
    case Glyph::Pin: painter.drawEllipse(QPointF(.87, .13), reach * .7, reach * .7); break;
    case Glyph::Breakpoint: painter.drawEllipse(QPointF(.17, .17), .1, .1); break;
    case Glyph::Slash:
        painter.setPen(stroke);
        painter.drawLine(QLineF(.3, .7, .7, .3));
        break;
    case Glyph::Ring:
        painter.setPen(stroke);
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(centre, reach, reach);
        break;
    case Glyph::Cross:
        painter.setPen(stroke);
        painter.drawLine(centre - QPointF(reach, reach), centre + QPointF(reach, reach));
        painter.drawLine(centre - QPointF(reach, -reach), centre + QPointF(reach, -reach));
        break;
    case Glyph::Hatch:
        painter.setOpacity(.55);
        painter.drawRect(QRectF(0, 0, 1, 1));
        painter.setOpacity(1);
        painter.setPen(stroke);
        for (const double at : {.35, .65, .95}) {
            painter.drawLine(QLineF(.05, at, at, .05));
            painter.drawLine(QLineF(.95, 1 - at, 1 - at, .95));
        }
        break;
    }
}

} // namespace

void stamp(QPainter& painter, const QRectF& rect, size_t key,
           const std::function<void(QPainter&, const QSizeF&)>& draw, const QColor& ground) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster || painter.transform().isScaling()) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(rect.topLeft());
        draw(painter, rect.size());
        painter.restore();
        return;
    }
    static SpriteCache cache;
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (rect.size() * ratio).toSize();
    if (pixels.isEmpty())
        return;
    key = qHashMulti(key, pixels.width(), pixels.height(), ratio);
    QImage sprite = cache.find(key);
    if (sprite.isNull()) {
        sprite = QImage(pixels, ground.alpha() == 255 ? QImage::Format_RGB32
                                                      : QImage::Format_ARGB32_Premultiplied);
        sprite.setDevicePixelRatio(ratio);
        sprite.setDotsPerMeterX(qRound(painter.device()->logicalDpiX() / .0254));
        sprite.setDotsPerMeterY(qRound(painter.device()->logicalDpiY() / .0254));
        sprite.fill(ground);
        QPainter spritePainter(&sprite);
        spritePainter.setRenderHint(QPainter::Antialiasing);
        draw(spritePainter, rect.size());
        spritePainter.end();
        cache.keep(key, sprite);
    }
    painter.drawImage(QPointF((rect.topLeft() * ratio).toPoint()) / ratio, sprite);
}

void stamp(QPainter& painter, const QRectF& square, Glyph glyph, const QColor& color) {
    // Small marks are stamped as small sprites, since copying costs by the pixel.
    const bool small = glyph == Glyph::Dot || glyph == Glyph::Cross || glyph == Glyph::Ring;
    const double side = square.width();
    const double inset = small ? std::floor(side * .24) : 0;
    stamp(painter, square.adjusted(inset, inset, -inset, -inset),
          qHashMulti(1, static_cast<int>(glyph), color.rgba(), side),
          [&](QPainter& sprite, const QSizeF&) {
              drawGlyph(sprite, QRectF(-inset, -inset, side, side), glyph, color);
          });
}

void drawGlyph(QPainter& painter, const QRectF& square, Glyph glyph, const QColor& color) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(square.topLeft());
    painter.scale(square.width(), square.height());
    drawInUnitSquare(painter, glyph, color, square.width());
    painter.restore();
}

void stampText(QPainter& painter, const QRectF& rect, const QString& text, const QFont& font,
               const QColor& color, Qt::Alignment alignment) {
    stamp(painter, rect, qHashMulti(2, text, font, color.rgba(), alignment.toInt()),
          [&](QPainter& sprite, const QSizeF& size) {
              sprite.setFont(font);
              sprite.setPen(color);
              sprite.drawText(QRectF({}, size), alignment.toInt() | Qt::TextDontClip, text);
          });
}

void fillPolygon(QPainter& painter, const QPolygonF& corners, const QColor& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(corners);
    painter.restore();
}

void strokeLine(QPainter& painter, const QPolygonF& points, const QColor& color, double width) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.restore();
}

void fillRounded(QPainter& painter, const QRectF& rect, double radius, const QColor& fill,
                 const QPen& outline) {
    const double inset = outline.style() == Qt::NoPen ? 0 : outline.widthF() / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outline);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace nq
