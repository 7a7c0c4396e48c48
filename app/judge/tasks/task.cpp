#include "app/judge/tasks/task.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/judge/tasks/written_call.h"

#include <QRegularExpression>

namespace nq {
namespace {

/// The rows of resources/tasks/skeletons.tsv, by their first cell. The others follow Language.
const QMap<QString, QStringList>& skeletonTable() {
    static const QMap<QString, QStringList> table = [] {
        QMap<QString, QStringList> rows;
        for (QString row : Files::resource("tasks/skeletons.tsv").split(u'\n')) {
            const QStringList cells = row.replace("\\n", "\n").split(u'\t');
            if (cells.size() > 1 && !row.startsWith(u'#'))
                rows[cells.first()] = cells.mid(1);
        }
        return rows;
    }();
    return table;
}

} // namespace

const std::vector<Task>& Task::builtIn() {
    static const std::vector<Task> all = [] {
        std::vector<Task> tasks;
        for (const QString& stem :
             Files::resource("tasks/names.txt").split(u'\n', Qt::SkipEmptyParts)) {
            tasks.push_back(fromFile(Files::resource("tasks/" + stem + ".json").toUtf8()));
            tasks.back().name = stem;
        }
        return tasks;
    }();
    return all;
}

const Task* Task::named(const QString& name) {
    const auto found = std::ranges::find(builtIn(), name, &Task::name);
    return found == builtIn().end() ? nullptr : &*found;
}

Failure Task::twoFunctions(const QString& first, const QString& second) {
    return Failure(tr("All the tests must call one function, and these call both %1 and %2.")
                       .arg(first, second));
}

void Task::addTest(const QString& call, const QString& expected) {
    const WrittenCall written = WrittenCall::parse(call);
    if (hasTests() && function != written.callee)
        throw twoFunctions(function.value_or(QString()), written.callee);
    if (tests.size() == mostTests)
        throw Failure(tr("A task may have at most %1 tests.").arg(mostTests));
    function = written.callee;
    tests.append(
        {written.arguments,
         expected.trimmed().isEmpty() ? QJsonValue::Undefined : WrittenCall::literal(expected),
         call.trimmed()});
}

bool Task::expectsResults() const {
    return std::ranges::any_of(tests,
                               [](const Test& test) { return !test.expected.isUndefined(); });
}

QString Task::callOf(int test, qsizetype mostShown) const {
    const Test& one = tests.at(test - 1);
    const QString callee = function.value_or(QString());
    const QString call = !one.written.isEmpty()
                             ? one.written
                             : (callee.isEmpty() ? "main" : callee) + u'(' +
                                   spacedText(one.arguments).sliced(1).chopped(1) + u')';
    return call.size() > mostShown ? call.simplified().left(mostShown) + "…)" : call;
}

const QStringList& skeletonTypes() {
    static const QStringList types =
        skeletonTable().keys().filter("type ").replaceInStrings(QRegularExpression("^type "), {});
    return types;
}

QString skeletonOf(const Task& task, Language language) {
    if (!task.hasLeetCodesForm() || !task.function)
        return {};
    const auto cell = [=](const QString& row) {
        return skeletonTable().value(row).value(qToUnderlying(language));
    };
    static const QRegularExpression line(R"(\S.{0,74}(?=\s|$)|\S+)");
    QString comment;
    for (const QString& paragraph : task.statement) {
        for (const QRegularExpressionMatch& match : line.globalMatch(paragraph))
            comment += cell("comment") + u' ' + match.captured() + u'\n';
    }
    QStringList parameters;
    for (const Parameter& parameter : task.parameters)
        parameters << cell("parameter " + parameter.type).replace("NAME", parameter.name);
    parameters << cell("after " + task.returns);
    parameters.removeAll(QString());
    return comment + cell("function")
                         .replace("TYPE", cell("type " + task.returns))
                         .replace("BODY", cell("body " + task.returns))
                         .replace("PARAMETERS", parameters.join(", "))
                         .replace("NAME", *task.function);
}

} // namespace nq
