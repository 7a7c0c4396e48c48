#include "app/lecture/saved_run.h"

#include "app/algorithms/problem_wording.h"
#include "app/algorithms/statement.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json_field.h"
#include "app/base/numbers.h"
#include "solver/names.h"
#include "solver/parallel_indexer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonParseError>
#include <QJsonValue>
#include <QStringLiteral>

namespace nq {
namespace {

constexpr QLatin1String formatName("nqueens-run");

using nq::jsonOf;

QJsonObject jsonOf(const Problem& problem) {
    return {{"n", problem.n},
            {"mode", nameOf(problem.mode)},
            {"strategy", nameOf(problem.strategy)},
            {"mistake", nameOf(problem.mistake)},
            {"seed", qint64{problem.seed}},
            {"variant", nameOf(problem.variant)},
            {"pinned", jsonOf(problem.pinned)},
            {"blocked", jsonOf(problem.blocked)}};
}

QJsonObject jsonOf(const CodeOptions& codeOptions) {
    return {{"language", nameOf(codeOptions.language)},
            {"style", nameOf(codeOptions.style)},
            {"coordinates", QJsonObject{{"columnsFirst", codeOptions.coordinates.columnsFirst},
                                        {"countFrom", codeOptions.coordinates.firstNumber}}}};
}

/// Each program is stored once, however many slides show it.
QJsonObject jsonOf(const Slide& slide, QJsonArray& programs) {
    QJsonObject tree{{"ahead", slide.tree.showsAhead}};
    if (slide.tree.form)
        tree["form"] = nameOf(*slide.tree.form);
    if (slide.tree.zoom)
        tree["zoom"] =
            QJsonArray{std::llround(slide.tree.zoom->from), std::llround(slide.tree.zoom->to)};
    QJsonArray racers;
    for (const Strategy racer : slide.racers)
        racers.append(nameOf(racer));
    QJsonObject json = jsonOf(slide.codeOptions);
    json["title"] = slide.title;
    json["kind"] = nameOf(slide.kind);
    json["problem"] = jsonOf(slide.problem);
    json["first"] = qint64{slide.first};
    json["last"] = qint64{slide.last};
    json["byLine"] = slide.byLine;
    json["predict"] = slide.predicts;
    json["tree"] = tree;
    if (slide.panel)
        json["panel"] = nameOf(*slide.panel);
    json["calls"] = slide.showsCalls;
    if (slide.secondPanel)
        json["secondPanel"] = nameOf(*slide.secondPanel);
    if (slide.notesFrom > 0)
        json["notesFrom"] = slide.notesFrom;
    if (!slide.text.isEmpty())
        json["text"] = slide.text;
    if (!slide.answer.isEmpty())
        json["answer"] = slide.answer;
    if (!racers.isEmpty())
        json["racers"] = racers;
    if (slide.program) {
        const qsizetype place =
            std::find(programs.cbegin(), programs.cend(), QJsonValue(slide.program->json())) -
            programs.cbegin();
        if (place == programs.size())
            programs.append(slide.program->json());
        json["program"] = place;
        json.remove("problem");
    }
    return json;
}

/// In a race, min-conflicts may run whatever the problem's own strategy is.
Problem problemIn(const JsonField& field, bool isRaced = false) {
    Problem problem{.n = field["n"].smallNumber(1, maxN),
                    .mode = field["mode"].choice<Mode>(),
                    .strategy = field["strategy"].choice<Strategy>(),
                    .mistake = field["mistake"].choice<Mistake>()};
    // A file that names no variant means greedy, which was once the only one.
    problem.variant = field["variant"].choice(
        isRaced || applies(problem, Feature::Seed) ? Variant::Greedy : problem.variant);
    if (field["seed"].exists())
        problem.seed = static_cast<std::uint32_t>(field["seed"].number(0, largestSeed));
    problem.pinned = field["pinned"].squares(problem.n);
    problem.blocked = field["blocked"].squares(problem.n);
    if (const QString why = ProblemWording::whyInfeasible(problem); !why.isEmpty())
        throw Failure(SavedRun::tr("“%1” cannot be run. %2").arg(field.path(), why));
    return problem;
}

CodeOptions codeOptionsIn(const JsonField& field) {
    const JsonField countFrom = field["coordinates"]["countFrom"];
    return {field["language"].choice<Language>(),
            field["style"].choice(CodeOptions().style),
            {field["coordinates"]["columnsFirst"].flag(),
             countFrom.exists() ? countFrom.smallNumber(0, 1) : 0}};
}

TreeView treeViewIn(const JsonField& field) {
    TreeView view{.showsAhead = field["ahead"].flag()};
    if (field["form"].exists())
        view.form = field["form"].choice<TreeForm>();
    if (field["zoom"].exists()) {
        const std::vector<JsonField> ends = field["zoom"].items();
        field["zoom"].require(ends.size() == 2, SavedRun::tr("two steps"));
        const Count from = ends[0].number(1, largestStep - 1);
        view.zoom = {static_cast<double>(from),
                     static_cast<double>(ends[1].number(from + 1, largestStep))};
        field["zoom"].require(view.zoom->length() > 0, SavedRun::tr("two steps further apart"));
    }
    return view;
}

Slide slideIn(const JsonField& field, const std::vector<SavedProgram>& programs) {
    Slide slide{.title = field["title"].text(),
                .kind = field["kind"].choice<SlideKind>(),
                .codeOptions = codeOptionsIn(field),
                .tree = treeViewIn(field["tree"]),
                .byLine = field["byLine"].flag(),
                .predicts = field["predict"].flag(),
                .text = field["text"].text(),
                .answer = field["answer"].text(),
                // Up to version 2 every slide had its calls.
                .showsCalls = !field["calls"].exists() || field["calls"].flag()};
    if (field["secondPanel"].exists())
        slide.secondPanel = field["secondPanel"].choice<Panel>();
    if (field["notesFrom"].exists())
        slide.notesFrom = field["notesFrom"].smallNumber(0, INT_MAX);
    if (slide.kind == SlideKind::Program) {
        field["program"].require(!programs.empty(),
                                 SavedRun::tr("a place among the file's programs"));
        slide.program = programs[field["program"].number(0, std::ssize(programs) - 1)];
    } else if (slide.kind != SlideKind::Text || field["problem"].exists()) {
        slide.problem = problemIn(field["problem"], field["racers"].exists());
    }
    if (field["first"].exists())
        slide.first = field["first"].number(slide.kind == SlideKind::Race ? 0 : 1, largestStep);
    slide.last =
        field["last"].exists() ? field["last"].number(slide.first, largestStep) : slide.first;
    if (field["panel"].exists())
        slide.panel = field["panel"].choice<Panel>();
    for (const JsonField& racer : field["racers"].items()) {
        Problem own = slide.problem;
        own.strategy = racer.choice<Strategy>();
        racer.require(feasible(own) == own && std::ranges::count(slide.racers, own.strategy) == 0,
                      SavedRun::tr("a strategy that can run this problem, named once"));
        slide.racers.push_back(own.strategy);
    }
    field["racers"].require(slide.kind != SlideKind::Race || slide.racers.size() > 1,
                            SavedRun::tr("two strategies or more"));
    return slide;
}

} // namespace

QByteArray SavedRun::toJson(const QJsonObject& notes) const {
    QJsonArray lines;
    for (const Statement statement : breakpoints.lines)
        lines.append(nameOf(statement));
    QJsonArray deck;
    QJsonArray programs;
    for (const Slide& slide : slides)
        deck.append(jsonOf(slide, programs));
    QJsonObject root = jsonOf(codeOptions);
    root["format"] = formatName;
    root["version"] = version;
    root["problem"] = jsonOf(problem);
    root["step"] = qint64{step};
    root["breakpoints"] = QJsonObject{{"lines", lines}, {"squares", jsonOf(breakpoints.squares)}};
    root["slides"] = deck;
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
    SavedRun run;
    run.problem = problemIn(root["problem"]);
    run.step = root["step"].number(1, largestStep);
    run.codeOptions = codeOptionsIn(root);
    for (const JsonField& line : root["breakpoints"]["lines"].items())
        run.breakpoints.lines.insert(line.choice<Statement>());
    run.breakpoints.squares = root["breakpoints"]["squares"].squares(maxN);
    // Version 1 had bookmarks, each of one step.
    for (const JsonField& mark : root["bookmarks"].items()) {
        const Count step = mark["step"].number(1, largestStep);
        run.slides.push_back(
            {.problem = mark["problem"].exists() ? problemIn(mark["problem"]) : run.problem,
             .first = step,
             .last = step,
             .title = mark["caption"].text(),
             .codeOptions = run.codeOptions});
    }
    std::vector<SavedProgram> programs;
    for (const JsonField& program : root["programs"].items())
        programs.emplace_back(program);
    for (const JsonField& slide : root["slides"].items())
        run.slides.push_back(slideIn(slide, programs));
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
        throw Failure(tr("Cannot open %1. %2").arg(path, failure.message()));
    }
}

QByteArray SavedRun::save(const QString& path, const QJsonObject& notes) const {
    if (std::ssize(slides) > JsonField::mostItems)
        throw Failure(
            tr("Cannot write %1: it would have over %2 slides, and so could not be opened.")
                .arg(path, grouped(JsonField::mostItems)));
    const QByteArray json = toJson(notes);
    if (json.size() > largestFile) {
        throw Failure(tr("Cannot write %1: it would be over %2 MB, and so could not be opened.")
                          .arg(path, QString::number(largestFile >> 20)));
    }
    Files::write(path, json);
    return json;
}

} // namespace nq
