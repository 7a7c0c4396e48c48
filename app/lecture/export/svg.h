#pragma once

#include <QPainter>

#include <functional>

namespace nq {

/// Paints a picture, and hands over each shape as one SVG element, in UTF-8. Qt's own generator
/// takes eight times as long as painting, most of it on state that no shape uses. Colours are
/// plain, nothing is clipped, and the fonts are ones that any browser has.
void paintAsSvg(const QSize& size, const std::function<void(QPainter&)>& paint,
                const std::function<void(const QByteArray&)>& take);

/// Like paintAsSvg(), but returns a whole SVG file.
QByteArray svgOf(const QSize& size, const std::function<void(QPainter&)>& paint);

} // namespace nq
