#include "app/algorithms/problem_wording.h"
#include "app/algorithms/statement.h"
#include "app/base/failure.h"
#include "app/lecture/place.h"

#include <QJsonArray>

#include <cmath>

namespace nq {

namespace {

constexpr QLatin1String noName("none");

/// The one list of a place's parts. docs/reference/file-formats.md describes them.
template <class Visitor>
void visitParts(Place& place, Visitor& visit) {
    Problem& problem = place.problem;
    Coordinates& coordinates = place.codeOptions.coordinates;
    visit.number({"problem.n", "n"}, problem.n, 1, maxN);
    visit.name({"problem.mode", "mode"}, problem.mode);
    visit.name({"problem.strategy", "strategy"}, problem.strategy);
    visit.name({"problem.variant", "variant"}, problem.variant);
    visit.number({"problem.seed", "seed"}, problem.seed, 0, largestSeed);
    visit.name({"problem.mistake", "mistake"}, problem.mistake);
    visit.squares({"problem.pinned", "pinned"}, problem.pinned, problem.n);
    visit.squares({"problem.blocked", "blocked"}, problem.blocked, problem.n);
    visit.squares({"ownQueens", "queens"}, place.ownQueens, problem.n);
    visit.squares({"ownBlocks", "blocks"}, place.ownBlocks, problem.n);
    visit.names({"racers", "racers"}, place.racers);
    visit.number({"step", "step"}, place.step, place.page == PageKind::Race ? 0 : 1, largestStep);
    visit.flag({"byLine", "by-line"}, place.byLine);
    visit.number({"line", "line"}, place.line, 0, INT16_MAX);
    visit.flag({"predict", "predict"}, place.predicts);
    visit.name({"language", "lang"}, place.codeOptions.language);
    visit.name({"style", "style"}, place.codeOptions.style);
    visit.flag({"coordinates.columnsFirst", "columns-first"}, coordinates.columnsFirst);
    visit.number({"coordinates.countFrom", "count-from"}, coordinates.firstNumber, 0, 1);
    visit.names({"breakpoints.lines", "break-lines"}, place.breakpoints.lines);
    visit.squares({"breakpoints.squares", "break-squares"}, place.breakpoints.squares, maxN);
    visit.name({"panel", "panel"}, place.panel);
    visit.name({"secondPanel", "second-panel"}, place.secondPanel);
    visit.flag({"splitIfRoom", "split-if-room"}, place.splitsIfRoom);
    visit.flag({"calls", "calls"}, place.showsCalls);
    visit.name({"tree.form", "tree"}, place.tree.form);
    visit.span({"tree.zoom", "zoom"}, place.tree.zoom);
    visit.flag({"tree.ahead", "ahead"}, place.tree.showsAhead);
    visit.flag({"unique", "unique"}, place.listsUniqueOnly);
    visit.number({"notesFrom", "notes-from"}, place.notesFrom, 0, INT_MAX);
}

struct PartWriter {
    void number(PlaceKey key, Count value, Count, Count) { parts.emplace_back(key, qint64{value}); }
    void number(PlaceKey key, std::optional<int> value, Count, Count) {
        parts.emplace_back(key, value ? QJsonValue(*value) : QJsonValue());
    }
    void flag(PlaceKey key, bool value) { parts.emplace_back(key, value); }
    template <class Enum>
    void name(PlaceKey key, Enum value) {
        parts.emplace_back(key, nameOf(value));
    }
    template <class Enum>
    void name(PlaceKey key, std::optional<Enum> value) {
        parts.emplace_back(key, value ? QJsonValue(nameOf(*value)) : QJsonValue(noName));
    }
    template <class List>
    void names(PlaceKey key, const List& values) {
        QJsonArray all;
        for (const auto value : values)
            all.append(nameOf(value));
        parts.emplace_back(key, all);
    }
    void squares(PlaceKey key, const SquareSet& value, int) {
        parts.emplace_back(key, jsonOf(value));
    }
    void span(PlaceKey key, const std::optional<StepSpan>& value) {
        parts.emplace_back(key, value
                                    ? QJsonArray{std::llround(value->from), std::llround(value->to)}
                                    : QJsonValue());
    }

    std::vector<std::pair<PlaceKey, QJsonValue>> parts;
};

struct PartReader {
    template <class Number>
    void number(PlaceKey key, Number& value, Count least, Count most) const {
        if (const JsonField field = get(key, ValueKind::Number); field.exists())
            value = static_cast<Number>(field.number(least, most));
    }
    void number(PlaceKey key, std::optional<int>& value, int least, int most) const {
        if (const JsonField field = get(key, ValueKind::Number); field.exists())
            value = field.smallNumber(least, most);
    }
    void flag(PlaceKey key, bool& value) const {
        if (const JsonField field = get(key, ValueKind::Flag); field.exists())
            value = field.flag();
    }
    template <class Enum>
    void name(PlaceKey key, Enum& value) const {
        value = get(key, ValueKind::Name).choice(value);
    }
    template <class Enum>
    void name(PlaceKey key, std::optional<Enum>& value) const {
        if (const JsonField field = get(key, ValueKind::Name); field.exists())
            value = field.value() == noName ? std::nullopt : std::optional(field.choice<Enum>());
    }
    template <class List>
    void names(PlaceKey key, List& values) const {
        const JsonField field = get(key, ValueKind::List);
        if (field.exists())
            values.clear();
        for (const JsonField& item : field.items())
            values.insert(values.end(), item.choice<typename List::value_type>());
    }
    void squares(PlaceKey key, SquareSet& value, int n) const {
        if (const JsonField field = get(key, ValueKind::Squares); field.exists())
            value = field.squares(n);
    }
    void span(PlaceKey key, std::optional<StepSpan>& value) const {
        const JsonField field = get(key, ValueKind::List);
        if (!field.exists())
            return;
        const std::vector<JsonField> ends = field.items();
        field.require(ends.size() == 2, tr("two steps"));
        const Count from = ends[0].number(1, largestStep - 1);
        value = {static_cast<double>(from),
                 static_cast<double>(ends[1].number(from + 1, largestStep))};
        field.require(value->length() > 0, tr("two steps further apart"));
    }

    std::function<JsonField(PlaceKey, ValueKind)> get;
};

std::vector<std::pair<PlaceKey, QJsonValue>> partsOf(Place place) {
    PartWriter writer;
    visitParts(place, writer);
    return writer.parts;
}

} // namespace

void writePlace(const Place& place, const Place& usual,
                const std::function<void(PlaceKey, const QJsonValue&, bool)>& put) {
    const auto usualParts = partsOf(usual);
    for (std::size_t part = 0; const auto& [key, value] : partsOf(place))
        put(key, value, value != usualParts[part++].second);
}

Place readPlace(const Place& usual, const std::function<JsonField(PlaceKey, ValueKind)>& get) {
    Place place = usual;
    const PartReader reader{get};
    visitParts(place, reader);
    if (const QString why = ProblemWording::whyInfeasible(place.problem); !why.isEmpty())
        throw Failure(tr("Its problem cannot be run. %1").arg(why));
    for (const Strategy racer : place.racers) {
        Problem own = place.problem;
        own.strategy = racer;
        get({"racers", "racers"}, ValueKind::List)
            .require(feasible(own) == own && std::ranges::count(place.racers, racer) == 1,
                     tr("strategies that can run this problem, each named once"));
    }
    return place;
}

QJsonObject jsonOf(const Place& place, const Place& usual, const QString& stepKey) {
    QJsonObject json;
    writePlace(place, usual, [&](PlaceKey key, const QJsonValue& value, bool differs) {
        const QStringList path = QString(key.inFile).split(u'.');
        if (path[0] == "step") {
            json[stepKey] = value;
        } else if (path.size() == 1 && differs) {
            json[path[0]] = value;
        } else if (differs || path[0] == "problem" || (path.last() == "form" && place.tree.zoom)) {
            QJsonObject inner = json[path[0]].toObject();
            inner[path[1]] = value;
            json[path[0]] = inner;
        }
    });
    return json;
}

Place placeIn(const JsonField& object, Place usual, const char* stepKey) {
    // A file that names no variant means greedy, which was once the only one.
    if (object["racers"].exists() ||
        object["problem"]["strategy"].value() == nameOf(Strategy::MinConflicts))
        usual.problem.variant = Variant::Greedy;
    // Only bars have a zoom, and a file need not name the form.
    if (object["tree"]["zoom"].exists() && !object["tree"]["form"].exists())
        usual.tree.form = TreeForm::Bars;
    if (usual.page != PageKind::Code)
        object["problem"]["n"].number(1, maxN);
    return readPlace(usual, [&](PlaceKey key, ValueKind) {
        JsonField field = object;
        for (const QByteArray& name : QByteArray(key.inFile).split('.'))
            field = field[name == "step" ? stepKey : name.constData()];
        return field;
    });
}

} // namespace nq
