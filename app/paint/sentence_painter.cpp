#include "app/paint/sentence_painter.h"

#include "app/paint/text.h"

namespace nq {

void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme, Qt::Alignment alignment) {
    // About fifty bold characters fit; the rare longer sentence shrinks a little.
    const double size = std::min(area.height() * .38, area.width() / 34);
    const QRectF upper(area.topLeft(), QSizeF(area.width(), area.height() * .54));
    const QRectF lower(upper.bottomLeft(), area.bottomRight());
    const bool verdict = sentence.tone == Tone::Good || sentence.tone == Tone::Bad;

    painter.save();
    const QFont base = unshaped(painter.font());
    painter.setFont(fitted(bold(withPixelSize(base, size)), sentence.text, area.width()));
    painter.setPen(verdict ? theme.color(sentence.tone) : theme.text);
    writeLine(painter, upper, alignment, sentence.text);
    painter.setFont(fitted(withPixelSize(base, size * .78), sentence.reason, area.width()));
    painter.setPen(theme.color(sentence.tone));
    writeLine(painter, lower, alignment, sentence.reason);
    painter.restore();
}

} // namespace nq
