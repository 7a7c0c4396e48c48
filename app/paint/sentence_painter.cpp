#include "app/paint/sentence_painter.h"

#include "app/paint/text.h"

namespace nq {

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
