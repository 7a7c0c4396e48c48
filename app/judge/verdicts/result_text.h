// What a program printed or returned, made ready for the reader of boards.
#pragma once

#include "app/base/json.h"
#include "solver/board.h"

#include <QStringList>

namespace nq {

/// With its input in a file, a program's answer runs on from its prompt, on the same line.
QByteArray withoutPrompts(QByteArray output, const QStringList& prompts);
QByteArray withoutDigits(QByteArray text);
bool drawsQueen(const QByteArray& text);
/// Its last line says that there is no solution.
bool endsByDenying(const QByteArray& text);
/// The whole numbers in a short text. A fraction is none.
QList<Count> numbersIn(const QByteArray& text);

/// Empty if LeetCode could compare it with its own count, or with its own boards.
QString whyNotLeetCodesShape(const QJsonValue& returned, bool isCount, int n);

} // namespace nq
