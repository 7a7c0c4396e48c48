// What a program printed or returned, made ready for the reader of boards.
#pragma once

#include "app/programs/reading.h"

#include <QJsonValue>

namespace nq {

QByteArray jsonText(const QJsonValue& value);
/// With its input in a file, a program's answer runs on from its prompt, on the same line.
QByteArray withoutPrompts(QByteArray output, const QStringList& prompts);
QByteArray withoutDigits(QByteArray text);
/// The whole numbers in a short text. A fraction is none.
QList<Count> numbersIn(const QByteArray& text);

/// Reader::check, but past the numbers that stand alone among boards.
CheckedAnswer checkPastStrayNumbers(QByteArray text, const ReadOptions& options, Mode mode,
                                    const ProgressAndStop& progress);

/// Empty if LeetCode could compare it with its own count, or with its own boards.
QString whyNotLeetCodesShape(const QJsonValue& returned, bool isCount, int n);

} // namespace nq
