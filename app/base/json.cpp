#include "app/base/json.h"

#include "app/base/failure.h"
#include "app/base/numbers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace nq {
namespace {

/// Replaces each match of a pattern that stands outside the strings.
template <class Change>
QByteArray outsideStrings(const QByteArray& json, const QRegularExpression& pattern,
                          Change change) {
    const QString text = QString::fromLatin1(json);
    QByteArray changed;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        changed += json.sliced(done, match.capturedStart() - done) + change(match).toLatin1();
        done = match.capturedEnd();
    }
    return changed + json.sliced(done);
}

QRegularExpression skippingStrings(const QString& pattern) {
    return QRegularExpression(pattern + R"(|"(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL))");
}

} // namespace

JsonField JsonField::rootOf(const QByteArray& utf8, QLatin1String format, int version,
                            const QString& what) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Failure(tr("It is damaged, or not %1: %2 in line %3.")
                          .arg(what, error.errorString())
                          .arg(utf8.left(error.offset).count('\n') + 1));
    }
    if (document["format"] != format)
        throw Failure(tr("It is not %1: its “format” is not “%2”.").arg(what, format));
    JsonField root(document.object(), {});
    if (const Count found = root["version"].number(1, INT32_MAX); found > version) {
        throw Failure(
            tr("A newer release saved it, in format version %1. This one reads up to version %2.")
                .arg(found)
                .arg(version));
    }
    return root;
}

JsonField JsonField::operator[](const char* key) const {
    require(value_.isObject() || !exists(), tr("an object"));
    return {value_[QLatin1String(key)], path_.isEmpty() ? key : path_ + u'.' + key};
}

std::vector<JsonField> JsonField::items() const {
    require(value_.isArray() || !exists(), tr("a list"));
    if (value_.toArray().size() > mostItems)
        throw Failure(
            tr("Its list “%1” is over the limit of %2 items.").arg(path_, grouped(mostItems)));
    std::vector<JsonField> fields;
    for (const auto& item : value_.toArray())
        fields.emplace_back(item, QStringLiteral("%1[%2]").arg(path_).arg(fields.size()));
    return fields;
}

QString JsonField::text() const {
    require(value_.isString() || !exists(), tr("a string"));
    return value_.toString();
}

bool JsonField::flag() const {
    require(value_.isBool() || !exists(), tr("true or false"));
    return value_.toBool();
}

Count JsonField::number(Count least, Count most) const {
    const Count found = value_.toInteger(least - 1);
    require(found >= least && found <= most,
            tr("a whole number from %1 to %2").arg(grouped(least), grouped(most)));
    return found;
}

SquareSet JsonField::squares(int n) const {
    SquareSet squares;
    for (const JsonField& item : items()) {
        const std::vector<JsonField> pair = item.items();
        item.require(pair.size() == 2, tr("a row and a column"));
        squares.add({pair[0].smallNumber(0, n - 1), pair[1].smallNumber(0, n - 1)});
    }
    return squares;
}

void JsonField::require(bool holds, const QString& expected) const {
    if (!holds)
        throw Failure(tr("Its “%1” should be %2.").arg(path_, expected));
}

QJsonArray jsonOf(const SquareSet& squares) {
    QJsonArray array;
    for (const Square square : squares.squares())
        array.append(QJsonArray{square.row, square.col});
    return array;
}

QByteArray withExactNumbers(const QByteArray& json) {
    static const QRegularExpression unusual =
        skippingStrings(R"((?<![\w.+-])(-?)(?:(\d{19,}+)|(Infinity|inf|1e999)|NaN|nan)(?![\w.]))");
    return outsideStrings(json, unusual, [](const QRegularExpressionMatch& match) {
        bool fits = false;
        match.captured().toLongLong(&fits);
        const QString number = match.capturedLength(2) > 0   ? match.captured()
                               : match.capturedLength(3) > 0 ? match.captured(1) + "1e999"
                                                             : "NaN";
        return fits ? number : R"({"number":")" + number + R"("})";
    });
}

QJsonValue jsonValue(const QByteArray& json) {
    return QJsonDocument::fromJson(withExactNumbers('[' + json + ']'))[0];
}

QByteArray jsonText(const QJsonValue& value) {
    static const QRegularExpression held = skippingStrings(R"re(\{"number":"(-?[\de]+|NaN)"\})re");
    const QByteArray text =
        QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
    return !text.contains('{')
               ? text
               : outsideStrings(text, held, [](const QRegularExpressionMatch& match) {
                     return match.captured(1);
                 });
}

QString spacedText(const QJsonValue& value, qsizetype most) {
    static const QRegularExpression sign = skippingStrings(",|1e999");
    const QString text = QString::fromUtf8(
        outsideStrings(jsonText(value), sign, [](const QRegularExpressionMatch& match) {
            return QString(match.capturedView() == u"," ? ", " : "Infinity");
        }));
    return text.size() > most ? text.left(most) + u'…' : text;
}

} // namespace nq
