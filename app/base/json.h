#pragma once

#include "app/base/tr.h"
#include "solver/board.h"
#include "solver/names.h"

#include <QJsonValue>

namespace nq {

/// A value of a stored file that knows where it stands, so that each complaint can name the place.
/// Whatever does not fit is thrown as a Failure.
class JsonField {
public:
    /// The limit for one list. Three bytes of a file can be a slide, which takes a kilobyte of
    /// memory.
    static constexpr qsizetype mostItems = 20'000;

    /// The root of a file whose "format" is `format`, and whose "version" is at most `version`.
    /// `what` is such a file, as in "a saved run".
    static JsonField rootOf(const QByteArray& utf8, QLatin1String format, int version,
                            const QString& what);
    JsonField(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}

    const QJsonValue& value() const { return value_; }
    const QString& path() const { return path_; }
    bool exists() const { return !value_.isUndefined(); }
    JsonField operator[](const char* key) const;
    /// A missing list or text reads as an empty one, and a missing flag as false.
    std::vector<JsonField> items() const;
    QString text() const;
    bool flag() const;
    Count number(Count least, Count most) const;
    int smallNumber(int least, int most) const { return static_cast<int>(number(least, most)); }
    SquareSet squares(int n) const;

    template <class Enum>
    Enum choice(Enum ifMissing = {}) const {
        const std::optional<Enum> found = exists() ? named<Enum>(text().toStdString()) : ifMissing;
        const auto& names = Names<Enum>::list;
        require(found.has_value(),
                tr("one of %1").arg(QStringList(names.begin(), names.end()).join(", ")));
        return found.value_or(ifMissing);
    }

    void require(bool holds, const QString& expected) const;

private:
    QJsonValue value_;
    QString path_;
};

/// As JsonField::squares() reads them.
QJsonArray jsonOf(const SquareSet& squares);

// In the JSON of tasks, whole numbers are exact at any size, and infinity is a value. Qt has room
// for neither, so such a number is held as {"number": "its text"}.

/// Rewrites JSON so that Qt's parser reads it without loss.
QByteArray withExactNumbers(const QByteArray& json);
/// Undefined if it is not JSON.
QJsonValue jsonValue(const QByteArray& json);
/// On one line. Infinity is written as 1e999, which other parsers read as that.
QByteArray jsonText(const QJsonValue& value);
/// For people: with a space after each comma, and cut short if it is longer than `most`.
QString spacedText(const QJsonValue& value, qsizetype most = INT_MAX);

} // namespace nq
