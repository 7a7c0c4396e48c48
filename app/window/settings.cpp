#include "app/window/settings.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/place.h"
#include "solver/names.h"

#include <QCoreApplication>
#include <QDir>
#include <QEvent>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QVariantMap>

#include <utility>

namespace nq {
namespace {

/// Where earlier releases kept the settings. It is only read: QSettings takes a write that was cut
/// short for a whole one.
QString iniPath() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "nqueens", "nqueens").fileName();
}

QVariantMap storedValues() {
    QVariantMap values;
    if (QFileInfo(Settings::path()).isFile()) {
        failureOf([&] {
            const QByteArray json = Files::readText(Settings::path(), 1 << 20).utf8;
            values = QJsonDocument::fromJson(json).object().toVariantMap();
        });
        return values;
    }
    const QSettings ini(iniPath(), QSettings::IniFormat);
    for (const QString& key : ini.allKeys())
        values[key] = ini.value(key);
    values["geometry"] = ini.value("geometry").toByteArray().toBase64();
    // Greedy was once the only variant.
    if (ini.value("strategy").toString() == nameOf(Strategy::MinConflicts))
        values["variant"] = ini.value("variant", nameOf(Variant::Greedy));
    return values;
}

template <class Enum>
void readChoice(const QVariant& stored, Enum& value) {
    value = named<Enum>(stored.toString().toStdString()).value_or(value);
}

template <class Number>
void readNumber(const QVariant& stored, Number& value, double least, double most) {
    bool isNumber = false;
    if (const double number = stored.toDouble(&isNumber);
        isNumber && number >= least && number <= most)
        value = static_cast<Number>(number);
}

/// What differs between `was` and `now` takes its value from `wanted`. A page's place is changed
/// part by part.
QJsonObject withChanges(QJsonObject stored, const QJsonObject& was, const QJsonObject& now,
                        const QJsonObject& wanted) {
    for (const QString& key : was.keys() + now.keys()) {
        if (named<PageKind>(key.toStdString()) && stored.contains(key) && was.contains(key))
            stored[key] = withChanges(stored[key].toObject(), was[key].toObject(),
                                      now[key].toObject(), wanted[key].toObject());
        else if (now[key] != was[key])
            stored.insert(key, wanted[key]);
    }
    return stored;
}

/// Earlier releases kept only some of the Watch page's place, each part under a key of its own.
Place earlierPlace(const QVariantMap& stored) {
    Place place = Place::usual(PageKind::Watch);
    readNumber(stored.value("n"), place.problem.n, 1, maxN);
    readChoice(stored.value("mode"), place.problem.mode);
    readChoice(stored.value("strategy"), place.problem.strategy);
    readNumber(stored.value("seed"), place.problem.seed, 0, largestSeed);
    readChoice(stored.value("variant"), place.problem.variant);
    readChoice(stored.value("language"), place.codeOptions.language);
    readChoice(stored.value("style"), place.codeOptions.style);
    readNumber(stored.value("countFrom"), place.codeOptions.coordinates.firstNumber, 0, 1);
    place.codeOptions.coordinates.columnsFirst = stored.value("columnsFirst").toString() == "true";
    place.byLine = stored.value("byLine").toString() == "true";
    readChoice(stored.value("panel"), *place.panel);
    const QString split = stored.value("split").toString();
    place.splitsIfRoom = split != "true" && split != "false";
    if (split != "false" && stored.contains("secondPanel"))
        readChoice(stored.value("secondPanel"), place.secondPanel.emplace(Panel::Tree));
    place.problem = feasible(place.problem);
    return place;
}

} // namespace

QString Settings::path() {
    return QFileInfo(iniPath()).dir().filePath("settings.json");
}

Settings Settings::load() {
    const QVariantMap stored = storedValues();
    Settings settings;
    settings.places[PageKind::Watch] = earlierPlace(stored);
    for (const PageKind page : valuesOf<PageKind>()) {
        if (const QVariant place = stored.value(nameOf(page)); place.isValid())
            failureOf([&] {
                settings.places[page] =
                    placeIn({QJsonValue::fromVariant(place), {}}, Place::usual(page));
            });
    }
    readChoice(stored.value("page"), settings.page);
    readNumber(stored.value("speed"), settings.speed, 0.5, 1e18);
    readChoice(stored.value("theme"), settings.appearance.themeChoice);
    readNumber(stored.value("textPercent"), settings.appearance.textPercent,
               Appearance::smallestText, Appearance::largestText);

    settings.appearance.reducedMotion = stored.value("reducedMotion").toString() == "true";
    settings.geometry = QByteArray::fromBase64(stored.value("geometry").toByteArray());
    settings.recentFiles = stored.value("recentFiles").toStringList();
    settings.site = stored.value("site").toString();
    settings.presentOn = stored.value("presentOn").toString();
    return settings;
}

QJsonObject Settings::toJson() const {
    QJsonObject json{{"page", nameOf(page)},
                     {"speed", speed},
                     {"theme", nameOf(appearance.themeChoice)},
                     {"textPercent", appearance.textPercent},
                     {"reducedMotion", appearance.reducedMotion},
                     {"geometry", QString::fromLatin1(geometry.toBase64())},
                     {"site", site},
                     {"presentOn", presentOn},
                     {"recentFiles", QJsonArray::fromStringList(recentFiles)}};
    for (const auto& [kind, place] : places)
        json[nameOf(kind)] = jsonOf(place, Place::usual(kind));
    return json;
}

void Settings::save(const Settings& before) const {
    Settings merged = *this;
    const Settings stored = load();
    // The files that this window has opened go before those that others have.
    merged.recentFiles.removeIf([&](const QString& file) {
        return file != recentFiles.first() && before.recentFiles.contains(file);
    });
    merged.recentFiles += stored.recentFiles;
    merged.recentFiles.removeDuplicates();
    merged.recentFiles = merged.recentFiles.mid(0, mostRecentFiles);

    const QJsonObject values =
        withChanges(stored.toJson(), before.toJson(), toJson(), merged.toJson());
    QDir().mkpath(QFileInfo(path()).path());
    Files::write(path(), QJsonDocument(values).toJson());
}

SettingsKeeper::SettingsKeeper(const Settings& settings, const Commands& commands,
                               std::function<void(Settings&)> update)
    : kept_(Settings::load()), chosen_(settings.places.at(PageKind::Watch).codeOptions),
      update_(std::move(update)) {
    const auto on = [&](CommandId command, auto choose) {
        connect(commands[command], &QAction::triggered, this, choose);
    };
    for (const Language language : valuesOf<Language>())
        on(language, [=, this] { chosen_.language = language; });
    for (const CodeStyle style : valuesOf<CodeStyle>())
        on(style, [=, this] { chosen_.style = style; });
    on(Command::CountFromOne,
       [this](bool isOn) { chosen_.coordinates.firstNumber = isOn ? 1 : 0; });
    on(Command::ColumnsFirst, [this](bool isOn) { chosen_.coordinates.columnsFirst = isOn; });
    soon_.setSingleShot(true);
    soon_.setInterval(500);
    soon_.callOnTimeout(this, &SettingsKeeper::keep);
    QCoreApplication::instance()->installEventFilter(this);
}

void SettingsKeeper::keep() {
    Settings now = kept_;

    update_(now);
    now.places[PageKind::Watch].codeOptions = chosen_;
    if (now.toJson() == kept_.toJson())
        return;
    const QString failure = failureOf([&] { now.save(kept_); });
    if (failure.isEmpty())
        kept_ = now;
    // The window may be closing, so it cannot show this.
    if (std::exchange(failure_, failure) != failure && !failure.isEmpty())
        qWarning("nqueens: %s", qUtf8Printable(failure));
}

/// Every setting is changed by one of these, so none can be forgotten.
bool SettingsKeeper::eventFilter(QObject* watched, QEvent* event) {
    using enum QEvent::Type;
    const QEvent::Type type = event->type();
    if (type == KeyRelease || type == MouseButtonRelease || type == Wheel || type == Drop ||
        type == WindowActivate || (watched->isWindowType() && (type == Move || type == Resize)))
        soon_.start();
    return false;
}

} // namespace nq
