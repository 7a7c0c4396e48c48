// Reads the files that the tests compare against.
#pragma once

#include <QByteArray>
#include <QHash>
#include <QJsonObject>
#include <QList>
#include <QString>

namespace nq::test {

/// The full path of a file below tests/.
QString dataPath(const QString& relative);
/// Ends the test program if the file cannot be read.
QByteArray readFile(const QString& path);
/// The rows of a table in tests/reference, by column name.
QList<QHash<QString, QString>> referenceTable(const QString& name);
QList<QJsonObject> jsonLines(const QByteArray& text);
/// The steps of a trace in tests/reference.
QList<QJsonObject> referenceSteps(const QString& name);

} // namespace nq::test
