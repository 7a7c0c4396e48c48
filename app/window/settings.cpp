#include "app/window/settings.h"

#include <QSettings>

namespace nq {
namespace {

QSettings store() {
    return {QSettings::IniFormat, QSettings::UserScope, "nqueens", "nqueens"};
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

Settings Settings::load() {
    const QSettings stored = store();
    Settings settings;
    readNumber(stored.value("n"), settings.problem.n, 1, maxN);
    readChoice(stored.value("mode"), settings.problem.mode);
    readChoice(stored.value("strategy"), settings.problem.strategy);
    readNumber(stored.value("seed"), settings.problem.seed, 0, largestSeed);
    readNumber(stored.value("speed"), settings.speed, 0.5, 1e18);
    readChoice(stored.value("language"), settings.language);
    readChoice(stored.value("theme"), settings.appearance.themeChoice);
    readNumber(stored.value("textPercent"), settings.appearance.textPercent,
               Appearance::smallestText, Appearance::largestText);
    settings.byLine = stored.value("byLine").toString() == "true";
    settings.appearance.reducedMotion = stored.value("reducedMotion").toString() == "true";
    settings.geometry = stored.value("geometry").toByteArray();
    for (const QVariant& state : stored.value("splitters").toList())
        settings.splitters << state.toByteArray();
    settings.recentFiles = stored.value("recentFiles").toStringList();
    return settings;
}

void Settings::applyTo(Workspace& workspace) const {
    workspace.setProblem(problem);
    workspace.setLanguage(language);
    workspace.player.setSpeed(speed);
    workspace.player.setByLine(byLine);
}

void Settings::takeFrom(const Workspace& workspace) {
    problem = workspace.problem();
    language = workspace.language();
    speed = workspace.player.chosenSpeed();
    byLine = workspace.player.playhead().prefersByLine();
}

void Settings::save() const {
    QSettings stored = store();
    stored.setValue("n", problem.n);
    stored.setValue("mode", nameOf(problem.mode));
    stored.setValue("strategy", nameOf(problem.strategy));
    stored.setValue("seed", problem.seed);
    stored.setValue("speed", speed);
    stored.setValue("language", nameOf(language));
    stored.setValue("theme", nameOf(appearance.themeChoice));
    stored.setValue("textPercent", appearance.textPercent);
    stored.setValue("byLine", byLine);
    stored.setValue("reducedMotion", appearance.reducedMotion);
    stored.setValue("geometry", geometry);
    stored.setValue("splitters", QVariantList(splitters.begin(), splitters.end()));
    stored.setValue("recentFiles", recentFiles);
}

} // namespace nq
