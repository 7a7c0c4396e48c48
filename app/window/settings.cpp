#include "app/window/settings.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "solver/names.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSettings>
#include <QVariantMap>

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

} // namespace

QString Settings::path() {
    return QFileInfo(iniPath()).dir().filePath("settings.json");
}

Settings Settings::load() {
    const QVariantMap stored = storedValues();
    Settings settings;
    readNumber(stored.value("n"), settings.problem.n, 1, maxN);
    readChoice(stored.value("mode"), settings.problem.mode);
    readChoice(stored.value("strategy"), settings.problem.strategy);
    readNumber(stored.value("seed"), settings.problem.seed, 0, largestSeed);
    readChoice(stored.value("variant"), settings.problem.variant);
    readNumber(stored.value("speed"), settings.speed, 0.5, 1e18);
    readChoice(stored.value("language"), settings.codeOptions.language);
    readChoice(stored.value("style"), settings.codeOptions.style);
    readNumber(stored.value("countFrom"), settings.codeOptions.coordinates.firstNumber, 0, 1);
    settings.codeOptions.coordinates.columnsFirst =
        stored.value("columnsFirst").toString() == "true";
    readChoice(stored.value("theme"), settings.appearance.themeChoice);
    readNumber(stored.value("textPercent"), settings.appearance.textPercent,
               Appearance::smallestText, Appearance::largestText);
    settings.byLine = stored.value("byLine").toString() == "true";
    settings.appearance.reducedMotion = stored.value("reducedMotion").toString() == "true";
    settings.geometry = QByteArray::fromBase64(stored.value("geometry").toByteArray());
    readChoice(stored.value("panel"), settings.panels.first);
    readChoice(stored.value("secondPanel"), settings.panels.second);
    if (const QString split = stored.value("split").toString(); split == "true" || split == "false")
        settings.panels.split = split == "true";
    settings.recentFiles = stored.value("recentFiles").toStringList();
    settings.site = stored.value("site").toString();
    settings.presentOn = stored.value("presentOn").toString();
    return settings;
}

void Settings::applyTo(Workspace& workspace) const {
    workspace.setProblem(problem);
    workspace.setCodeOptions(codeOptions);
    workspace.player.setSpeed(speed);
    workspace.player.setByLine(byLine);
}

void Settings::takeFrom(const Workspace& workspace) {
    problem = workspace.problem();
    speed = workspace.player.chosenSpeed();
    byLine = workspace.player.playhead().prefersByLine();
}

QJsonObject Settings::toJson() const {
    return {{"n", problem.n},
            {"mode", nameOf(problem.mode)},
            {"strategy", nameOf(problem.strategy)},
            {"seed", qint64{problem.seed}},
            {"variant", nameOf(problem.variant)},
            {"speed", speed},
            {"language", nameOf(codeOptions.language)},
            {"style", nameOf(codeOptions.style)},
            {"countFrom", codeOptions.coordinates.firstNumber},
            {"columnsFirst", codeOptions.coordinates.columnsFirst},
            {"theme", nameOf(appearance.themeChoice)},
            {"textPercent", appearance.textPercent},
            {"byLine", byLine},
            {"reducedMotion", appearance.reducedMotion},
            {"geometry", QString::fromLatin1(geometry.toBase64())},
            {"panel", nameOf(panels.first)},
            {"secondPanel", nameOf(panels.second)},
            {"split", panels.split ? QJsonValue(*panels.split) : "auto"},
            {"site", site},
            {"presentOn", presentOn},
            {"recentFiles", QJsonArray::fromStringList(recentFiles)}};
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

    QJsonObject values = stored.toJson();
    const QJsonObject was = before.toJson();
    const QJsonObject now = toJson();
    const QJsonObject wanted = merged.toJson();
    for (const QString& key : now.keys()) {
        if (now[key] != was[key])
            values[key] = wanted[key];
    }
    QDir().mkpath(QFileInfo(path()).path());
    Files::write(path(), QJsonDocument(values).toJson());
}

} // namespace nq
