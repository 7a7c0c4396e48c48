#pragma once

#include <QStringList>

namespace nq {

/// Always one line, without its end. No spreadsheet takes a cell of it for a formula.
QString csvLine(const QStringList& cells);
/// Lines from csvLine(), as a file that Excel opens rightly.
QByteArray csvFile(const QStringList& lines);
/// The rows of a text whose cells are quoted as in RFC 4180. Throws Failure if a quote is never
/// closed.
QList<QStringList> csvRows(const QString& text, QChar separator);

} // namespace nq
