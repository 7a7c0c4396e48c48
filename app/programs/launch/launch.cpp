#include "app/programs/launch/launch.h"

#include "app/base/failure.h"
#include "app/programs/launch/written_call.h"

#include <algorithm>

namespace nq {

namespace {

constexpr SizeRange usualSizes{1, 8};
constexpr SizeRange leetCodesSizes{1, 9};
constexpr std::array textsOfChoices{std::pair(QLatin1String("entry"), &LaunchChoices::entry),
                                    std::pair(QLatin1String("input"), &LaunchChoices::input),
                                    std::pair(QLatin1String("call"), &LaunchChoices::call),
                                    std::pair(QLatin1String("expect"), &LaunchChoices::expected)};

std::optional<Entry> entryNamed(const QString& name, const ProgramOutline& outline) {
    QStringList known;
    for (const Entry& entry : outline.entries) {
        if (entry.id() == name || entry.name == name)
            return entry;
        known << entry.id();
    }
    if (name.isEmpty() || name == "main")
        return std::nullopt;
    throw Failure(
        known.isEmpty()
            ? Launch::tr("“%1” is no function that takes only n, and nor is any other.").arg(name)
            : Launch::tr("“%1” is no function that takes only n. These are: %2.")
                  .arg(name, known.join(", ")));
}

std::vector<std::optional<Entry>> startsOf(const ProgramOutline& outline, Language language) {
    const std::optional<Entry> likeliest = !outline.entries.empty() && outline.entries[0].isLikely
                                               ? std::optional(outline.entries[0])
                                               : std::nullopt;
    if (likeliest && (likeliest->isLeetCodes || !outline.runsItself))
        return {likeliest};
    const bool isInterpreted = language == Language::Python || language == Language::JavaScript;
    // The interpreter says best what is wrong with a text that does not parse.
    if (outline.runsItself || (isInterpreted && outline.firstSyntaxError > 0))
        return likeliest ? std::vector{std::optional<Entry>(), likeliest}
                         : std::vector{std::optional<Entry>()};
    if (outline.firstSyntaxError > 0)
        throw Failure(Launch::tr("No main or function of n was found, perhaps because line %1 "
                                 "cannot be read as %2.")
                          .arg(outline.firstSyntaxError)
                          .arg(CodeOptions::name(language)));
    if (!outline.isAboutQueens && !outline.functions.empty())
        throw Failure(
            Launch::tr("This does not look like N-Queens, and has no main. Give it a call "
                       "of %1, with values.")
                .arg(outline.functions.front().signature()));
    throw Failure(outline.isAboutQueens
                      ? Launch::tr("There is nothing to run: the program needs a main, or a "
                                   "function that takes only n.")
                      : Launch::tr("This does not look like N-Queens, and has no main to run."));
}

Launch launchOfCall(const QString& call, const ProgramOutline& outline, Language language,
                    const LaunchChoices& choices) {
    return {.entry = WrittenCall::parse(call).entryIn(outline, language),
            .input = choices.input.value_or(QString()),
            .call = call.trimmed(),
            .expected =
                choices.expected ? WrittenCall::literal(*choices.expected) : QJsonValue::Undefined};
}

Launch launchOf(const std::optional<Entry>& entry, const ProgramOutline& outline,
                const LaunchChoices& choices) {
    Launch launch{entry, choices.input.value_or(Launch::usualInput)};
    launch.sizes = choices.sizes.value_or(launch.isLeetCodes() ? leetCodesSizes : usualSizes);
    launch.hasOwnSize = !entry && !outline.readsArguments && outline.inputValues == 0;
    if (launch.hasOwnSize) {
        const int n = outline.sizes.empty() ? 0 : outline.sizes.front();
        launch.sizes = {n, n};
    }
    const bool wantsAll = launch.isLeetCodes() || outline.mode == Mode::All;
    launch.wanted = choices.wanted.value_or(entry && entry->name == "totalNQueens" ? Wanted::Number
                                            : wantsAll                             ? Wanted::All
                                                                                   : Wanted::One);
    return launch;
}

} // namespace

LaunchChoices LaunchChoices::fromJson(const QJsonObject& json) {
    LaunchChoices choices{.wanted = named<Wanted>(json["wanted"].toString().toStdString())};
    for (const auto& [key, member] : textsOfChoices) {
        if (json[key].isString())
            choices.*member = json[key].toString();
    }
    if (const SizeRange sizes{json["first"].toInt(), json["last"].toInt()};
        sizes.first >= 1 && sizes.first <= sizes.last &&
        sizes.last <= std::min(maxN, sizes.first + Launch::mostSizes - 1))
        choices.sizes = sizes;
    return choices;
}

QJsonObject LaunchChoices::toJson() const {
    QJsonObject json;
    for (const auto& [key, member] : textsOfChoices) {
        if (this->*member)
            json[key] = *(this->*member);
    }
    if (sizes) {
        json["first"] = sizes->first;
        json["last"] = sizes->last;
    }
    if (wanted)
        json["wanted"] = nameOf(*wanted);
    return json;
}

std::vector<Launch> Launch::guesses(const ProgramOutline& outline, Language language,
                                    const LaunchChoices& choices) {
    if (choices.call)
        return {launchOfCall(*choices.call, outline, language, choices)};
    if (const auto preferred =
            std::ranges::find(outline.entries, choices.preferredEntry, &Entry::name);
        preferred != outline.entries.end() && !choices.entry)
        return {launchOf(*preferred, outline, choices)};
    std::vector<Launch> launches;
    for (const std::optional<Entry>& entry : choices.entry
                                                 ? std::vector{entryNamed(*choices.entry, outline)}
                                                 : startsOf(outline, language))
        launches.push_back(launchOf(entry, outline, choices));
    return launches;
}

QString Launch::callOf(const Entry& entry) {
    const QString call = entry.name + (entry.takesN ? "(n)" : "()");
    return entry.owners.isEmpty() ? call
                                  : entry.owners.last() + (entry.ownerTakesN ? "(n)." : ".") + call;
}

QByteArray Launch::inputFor(int n) const {
    const QString text = QString(input).replace("{n}", QString::number(n));
    return (text.isEmpty() || text.endsWith(u'\n') ? text : text + u'\n').toUtf8();
}

QString Launch::sentence() const {
    if (isCall()) {
        constexpr qsizetype mostShown = 48;
        const QString shown = call.simplified();
        return (entry ? tr("Calls %1.")
                            .arg(shown.size() > mostShown ? shown.left(mostShown) + "…)" : shown)
                      : tr("Starts the program once.")) +
               u' ' +
               (expected.isUndefined() ? tr("Expects nothing, so gives no verdict.")
                                       : tr("Wants the expected result."));
    }
    const QString range = sizes.first == sizes.last
                              ? tr("n = %1").arg(sizes.first)
                              : tr("n = %1 to %2").arg(sizes.first).arg(sizes.last);
    const QString typed = input.trimmed().replace(u'\n', " ↵ ");
    const QString start =
        isLeetCodes() ? tr("Calls %1 for %2, as LeetCode does.").arg(callOf(*entry), range)
        : entry       ? tr("Calls %1 for %2.").arg(callOf(*entry), range)
        : !hasOwnSize
            ? typed == "{n}"
                  ? tr("Starts the program for %1, with n as argument and input.").arg(range)
                  : tr("Starts the program for %1, with the input “%2”.").arg(range, typed)
        : sizes.first > 0 ? tr("Starts the program once, for its own %1.").arg(range)
                          : tr("Starts the program once, for its own n.");
    return start + u' ' +
           std::array{tr("Wants one solution."), tr("Wants all solutions."),
                      tr("Wants the number of solutions.")}[qToUnderlying(wanted)];
}

} // namespace nq
