#include "app/course/challenge.h"

#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/judge/tasks/task.h"

#include <QDate>
#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace nq {
namespace {

Challenge challengeOf(const Task& task, const JsonField& part) {
    QStringList example;
    for (const JsonField& line : part["example"].items())
        example << line.text();
    Challenge challenge{.task = task,
                        .id = task.name,
                        .title = task.title,
                        .problem = task.statement.join("\n\n"),
                        .example = example.join(u'\n'),
                        .skeleton = part["skeleton"].text(),
                        .mistake = part["mistake"].choice<Mistake>(),
                        .style = part["style"].choice(CodeStyle::Sets),
                        .continues = part["continues"].flag()};
    for (const JsonField& hint : part["hints"].items())
        challenge.hints.push_back({hint["text"].text(), hint["watch"].text()});
    return challenge;
}

QString factOfHint(const Challenge& challenge, int number) {
    return challenge.id + ".hint-" + QString::number(number);
}

} // namespace

const std::vector<Challenge>& Challenge::all() {
    static const std::vector<Challenge> path = [] {
        std::vector<Challenge> challenges;
        for (const Task& each : Task::builtIn()) {
            const QByteArray file = Files::resource("tasks/" + each.name + ".json").toUtf8();
            challenges.push_back(
                challengeOf(each, {QJsonDocument::fromJson(file)["challenge"], each.name}));
        }
        return challenges;
    }();
    return path;
}

const Challenge* Challenge::withId(const QString& id) {
    const auto found = std::ranges::find(all(), id, &Challenge::id);
    return found == all().end() ? nullptr : &*found;
}

QString Challenge::starterIn(Language language) const {
    if (task.hasLeetCodesForm())
        return skeletonOf(task, language);
    return skeleton.isEmpty()
               ? listingOf({.mode = Mode::All, .mistake = mistake}, {language, style}).withoutDriver
               : Files::resource(QStringLiteral("tasks/%1.%2.txt").arg(skeleton, nameOf(language)));
}

bool Challenge::hasSignatureIn(const QString& text, Language language) const {
    const QString function = task.function.value_or(QString());
    const QString line = starterIn(language)
                             .split(u'\n')
                             .filter(QRegularExpression(function + R"((\(| =))"))
                             .value(0)
                             .remove(u'{')
                             .trimmed();
    return !function.isEmpty() && text.contains(line);
}

Progress::Progress(const QString& settingsFolder)
    : folder_(settingsFolder + "/progress"), facts_(QDir(folder_).entryList(QDir::Files)) {}

int Progress::hintsOpen(const Challenge& challenge) const {
    int open = 0;
    while (open < std::ssize(challenge.hints) && facts_.contains(factOfHint(challenge, open + 1)))
        ++open;
    return open;
}

const Challenge& Progress::next() const {
    const std::vector<Challenge>& all = Challenge::all();
    return *std::find_if(all.begin(), all.end() - 1,
                         [this](const Challenge& each) { return !isAccepted(each); });
}

void Progress::openHint(const Challenge& challenge) {
    add(factOfHint(challenge, hintsOpen(challenge) + 1));
}

void Progress::add(const QString& fact) {
    if (facts_.contains(fact))
        return;
    facts_ << fact;
    QDir().mkpath(folder_);
    Files::write(folder_ + u'/' + fact, QDate::currentDate().toString(Qt::ISODate).toUtf8() + '\n');
}

} // namespace nq
