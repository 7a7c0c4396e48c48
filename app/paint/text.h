// Fonts, and small ways of writing with them.
#pragma once

#include "app/paint/theme.h"

#include <QColor>
#include <QFont>
#include <QPainter>
#include <Qt>

namespace nq {

QFont scaled(QFont font, double factor);
QFont bold(QFont font);
QFont withPixelSize(QFont font, double pixels);
/// Without kerning or ligatures, where the script allows: for much text that is new in each frame.
QFont unshaped(QFont font);
/// A fixed-width font that looks as large as `base`.
QFont codeFont(const QFont& base);
/// The font, made smaller if need be, so that the text is no wider than `width`.
QFont fitted(const QFont& font, const QString& text, double width);

double lineHeight(const QFont& font);

/// One line, in the middle of the rectangle's height. Much quicker than drawing into a rectangle.
void writeLine(QPainter& painter, const QRectF& rect, Qt::Alignment alignment, const QString& text);
/// The height of a text that wraps at that width, even inside a word that is longer.
double wrappedHeight(const QString& text, const QFont& font, double width);
/// Writes a wrapped text in the painter's font, from the top of the area. It is not clipped.
void writeWrapped(QPainter& painter, const QRectF& area, const QString& text);
/// With an ellipsis if it is too wide.
QString elided(const QFont& font, const QString& text, double width);
/// Text placed by one of its edges or corners, as the alignment says.
void writeAt(QPainter& painter, const QPointF& anchor, Qt::Alignment alignment, const QString& text,
             const QColor& color);

/// A sentence over its reason, sized to the area and not to the words.
void paintSentence(QPainter& painter, const QRectF& area, const Sentence& sentence,
                   const Theme& theme, Qt::Alignment alignment = Qt::AlignHCenter);

} // namespace nq
