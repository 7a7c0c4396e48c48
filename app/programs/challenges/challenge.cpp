#include "app/programs/challenges/challenge.h"

#include "app/algorithms/listings.h"
#include "app/base/files.h"
#include "app/base/json_field.h"
#include "app/programs/challenges/test_audit.h"
#include "solver/completions/completions.h"

#include <QJsonDocument>

namespace nq {

namespace {

JsonField challengeFile(const QString& name) {
    return {
        QJsonDocument::fromJson(Files::resource("challenges/" + name + ".json").toUtf8()).object(),
        name};
}

QString linesIn(const JsonField& field, const QString& between) {
    QStringList lines;
    for (const JsonField& line : field.items())
        lines << line.text();
    return lines.join(between);
}

Challenge challengeNamed(const QString& id) {
    const JsonField file = challengeFile(id);
    Challenge challenge{.id = id,
                        .title = file["title"].text(),
                        .problem = linesIn(file["problem"], "\n\n"),
                        .example = linesIn(file["example"], "\n"),
                        .skeleton = file["skeleton"].text(),
                        .mistake = file["mistake"].choice<Mistake>(),
                        .style = file["style"].choice(CodeStyle::Sets),
                        .continues = file["continues"].flag(),
                        .wanted = file["wanted"].choice(Wanted::All),
                        .test = file["test"].choice<Challenge::Test>(),
                        .function = file["function"].text()};
    for (const JsonField& hint : file["hints"].items())
        challenge.hints.push_back({hint["text"].text(), hint["watch"].text()});
    for (const JsonField& position : file["positions"].items()) {
        const int n = position["n"].smallNumber(1, maxN);
        challenge.positions.push_back({n, position["queens"].squares(n)});
    }
    return challenge;
}

LaunchChoices callFor(const QString& function, const Position& position) {
    QStringList given(position.n, "-1");
    for (const Square queen : position.queens.squares())
        given[queen.row] = QString::number(queen.col);
    return {.call = QStringLiteral("%1(%2, [%3])")
                        .arg(function, QString::number(position.n), given.join(", ")),
            .expected = QString::number(countCompletions(position).count)};
}

/// A count is right for "all solutions", and boards for "their number", but neither is what was
/// asked.
QString objectionToForm(const Judgement& judgement, Wanted wanted) {
    const std::optional<AnswerReport>& report = judgement.toShow().report;
    if (judgement.launch.hasOwnSize)
        return Challenge::tr("It has an n of its own, and the challenge is for any n.");
    if (report && report->trueCount.has_value() != (wanted == Wanted::Number))
        return wanted == Wanted::Number
                   ? Challenge::tr(
                         "It gives the boards, and the challenge asks only for their number.")
                   : Challenge::tr("It gives a number, and the challenge asks for boards.");
    return {};
}

} // namespace

const std::vector<Challenge>& Challenge::all() {
    static const std::vector<Challenge> path = [] {
        std::vector<Challenge> challenges;
        for (const JsonField& name : challengeFile("path")["challenges"].items())
            challenges.push_back(challengeNamed(name.text()));
        return challenges;
    }();
    return path;
}

const Challenge* Challenge::withId(const QString& id) {
    const auto found = std::ranges::find(all(), id, &Challenge::id);
    return found == all().end() ? nullptr : &*found;
}

QString Challenge::starterIn(Language language) const {
    return skeleton.isEmpty()
               ? listingOf({.mode = Mode::All, .mistake = mistake}, {language, style}).withoutDriver
               : Files::resource(
                     QStringLiteral("challenges/%1.%2.txt").arg(skeleton, nameOf(language)));
}

bool Challenge::hasSignatureIn(const QString& text, Language language) const {
    const QString line =
        starterIn(language).split(u'\n').filter(function).value(0).remove(u'{').trimmed();
    return !function.isEmpty() && text.contains(line);
}

LaunchChoices Challenge::choices() const {
    return positions.empty() ? LaunchChoices{.wanted = wanted, .preferredEntry = function}
                             : callFor(function, positions.front());
}

Challenge::Attempt Challenge::judge(const std::shared_ptr<const Submission>& submission,
                                    const std::stop_token& stop,
                                    const Judgement::Arriving& arriving) const {
    Attempt attempt{Judgement::of(submission, choices(), stop, arriving)};
    for (std::size_t next = 1; next < positions.size() && attempt.isAccepted(); ++next) {
        if (Judgement further = Judgement::of(submission, callFor(function, positions[next]), stop);
            further.state() != SizeVerdict::State::Right)
            attempt.judgement = std::move(further);
    }
    if (attempt.isAccepted() && positions.empty())
        attempt.objection = objectionToForm(attempt.judgement, wanted);
    if (attempt.isAccepted() && test != Test::Any)
        attempt.objection = objectionToTest(attempt.judgement, test, stop);
    return attempt;
}

} // namespace nq
