#include "app/base/csv.h"

#include "app/base/failure.h"
#include "app/base/wording.h"

#include <QRegularExpression>

namespace nq {

QString csvLine(const QStringList& cells) {
    // Where the decimal sign is a comma, a spreadsheet starts a new cell after each semicolon.
    static const QRegularExpression formula(R"((^|;)(?=[\s"]*[-=+@＝＋－＠]))",
                                            QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression needsQuotes(R"([",;]|^ | $)");
    QStringList written;
    for (const QString& text : cells) {
        QString cell = withVisibleControls(text).replace(formula, R"(\1')");
        written << (cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', R"("")") + u'"' : cell);
    }
    return written.join(u',');
}

QByteArray csvFile(const QStringList& lines) {
    // Without a byte-order mark, Excel does not take a file for UTF-8.
    return (QChar(QChar::ByteOrderMark) + lines.join("\r\n") + "\r\n").toUtf8();
}

QList<QStringList> csvRows(const QString& text, QChar separator) {
    QList<QStringList> rows{{QString()}};
    bool isQuoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        QString& cell = rows.last().last();
        if (isQuoted && QStringView(text).mid(at).startsWith(u"\"\""))
            cell += text[at++];
        else if (text[at] == u'"' && (isQuoted || cell.trimmed().isEmpty()))
            isQuoted = !isQuoted;
        else if (text[at] == separator && !isQuoted)
            rows.last() << QString();
        else if (text[at] == u'\n' && !isQuoted)
            rows << QStringList{QString()};
        else
            cell += text[at];
    }
    if (isQuoted)
        throw Failure(tr("Row %1 opens a quotation mark that is never closed.").arg(rows.size()));
    return rows;
}

} // namespace nq
