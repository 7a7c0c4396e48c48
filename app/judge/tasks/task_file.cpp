// A task as a file, and as it is stored with a program.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/judge/tasks/task.h"

#include <QJsonDocument>

namespace nq {

namespace {

constexpr QLatin1String taskFormat("nqueens-task");
constexpr int taskVersion = 1;

/// A key that is misspelt would otherwise leave a demand out, unseen.
void requireOnlyKeys(const JsonField& object, const QString& known) {
    object.require(object.value().isObject(), tr("an object"));
    for (const QString& key : object.value().toObject().keys()) {
        if (!known.split(u' ').contains(key))
            throw Failure(tr("It has the unknown key “%1”. The keys there are: %2.")
                              .arg(object.path().isEmpty() ? key : object.path() + u'.' + key,
                                   QString(known).replace(" ", ", ")));
    }
}

void readQueens(const JsonField& queens, Task& task) {
    requireOnlyKeys(queens, "wanted sizes countFrom columnsFirst audit");
    if (queens["wanted"].exists() || task.isSet)
        task.wanted = queens["wanted"].choice(Wanted::All);
    if (const std::vector<JsonField> ends = queens["sizes"].items(); queens["sizes"].exists()) {
        queens["sizes"].require(ends.size() == 2, tr("the first n and the last"));
        const int first = ends[0].smallNumber(1, maxN);
        task.sizes = {first,
                      ends[1].smallNumber(first, std::min(maxN, first + Task::mostSizes - 1))};
    }
    if (queens["countFrom"].exists())
        task.countFrom = queens["countFrom"].smallNumber(0, 1);
    task.columnsFirst = queens["columnsFirst"].flag();
    task.audit = queens["audit"].choice<Task::Audit>();
}

void readTests(const JsonField& tests, Task& task) {
    const std::vector<JsonField> all = tests.items();
    tests.require(!all.empty() && all.size() <= Task::mostTests,
                  tr("a list of 1 to %1 tests").arg(Task::mostTests));
    for (const JsonField& test : all) {
        requireOnlyKeys(test, task.isSet ? "arguments expected" : "arguments expected written");
        test["arguments"].require(test["arguments"].value().isArray(), tr("a list"));
        test["arguments"].require(!task.function.value_or(QString()).isEmpty() ||
                                      test["arguments"].items().empty(),
                                  tr("empty, since the task has no “function”"));
        task.tests.append({test["arguments"].value().toArray(), test["expected"].value(),
                           test["written"].text()});
    }
}

QString typeIn(const JsonField& field) {
    field.require(skeletonTypes().contains(field.text()),
                  tr("one of %1").arg(skeletonTypes().join(", ")));
    return field.text();
}

Task taskIn(const JsonField& root) {
    requireOnlyKeys(root, "format version title statement function parameters returns input result "
                          "queens tests order mustSearch givesQueens challenge");
    Task task{.order = root["order"].choice<Task::Order>(),
              .mustSearch = root["mustSearch"].flag(),
              .givesQueens = root["givesQueens"].flag(),
              .isSet = root["format"].exists(),
              .title = root["title"].text()};
    if (root["function"].exists())
        task.function = root["function"].text();
    if (root["input"].exists())
        task.input = root["input"].text();
    task.result = root["result"].choice(!task.isSet     ? Task::Result::Any
                                        : task.function ? Task::Result::Returned
                                                        : Task::Result::Printed);
    if (task.isSet && root["queens"].exists() == root["tests"].exists())
        throw Failure(tr("It needs the key “queens” or the key “tests”, and not both."));
    if (root["queens"].exists())
        readQueens(root["queens"], task);
    if (root["tests"].exists())
        readTests(root["tests"], task);
    for (const JsonField& paragraph : root["statement"].items())
        task.statement << paragraph.text();
    for (const JsonField& parameter : root["parameters"].items())
        task.parameters.push_back({parameter["name"].text(), typeIn(parameter["type"])});
    if (root["returns"].exists())
        task.returns = typeIn(root["returns"]);
    return task;
}

/// The parts of a file in their order, without those that say nothing.
using Parts = QList<std::pair<QString, QJsonValue>>;

QJsonObject objectOf(const Parts& parts) {
    QJsonObject object;
    for (const auto& [key, value] : parts)
        object.insert(key, value);
    return object;
}

QJsonValue onlyIf(bool matters, const QJsonValue& value) {
    return matters ? value : QJsonValue::Undefined;
}

Parts partsOf(const Task& task) {
    QJsonArray tests;
    for (const Task::Test& test : task.tests)
        tests << objectOf(
            {{"arguments", test.arguments},
             {"expected", test.expected},
             {"written", onlyIf(!task.isSet && !test.written.isEmpty(), test.written)}});
    QJsonArray parameters;
    for (const Parameter& parameter : task.parameters)
        parameters << QJsonObject{{"name", parameter.name}, {"type", parameter.type}};
    const SizeRange sizes = task.sizes.value_or(SizeRange());
    const QJsonObject queens = objectOf(
        {{"wanted", onlyIf(task.wanted.has_value(), nameOf(task.wanted.value_or(Wanted::All)))},
         {"sizes", onlyIf(task.sizes.has_value(), QJsonArray{sizes.first, sizes.last})},
         {"countFrom", onlyIf(task.countFrom.has_value(), task.countFrom.value_or(0))},
         {"columnsFirst", onlyIf(task.columnsFirst, true)},
         {"audit", onlyIf(task.audit != Task::Audit::None, nameOf(task.audit))}});
    Parts parts{
        {"format", onlyIf(task.isSet, taskFormat)},
        {"version", onlyIf(task.isSet, taskVersion)},
        {"title", onlyIf(!task.title.isEmpty(), task.title)},
        {"statement",
         onlyIf(!task.statement.isEmpty(), QJsonArray::fromStringList(task.statement))},
        {"function", onlyIf(task.function.has_value(), task.function.value_or(QString()))},
        {"parameters", onlyIf(!parameters.isEmpty(), parameters)},
        {"returns", onlyIf(!task.returns.isEmpty(), task.returns)},
        {"input", onlyIf(task.input.has_value(), task.input.value_or(QString()))},
        {"result", onlyIf(task.isSet || task.result != Task::Result::Any, nameOf(task.result))},
        {"mustSearch", onlyIf(task.mustSearch, true)},
        {"givesQueens", onlyIf(task.givesQueens, true)},
        {"order", onlyIf(task.order != Task::Order::Exact, nameOf(task.order))},
        {"queens", onlyIf(!task.hasTests() && (task.isSet || !queens.isEmpty()), queens)},
        {"tests", onlyIf(task.hasTests(), tests)}};
    parts.removeIf([](const auto& part) { return part.second.isUndefined(); });
    return parts;
}

/// What was stored before there were tasks. Whatever makes no sense is left to be guessed.
Task fromLaunch(const QJsonObject& json) {
    Task task;
    if (json["input"].isString())
        task.input = json["input"].toString();
    if (json["call"].isString()) {
        failureOf([&] { task.addTest(json["call"].toString(), json["expect"].toString()); });
        // A list of lists or of texts was right in any order.
        const QJsonValue item = task.tests.value(0).expected.toArray().at(0);
        task.order = item.isArray() || item.isString() ? Task::Order::Any : Task::Order::Exact;
        return task;
    }
    if (json["entry"].isString())
        task.function = json["entry"].toString();
    task.wanted = named<Wanted>(json["wanted"].toString().toStdString());
    if (const SizeRange sizes{json["first"].toInt(), json["last"].toInt()};
        sizes.first >= 1 && sizes.first <= sizes.last &&
        sizes.last <= std::min(maxN, sizes.first + Task::mostSizes - 1))
        task.sizes = sizes;
    return task;
}

} // namespace

Task Task::load(const QString& path) {
    Files::refuseStream(path);
    const QByteArray utf8 = Files::readText(path, largestFile).utf8;
    Task task;
    if (const QString failure = failureOf([&] { task = fromFile(utf8); }); !failure.isEmpty())
        throw Failure(tr("Cannot use the task %1. %2").arg(Files::shown(path), failure));
    return task;
}

Task Task::fromFile(const QByteArray& utf8) {
    return taskIn(JsonField::rootOf(withExactNumbers(utf8), taskFormat, taskVersion, tr("a task")));
}

QByteArray Task::toFile() const {
    QByteArrayList lines;
    for (const auto& [key, value] : partsOf(*this)) {
        QByteArrayList items;
        for (const QJsonValue item : value.toArray())
            items << "\n        " + jsonText(item);
        lines << "    \"" + key.toUtf8() + "\": " +
                     (value.isArray() ? '[' + items.join(',') + "\n    ]" : jsonText(value));
    }
    return "{\n" + lines.join(",\n") + "\n}\n";
}

Task Task::fromStored(const QJsonObject& json) {
    const JsonField task = JsonField(json, {})["task"];
    if (!task.exists())
        return fromLaunch(json);
    if (!task.value().isString())
        return taskIn(task);
    if (const Task* known = named(task.text()))
        return *known;
    throw Failure(tr("There is no built-in task called “%1”.").arg(task.text().left(40)));
}

QJsonObject Task::toStored() const {
    if (*this == Task())
        return {};
    return {{"task", name.isEmpty() ? QJsonValue(objectOf(partsOf(*this))) : QJsonValue(name)}};
}

} // namespace nq
