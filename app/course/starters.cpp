#include "app/course/starters.h"

#include "app/algorithms/code_options.h"
#include "app/base/files.h"

#include <QFile>
#include <QJsonDocument>

namespace nq {

namespace {

QJsonArray examples() {
    return QJsonDocument::fromJson(Files::resource("examples/examples.json").toUtf8()).array();
}

std::optional<Starter> starterOf(const QJsonValue& example, Language language) {
    const QString name = example["task"].toString();
    const QString file = QStringLiteral("examples/%1.%2.txt").arg(name, nameOf(language));
    if (!QFile::exists(":/" + file))
        return std::nullopt;
    return Starter{tr("Our solution: %1").arg(Task::named(name)->title), Files::resource(file),
                   language,
                   Task::fromStored({{"call", example["call"]}, {"expect", example["expect"]}})};
}

} // namespace

std::vector<Starter> Starter::listingsIn(Language language) {
    std::vector<Starter> listings;
    for (const CodeStyle style : valuesOf<CodeStyle>())
        listings.push_back({tr("Our N-Queens solution: %1").arg(CodeOptions::name(style).toLower()),
                            leetCodeForm({language, style}), language});
    return listings;
}

std::vector<Starter> Starter::solutionsIn(Language language) {
    std::vector<Starter> solutions;
    for (const QJsonValue example : examples()) {
        if (const std::optional<Starter> solution = starterOf(example, language))
            solutions.push_back(*solution);
    }
    return solutions;
}

std::optional<Starter> Starter::solutionOf(const QString& task, Language language) {
    for (const QJsonValue example : examples()) {
        if (example["task"] == task)
            return starterOf(example, starterOf(example, language) ? language : Language::Python);
    }
    return std::nullopt;
}

} // namespace nq
