#include "app/paint/text.h"

#include <QFontDatabase>
#include <QFontMetricsF>

namespace nq {

QFont scaled(QFont font, double factor) {
    if (font.pixelSize() > 0)
        return withPixelSize(font, font.pixelSize() * factor);
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

QFont bold(QFont font) {
    font.setBold(true);
    return font;
}

QFont withPixelSize(QFont font, double pixels) {
    font.setPixelSize(std::max(1, static_cast<int>(pixels)));
    return font;
}

QFont unshaped(QFont font) {
    font.setStyleStrategy(QFont::PreferNoShaping);
    font.setKerning(false);
    return font;
}

QFont codeFont(const QFont& base) {
    static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    QFont font = base;
    font.setFamilies({family, "DejaVu Sans Mono", "Menlo", "Consolas"});
    font.setStyleHint(QFont::Monospace);
    return font;
}

QFont fitted(const QFont& font, const QString& text, double width) {
    QFont smaller = font;
    // Hinting makes widths jump, so the first guess may not be enough.
    for (int attempt = 0; attempt < 8 && width > 0; ++attempt) {
        const double needed = QFontMetricsF(smaller).horizontalAdvance(text);
        if (needed <= width)
            break;
        smaller = scaled(smaller, std::min(0.97, width / needed));
    }
    return smaller;
}

double lineHeight(const QFont& font) {
    return QFontMetricsF(font).height();
}

void writeAt(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
             const QColor& color) {
    painter.setPen(color);
    painter.drawText(QRectF(anchor, QSizeF(0, 0)), alignment.toInt() | Qt::TextDontClip, text);
}

} // namespace nq
