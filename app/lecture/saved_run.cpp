#include "app/lecture/saved_run.h"

#include "app/algorithms/problem_wording.h"
#include "app/algorithms/statement.h"
#include "app/base/failure.h"
#include "app/base/files.h"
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

QJsonArray jsonOf(const SquareSet& squares) {
    QJsonArray array;
    for (const Square square : squares.squares())
        array.append(QJsonArray{square.row, square.col});
    return array;
}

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

QJsonObject jsonOf(const Slide& slide) {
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
    if (!racers.isEmpty())
        json["racers"] = racers;
    return json;
}

/// A JSON value that knows where it stands, so that each complaint can name the place.
class Field {
public:
    Field(QJsonValue value, QString path) : value_(std::move(value)), path_(std::move(path)) {}

    bool exists() const { return !value_.isUndefined(); }

    Field operator[](const char* key) const {
        require(value_.isObject() || !exists(), SavedRun::tr("an object"));
        return {value_[QLatin1String(key)], path_.isEmpty() ? key : path_ + u'.' + key};
    }

    /// A missing list is an empty one.
    std::vector<Field> items() const {
        require(value_.isArray() || !exists(), SavedRun::tr("a list"));
        std::vector<Field> fields;
        for (const auto& item : value_.toArray())
            fields.emplace_back(item, QStringLiteral("%1[%2]").arg(path_).arg(fields.size()));
        return fields;
    }

    Count number(Count least, Count most) const {
        const Count found = value_.toInteger(least - 1);
        require(found >= least && found <= most,
                SavedRun::tr("a whole number from %1 to %2").arg(grouped(least), grouped(most)));
        return found;
    }

    QString text() const {
        require(value_.isString() || !exists(), SavedRun::tr("a string"));
        return value_.toString();
    }

    bool flag() const {
        require(value_.isBool() || !exists(), SavedRun::tr("true or false"));
        return value_.toBool();
    }

    template <class Enum>
    Enum choice(Enum ifMissing = {}) const {
        const std::optional<Enum> found = exists() ? named<Enum>(text().toStdString()) : ifMissing;
        const auto& names = Names<Enum>::list;
        require(found.has_value(),
                SavedRun::tr("one of %1").arg(QStringList(names.begin(), names.end()).join(", ")));
        return *found;
    }

    SquareSet squares(int n) const {
        SquareSet squares;
        for (const Field& item : items()) {
            const std::vector<Field> pair = item.items();
            item.require(pair.size() == 2, SavedRun::tr("a row and a column"));
            squares.add({static_cast<int>(pair[0].number(0, n - 1)),
                         static_cast<int>(pair[1].number(0, n - 1))});
        }
        return squares;
    }

    CodeOptions codeOptions() const {
        const Field& self = *this;
        const Field countFrom = self["coordinates"]["countFrom"];
        return {self["language"].choice<Language>(),
                self["style"].choice(CodeOptions().style),
                {self["coordinates"]["columnsFirst"].flag(),
                 countFrom.exists() ? static_cast<int>(countFrom.number(0, 1)) : 0}};
    }

    /// In a race, min-conflicts may run whatever the problem's own strategy is.
    Problem problem(bool isRaced = false) const {
        const Field& self = *this;

        Problem problem{.n = static_cast<int>(self["n"].number(1, maxN)),
                        .mode = self["mode"].choice<Mode>(),
                        .strategy = self["strategy"].choice<Strategy>(),
                        .mistake = self["mistake"].choice<Mistake>()};
        // A file that names no variant means greedy, which was once the only one.
        problem.variant = self["variant"].choice(
            isRaced || applies(problem, Feature::Seed) ? Variant::Greedy : problem.variant);
        if (self["seed"].exists())
            problem.seed = static_cast<std::uint32_t>(self["seed"].number(0, largestSeed));
        problem.pinned = self["pinned"].squares(problem.n);
        problem.blocked = self["blocked"].squares(problem.n);
        if (const QString why = ProblemWording::whyInfeasible(problem); !why.isEmpty())
            throw Failure(SavedRun::tr("“%1” cannot be run. %2").arg(path_, why));
        return problem;
    }

    Slide slide() const {
        const Field& self = *this;
        Slide slide{.problem = self["problem"].problem(self["racers"].exists()),
                    .title = self["title"].text(),
                    .kind = self["kind"].choice<SlideKind>(),
                    .codeOptions = codeOptions(),
                    .tree = self["tree"].treeView(),
                    .byLine = self["byLine"].flag(),
                    .predicts = self["predict"].flag()};
        if (self["first"].exists())
            slide.first = self["first"].number(slide.kind == SlideKind::Race ? 0 : 1, largestStep);
        slide.last =
            self["last"].exists() ? self["last"].number(slide.first, largestStep) : slide.first;
        if (self["panel"].exists())
            slide.panel = self["panel"].choice<Panel>();
        for (const Field& racer : self["racers"].items()) {
            Problem own = slide.problem;
            own.strategy = racer.choice<Strategy>();
            racer.require(feasible(own) == own &&
                              std::ranges::count(slide.racers, own.strategy) == 0,
                          SavedRun::tr("a strategy that can run this problem, named once"));
            slide.racers.push_back(own.strategy);
        }
        self["racers"].require(slide.kind != SlideKind::Race || slide.racers.size() > 1,
                               SavedRun::tr("two strategies or more"));
        return slide;
    }

private:
    TreeView treeView() const {
        const Field& self = *this;
        TreeView view{.showsAhead = self["ahead"].flag()};
        if (self["form"].exists())
            view.form = self["form"].choice<TreeForm>();
        if (self["zoom"].exists()) {
            const std::vector<Field> ends = self["zoom"].items();
            self["zoom"].require(ends.size() == 2, SavedRun::tr("two steps"));
            const Count from = ends[0].number(1, largestStep - 1);
            view.zoom = {static_cast<double>(from),
                         static_cast<double>(ends[1].number(from + 1, largestStep))};
            self["zoom"].require(view.zoom->length() > 0, SavedRun::tr("two steps further apart"));
        }
        return view;
    }

    void require(bool holds, const QString& expected) const {
        if (!holds)
            throw Failure(SavedRun::tr("It is damaged: “%1” should be %2.").arg(path_, expected));
    }

    QJsonValue value_;
    QString path_;
};

} // namespace

QByteArray SavedRun::toJson(const QJsonObject& notes) const {
    QJsonArray lines;
    for (const Statement statement : breakpoints.lines)
        lines.append(nameOf(statement));
    QJsonArray deck;
    for (const Slide& slide : slides)
        deck.append(jsonOf(slide));
    QJsonObject root = jsonOf(codeOptions);
    root["format"] = formatName;
    root["version"] = version;
    root["problem"] = jsonOf(problem);
    root["step"] = qint64{step};
    root["breakpoints"] = QJsonObject{{"lines", lines}, {"squares", jsonOf(breakpoints.squares)}};
    root["slides"] = deck;
    for (const QString& key : notes.keys())
        root[key] = notes[key];
    // Slides take more room than the bookmarks that they may have been, and must still fit.
    const QByteArray readable = QJsonDocument(root).toJson();
    return readable.size() <= largestFile ? readable
                                          : QJsonDocument(root).toJson(QJsonDocument::Compact);
}

SavedRun SavedRun::fromJson(const QByteArray& utf8) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Failure(tr("It is damaged, or not a saved run: %1 in line %2.")
                          .arg(error.errorString())
                          .arg(utf8.left(error.offset).count('\n') + 1));
    }
    if (document["format"] != formatName)
        throw Failure(tr("It is not a saved run: its “format” is not “%1”.").arg(formatName));
    const Field root(document.object(), {});
    if (const Count found = root["version"].number(1, INT32_MAX); found > version) {
        throw Failure(
            tr("A newer release saved it, in format version %1. This one reads up to version %2.")
                .arg(found)
                .arg(version));
    }

    SavedRun run;
    run.problem = root["problem"].problem();
    run.step = root["step"].number(1, largestStep);
    run.codeOptions = root.codeOptions();
    for (const Field& line : root["breakpoints"]["lines"].items())
        run.breakpoints.lines.insert(line.choice<Statement>());
    run.breakpoints.squares = root["breakpoints"]["squares"].squares(maxN);
    // Version 1 had bookmarks, each of one step.
    for (const Field& mark : root["bookmarks"].items()) {
        const Count step = mark["step"].number(1, largestStep);
        run.slides.push_back(
            {.problem = mark["problem"].exists() ? mark["problem"].problem() : run.problem,
             .first = step,
             .last = step,
             .title = mark["caption"].text(),
             .codeOptions = run.codeOptions});
    }
    for (const Field& slide : root["slides"].items())
        run.slides.push_back(slide.slide());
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
    const QByteArray json = toJson(notes);
    if (json.size() > largestFile) {
        throw Failure(tr("Cannot write %1: it would be over %2 MB, and so could not be opened.")
                          .arg(path, QString::number(largestFile >> 20)));
    }
    Files::write(path, json);
    return json;
}

} // namespace nq
