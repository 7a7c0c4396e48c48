#include "app/lecture/saved_run.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/base/numbers.h"
#include "app/lecture/place.h"
#include "solver/parallel_indexer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonParseError>
#include <QJsonValue>
#include <QStringLiteral>

namespace nq {
namespace {

constexpr QLatin1String formatName("nqueens-run");

/// The pages in the order of PageKind, as files name them, and then a slide of words alone.
constexpr std::array storedKinds{"run",    "program", "puzzle", "race",
                                 "growth", "marking", "output", "text"};

/// Nothing for words alone.
std::optional<PageKind> pageIn(const JsonField& kind) {
    const auto* found = std::ranges::find(storedKinds, kind.exists() ? kind.text() : "run",
                                          [](const char* name) { return QString(name); });
    kind.require(found != storedKinds.end(),
                 tr("one of %1").arg("run, race, growth, puzzle, program, text"));
    return found == &storedKinds.back()
               ? std::nullopt
               : std::optional(static_cast<PageKind>(found - storedKinds.begin()));
}

/// Each program is stored once, however many places show it.
QJsonObject storedPlace(const Place& place, const Place& usual, const QString& stepKey,
                        QJsonArray& programs) {
    QJsonObject json = jsonOf(place, usual, stepKey);
    json["kind"] = storedKinds.at(qToUnderlying(place.page));
    if (place.recording) {
        const qsizetype index =
            std::find(programs.cbegin(), programs.cend(), QJsonValue(place.recording->json())) -
            programs.cbegin();
        if (index == programs.size())
            programs.append(place.recording->json());
        json["program"] = index;
    }
    return json;
}

SavedProgram recordingIn(const JsonField& index, const std::vector<SavedProgram>& programs) {
    index.require(!programs.empty(), tr("the number of one of the file's programs, from 0"));
    return programs[index.number(0, std::ssize(programs) - 1)];
}

/// What a slide leaves unsaid. Up to version 3, only the file as a whole had breakpoints.
Place usualForSlide(PageKind page, const Place& ofFile) {
    return {.page = page,
            .breakpoints = page == PageKind::Watch ? ofFile.breakpoints : Breakpoints()};
}

Slide slideIn(const JsonField& field, const Place& ofFile,
              const std::vector<SavedProgram>& programs) {
    Slide slide{.title = field["title"].text(),
                .text = field["text"].text(),
                .answer = field["answer"].text()};
    const std::optional<PageKind> page = pageIn(field["kind"]);
    if (!page)
        return slide;
    field["kind"].require(page <= PageKind::Growth, tr("a page that a slide can show"));
    Place& place = slide.place.emplace(placeIn(field, usualForSlide(*page, ofFile), "first"));
    if (page == PageKind::Code)
        place.recording = recordingIn(field["program"], programs);
    field["racers"].require(page != PageKind::Race || place.racers.size() > 1,
                            tr("two strategies or more"));
    slide.last =
        field["last"].exists() ? field["last"].number(place.step, largestStep) : place.step;
    return slide;
}

} // namespace

QByteArray SavedRun::toJson(const QJsonObject& notes) const {
    QJsonArray programs;
    QJsonArray deck;
    for (const Slide& each : slides) {
        QJsonObject json{{"kind", storedKinds.back()}};
        if (each.place) {
            json =
                storedPlace(*each.place, usualForSlide(each.place->page, place), "first", programs);
            json["last"] = qint64{each.last};
        }
        for (const auto& [key, words] :
             {std::pair("title", each.title), {"text", each.text}, {"answer", each.answer}}) {
            if (!words.isEmpty())
                json[key] = words;
        }
        deck.append(json);
    }
    QJsonObject root = storedPlace(place, Place::usual(place.page), "step", programs);
    root["format"] = formatName;
    root["version"] = version;
    root["slides"] = deck;
    if (slide != none)
        root["slide"] = slide + 1;
    // That is how fromJson() knows a file that opens at its first slide.
    if (startsAtSlide)
        root.remove("kind");
    if (!programs.isEmpty())
        root["programs"] = programs;
    for (const QString& key : notes.keys())
        root[key] = notes[key];
    // Slides take more room than the bookmarks that they may have been, and must still fit.
    const QByteArray readable = QJsonDocument(root).toJson();
    return readable.size() <= largestFile ? readable
                                          : QJsonDocument(root).toJson(QJsonDocument::Compact);
}

SavedRun SavedRun::fromJson(const QByteArray& utf8) {
    const JsonField root = JsonField::rootOf(utf8, formatName, version, tr("a saved run"));
    std::vector<SavedProgram> programs;
    for (const JsonField& program : root["programs"].items())
        programs.emplace_back(program);
    const std::optional<PageKind> page = pageIn(root["kind"]);
    root["kind"].require(page.has_value(), tr("a page"));
    SavedRun run;
    run.place = placeIn(root, Place::usual(*page));
    root["step"].number(page == PageKind::Race ? 0 : 1, largestStep);
    if (page == PageKind::Code && root["program"].exists())
        run.place.recording = recordingIn(root["program"], programs);
    // Version 1 had bookmarks, each of one step.
    for (const JsonField& mark : root["bookmarks"].items()) {
        Place place = usualForSlide(PageKind::Watch, run.place);
        place.problem = mark["problem"].exists() ? placeIn(mark, {}).problem : run.place.problem;
        place.step = mark["step"].number(1, largestStep);
        place.codeOptions = run.place.codeOptions;
        run.slides.push_back({place, place.step, mark["caption"].text()});
    }
    for (const JsonField& field : root["slides"].items())
        run.slides.push_back(slideIn(field, run.place, programs));
    if (root["slide"].exists())
        run.slide = static_cast<int>(root["slide"].number(1, std::ssize(run.slides))) - 1;
    // A file that names no page of its own kept a puzzle or a program as its first slide.
    run.startsAtSlide =
        !root["kind"].exists() && !run.slides.empty() &&
        (run.slides[0].isOn(PageKind::Puzzles) || run.slides[0].isOn(PageKind::Code));
    if (run.startsAtSlide)
        run.slide = 0;
    return run;
}

SavedRun SavedRun::load(const QString& path) {
    const Files::Text text = Files::readText(path, largestFile);
    try {
        SavedRun run = fromJson(text.utf8);
        // Saving it again would lose those characters for good.
        if (!text.intact)
            throw Failure(tr("Some of its characters are not UTF-8."));
        return run;
    } catch (const Failure& failure) {
        throw Failure(tr("Cannot open %1. %2").arg(Files::shown(path), failure.message()));
    }
}

QByteArray SavedRun::save(const QString& path, const QJsonObject& notes) const {
    if (std::ssize(slides) > JsonField::mostItems)
        throw Failure(
            tr("Cannot write %1: it would have over %2 slides, and so could not be opened.")
                .arg(Files::shown(path), grouped(JsonField::mostItems)));
    const QByteArray json = toJson(notes);
    if (json.size() > largestFile) {
        throw Failure(tr("Cannot write %1: it would be over %2 MB, and so could not be opened.")
                          .arg(Files::shown(path), QString::number(largestFile >> 20)));
    }
    Files::write(path, json);
    return json;
}

} // namespace nq
