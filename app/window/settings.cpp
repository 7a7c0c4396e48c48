#include "app/window/settings.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "solver/names.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QVariantMap>

namespace nq {
namespace {

/// QSettings takes a write that was cut short for a whole one. So it writes only a draft, with a
/// last group that shows whether all before it arrived.
void writeWhole(const QString& path, const QVariantMap& values) {
    QDir().mkpath(QFileInfo(path).path());
    const QTemporaryDir scratch(path);
    if (!scratch.isValid())
        throw Failure(Files::tr("Cannot write %1: %2.").arg(path, scratch.errorString()));
    QSettings draft(scratch.filePath("draft"), QSettings::IniFormat);
    for (const auto& [key, value] : values.asKeyValueRange())
        draft.setValue(key, value);
    draft.setValue("zEnd/reached", true);
    draft.sync();
    const QByteArray text =
        draft.status() == QSettings::NoError ? Files::readText(draft.fileName(), 1 << 20).utf8 : "";
    if (!text.contains("\n[zEnd]"))
        throw Failure(Files::tr("Cannot write %1: there is no room for it.").arg(path));
    Files::write(path, text.first(text.lastIndexOf("\n[zEnd]")));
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
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "nqueens", "nqueens").fileName();
}

Settings Settings::load() {
    const QSettings stored(path(), QSettings::IniFormat);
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
    settings.geometry = stored.value("geometry").toByteArray();
    readChoice(stored.value("panel"), settings.panels.first);
    readChoice(stored.value("secondPanel"), settings.panels.second);
    if (const QString split = stored.value("split").toString(); split == "true" || split == "false")
        settings.panels.split = split == "true";
    settings.recentFiles = stored.value("recentFiles").toStringList();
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
    codeOptions = workspace.codeOptions();
    speed = workspace.player.chosenSpeed();
    byLine = workspace.player.playhead().prefersByLine();
}

void Settings::save() const {
    writeWhole(path(), {{"n", problem.n},
                        {"mode", nameOf(problem.mode)},
                        {"strategy", nameOf(problem.strategy)},
                        {"seed", problem.seed},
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
                        {"geometry", geometry},
                        {"panel", nameOf(panels.first)},
                        {"secondPanel", nameOf(panels.second)},
                        {"split", panels.split ? QVariant(*panels.split) : "auto"},
                        {"recentFiles", recentFiles}});
}

} // namespace nq
