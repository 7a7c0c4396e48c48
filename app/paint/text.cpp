#include "app/paint/text.h"

#include <QFontDatabase>
#include <QFontMetricsF>
#include <QTextLayout>

namespace nq {
namespace {

/// Measuring a text costs as much as drawing it, and most need none.
bool clearlyFits(const QFont& font, const QString& text, double width) {
    return static_cast<double>(text.size()) * QFontMetricsF(font).horizontalAdvance(u'0') *
               (text.size() < 20 ? 1.6 : 1) <=
           width;
}

} // namespace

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
    if (clearlyFits(font, text, width))
        return font;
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

namespace {

double wrap(QTextLayout& layout, double width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.setText(layout.text().replace(u'\n', QChar::LineSeparator));
    double height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        line.setPosition({0, height});
        height += line.height();
    }
    layout.endLayout();
    return height;
}

} // namespace

double wrappedHeight(const QString& text, const QFont& font, double width) {
    QTextLayout layout(text, font);
    return text.isEmpty() ? 0 : wrap(layout, width);
}

void writeWrapped(QPainter& painter, const QRectF& area, const QString& text) {
    QTextLayout layout(text, painter.font());
    wrap(layout, area.width());
    layout.draw(&painter, area.topLeft());
}

QString elided(const QFont& font, const QString& text, double width) {
    return clearlyFits(font, text, width)
               ? text
               : QFontMetricsF(font).elidedText(text, Qt::ElideRight, width);
}

void writeLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment,
               const QString& text) {
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double spare =
        alignment.testFlag(Qt::AlignLeft) ? 0 : rect.width() - metrics.horizontalAdvance(text);
    painter.drawText(
        QPointF(std::round(rect.left() + spare / (alignment.testFlag(Qt::AlignRight) ? 1 : 2)),
                std::round(rect.center().y() + (metrics.ascent() - metrics.descent()) / 2)),
        text);
}

void writeAt(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
             const QColor& color) {
    painter.setPen(color);
    painter.drawText(QRectF(anchor, QSizeF(0, 0)), alignment.toInt() | Qt::TextDontClip, text);
}

void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme, Qt::Alignment alignment) {
    // About fifty bold characters fit; the rare longer sentence shrinks a little.
    const double size = std::min(area.height() * .38, std::max(15.0, area.width() / 34));
    const QFont base = unshaped(painter.font());
    const QFont onOneLine = fitted(withPixelSize(base, size * .78), sentence.reason, area.width());
    const QFont onTwoLines =
        fitted(withPixelSize(base, area.height() * .26), sentence.reason, area.width() * 1.8);
    const bool wraps = onTwoLines.pixelSize() > onOneLine.pixelSize();
    const QRectF upper(area.topLeft(), QSizeF(area.width(), area.height() * (wraps ? .4 : .54)));
    const QRectF lower(upper.bottomLeft(), area.bottomRight());
    const bool verdict = sentence.tone == Tone::Good || sentence.tone == Tone::Bad;

    painter.save();
    painter.setFont(fitted(bold(withPixelSize(base, size)), sentence.text, area.width()));
    painter.setPen(verdict ? theme.color(sentence.tone) : theme.text);
    writeLine(painter, upper, alignment, sentence.text);
    painter.setFont(wraps ? onTwoLines : onOneLine);
    painter.setPen(theme.color(sentence.tone));
    if (wraps)
        painter.drawText(lower, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextWordWrap,
                         sentence.reason);
    else
        writeLine(painter, lower, alignment, sentence.reason);
    painter.restore();
}

} // namespace nq
