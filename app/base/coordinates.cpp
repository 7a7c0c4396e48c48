#include "app/base/coordinates.h"

#include "app/base/wording.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace nq {

QString Coordinates::told(const QString& text) const {
    if (!columnsFirst)
        return text;
    //: Each word trades places with its neighbour.
    static const QStringList pairs = tr("row,column,Row,Column,rows,columns").split(u',');
    static const QRegularExpression word("\\b(?:" + pairs.join(u'|') + ")\\b");
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : word.globalMatch(text)) {
        result += text.sliced(copied, match.capturedStart() - copied) +
                  pairs[pairs.indexOf(match.captured()) ^ 1];
        copied = match.capturedEnd();
    }
    return result + text.sliced(copied);
}

Sentence Coordinates::told(const Sentence& sentence) const {
    return {told(sentence.text), told(sentence.reason), sentence.tone};
}

QString Coordinates::name(Square square) const {
    return told(Wording::name(counted(square)));
}

} // namespace nq
