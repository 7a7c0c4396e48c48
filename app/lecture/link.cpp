#include "app/lecture/link.h"

#include "app/base/compression.h"
#include "app/base/failure.h"
#include "app/base/json.h"
#include "app/base/numbers.h"
#include "app/lecture/place.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrlQuery>

namespace nq {

namespace {

constexpr auto forAddresses = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

QString packed(const QByteArray& bytes) {
    return deflated(bytes, 9).toBase64(forAddresses);
}

QByteArray jsonOf(const std::vector<Slide>& slides) {
    SavedRun run;
    run.slides = slides;
    return QJsonDocument::fromJson(run.toJson()).toJson(QJsonDocument::Compact);
}

/// Items are joined by "_", and the row and column of a square by ".".
QString textOf(const QJsonValue& value, QChar separator = u'_') {
    if (value.isArray()) {
        QStringList items;
        for (const auto& item : value.toArray())
            items << textOf(item, u'.');
        return items.join(separator);
    }
    return value.isString()
               ? value.toString()
               : QString::number(value.isBool() ? qint64{value.toBool()} : value.toInteger());
}

/// What is not of its kind stays text, which the reader of that kind then refuses.
QJsonValue valueOf(const QString& text, ValueKind kind, QChar separator = u'_') {
    if (kind == ValueKind::List || kind == ValueKind::Squares) {
        QJsonArray items;
        for (const QString& item : text.split(separator, Qt::SkipEmptyParts))
            items.append(valueOf(
                item, kind == ValueKind::Squares ? ValueKind::List : ValueKind::Number, u'.'));
        return items;
    }
    const std::optional<Count> number =
        kind == ValueKind::Name ? std::nullopt : wholeNumberIn(text);
    if (kind == ValueKind::Flag && number && (*number == 0 || *number == 1))
        return *number == 1;
    return number ? QJsonValue(qint64{*number}) : QJsonValue(text);
}

class LinkReader {
public:
    explicit LinkReader(const QString& fragment) : keys_(fragment) {}

    bool has(const char* key) const { return keys_.hasQueryItem(key); }
    JsonField field(const char* key, ValueKind kind) const {
        return {has(key) ? valueOf(text(key), kind) : QJsonValue(QJsonValue::Undefined), key};
    }

    QByteArray unpacked(const char* key, qint64 limit) const {
        const QByteArray bytes =
            inflated(QByteArray::fromBase64(text(key).toLatin1(), forAddresses));
        if (bytes.isEmpty())
            throw Failure(tr("Its “%1” is damaged. The link may have been cut short.").arg(key));
        if (bytes.size() > limit)
            throw Failure(tr("Its “%1” is over the limit of %2 bytes.").arg(key, grouped(limit)));
        return bytes;
    }

    QString text(const char* key) const { return keys_.queryItemValue(key, QUrl::FullyDecoded); }

private:
    QUrlQuery keys_;
};

const char* keyOfText(PageKind page) {
    return page == PageKind::Output ? "output" : "program";
}

Place linkedPlace(const LinkReader& reader, const CodeOptions& codeOptions) {
    Place place = Place::usual(reader.field("page", ValueKind::Name).choice<PageKind>());
    place.codeOptions = {codeOptions.language, codeOptions.style};
    place = readPlace(place,
                      [&](PlaceKey key, ValueKind kind) { return reader.field(key.inLink, kind); });
    if (reader.has(keyOfText(place.page)))
        place.text = QString::fromUtf8(reader.unpacked(keyOfText(place.page), Source::largestFile));
    if (reader.has("task"))
        place.task = Task::fromStored({{"task", reader.text("task")}});
    if (reader.has("own-task"))
        place.task = Task::fromStored(
            {{"task", jsonValue(reader.unpacked("own-task", Task::largestFile)).toObject()}});
    if (reader.has("program") && place.codeOptions.language == Language::Pseudocode)
        throw Failure(tr("Its program is said to be pseudocode, which cannot be run."));
    return place;
}

QStringList partsOfLink(const Place& place) {
    QStringList parts;
    if (place.page != PageKind::Watch)
        parts << QStringLiteral("page=") + nameOf(place.page);
    // A link that names no language or style gets those of whoever opens it.
    const QStringList always = place.page == PageKind::Watch  ? QStringList{"n", "lang", "style"}
                               : place.page == PageKind::Code ? QStringList{"lang"}
                                                              : QStringList();
    writePlace(place, Place::usual(place.page),
               [&](PlaceKey key, const QJsonValue& value, bool differs) {
                   if (differs || always.contains(key.inLink))
                       parts << key.inLink + (u'=' + textOf(value));
               });
    if (!place.task.name.isEmpty())
        parts << "task=" + place.task.name;
    if (const QJsonValue own = place.task.toStored().value("task"); own.isObject())
        parts << "own-task=" + packed(jsonText(own));
    if (!place.text.isEmpty())
        parts << keyOfText(place.page) + (u'=' + packed(place.text.toUtf8()));
    return parts;
}

} // namespace

SavedRun Link::parse(const QString& address, const CodeOptions& usual) {
    if (address.size() > longest)
        throw Failure(tr("It is over the limit of %1 characters.").arg(grouped(longest)));
    const LinkReader reader(address.trimmed().section(u'#', 1));
    const bool hasPlace = reader.has("n") || reader.has("page");
    if (!hasPlace && !reader.has("lecture"))
        throw Failure(
            tr("It does not say what to show. A link ends in something like #n=8&step=20."));
    SavedRun run;
    run.place = linkedPlace(reader, usual);
    if (reader.has("lecture"))
        run.slides = SavedRun::fromJson(reader.unpacked("lecture", largestLecture)).slides;
    if (const JsonField slide = reader.field("slide", ValueKind::Number); slide.exists())
        run.slide = static_cast<int>(slide.number(1, std::ssize(run.slides))) - 1;
    run.startsAtSlide = !hasPlace && !run.slides.empty();
    if (run.startsAtSlide)
        run.slide = std::max(run.slide, 0);
    return run;
}

bool Link::fits(const SavedRun& run, const QString& site) {
    return run.place.text.toUtf8().size() <= Source::largestFile &&
           jsonOf(run.slides).size() <= largestLecture &&
           site.size() + fragmentOf(run).size() <= longest;
}

QString Link::fragmentOf(const SavedRun& run) {
    QStringList parts = run.startsAtSlide ? QStringList() : partsOfLink(run.place);
    if (run.slide > (run.startsAtSlide ? 0 : none))
        parts << "slide=" + QString::number(run.slide + 1);
    if (!run.slides.empty())
        parts << "lecture=" + packed(jsonOf(run.slides));
    return u'#' + parts.join(u'&');
}

} // namespace nq
