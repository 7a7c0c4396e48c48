// Numbers as people read them.
#pragma once

#include "app/base/tr.h"
#include "solver/board.h"

#include <QString>

namespace nq {

/// With the locale's digit grouping.
QString grouped(Count number);
/// A whole number as it is typed or pasted: bare, as grouped() shows it, or in threes that commas,
/// underscores or spaces part.
std::optional<Count> wholeNumberIn(const QString& text);
/// With a true minus sign.
QString signedNumber(Count number);
/// To about two figures: "4.5", "1,200", "19 billion", "3.1 × 10¹⁷".
QString roughly(double number);
/// A whole number in full while a double holds it exactly, and else "about" so much.
QString amount(double number);
/// In the largest unit that fits: "40 seconds", "3 days", "12 million years".
QString roughDuration(double seconds);
QString superscript(int number);

/// For the last argument of tr(), which is an int: a small number with the same plural form.
int pluralOf(Count number);

} // namespace nq
