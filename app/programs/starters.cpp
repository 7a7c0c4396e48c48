#include "app/programs/starters.h"

#include "app/algorithms/listings.h"
#include "app/base/files.h"

#include <QJsonDocument>

namespace nq {

std::vector<std::vector<Starter>> Starter::in(Language language) {
    std::vector<Starter> listings;
    for (const CodeStyle style : valuesOf<CodeStyle>())
        listings.push_back({tr("Our listing: %1").arg(CodeOptions::name(style).toLower()),
                            leetCodeForm({language, style})});
    const auto fileOf = [=](const QString& stem) {
        return Files::resource(stem + u'.' + nameOf(language) + ".txt");
    };
    std::vector<Starter> examples;
    for (const QJsonValue example :
         QJsonDocument::fromJson(Files::resource("examples/examples.json").toUtf8()).array())
        examples.push_back({example["name"].toString(),
                            fileOf("examples/" + example["file"].toString()),
                            LaunchChoices::fromJson(example.toObject())});
    return {{{tr("An empty LeetCode skeleton"), fileOf("challenges/all-solutions")}},
            listings,
            examples};
}

} // namespace nq
