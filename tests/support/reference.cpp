#include "tests/support/reference.h"

#include <QFile>
#include <QJsonDocument>

namespace nq::test {

QString dataPath(const QString& relative) {
    return QStringLiteral(NQ_TESTS_DIR "/") + relative;
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return file.readAll();
}

QList<QHash<QString, QString>> referenceTable(const QString& name) {
    QStringList lines =
        QString::fromUtf8(readFile(dataPath("reference/" + name))).split('\n', Qt::SkipEmptyParts);
    const QStringList columns = lines.takeFirst().split('\t');
    QList<QHash<QString, QString>> rows;
    for (const QString& line : lines) {
        const QStringList cells = line.split('\t');
        auto& row = rows.emplace_back();
        for (qsizetype i = 0; i < cells.size(); ++i)
            row[columns[i]] = cells[i];
    }
    return rows;
}

QList<QJsonObject> jsonLines(const QByteArray& text) {
    QList<QJsonObject> objects;
    for (const QByteArray& line : text.split('\n')) {
        if (!line.isEmpty())
            objects.append(QJsonDocument::fromJson(line).object());
    }
    return objects;
}

QList<QJsonObject> referenceSteps(const QString& name) {
    return jsonLines(readFile(dataPath("reference/" + name)));
}

} // namespace nq::test
