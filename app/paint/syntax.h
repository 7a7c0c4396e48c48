#pragma once

#include "app/paint/theme.h"

#include <QTextLayout>

namespace nq {

/// Colours for one line of code. The languages are alike enough to share the rules; the
/// three sets' names take the colours that they have on the board.
QList<QTextLayout::FormatRange> syntaxColors(const QString& line, bool isPython,
                                             const Theme& theme);

} // namespace nq
