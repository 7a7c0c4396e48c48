#include "app/judge/launch/launch.h"

#include "app/algorithms/code_options.h"
#include "app/base/failure.h"
#include "app/base/json.h"
#include "app/judge/tasks/written_call.h"
#include "app/languages/language_table.h"
#include "solver/problem.h"

#include <algorithm>
#include <numeric>

namespace nq {

namespace {

constexpr SizeRange usualSizes{1, 8};
constexpr SizeRange leetCodesSizes{1, 9};

std::optional<Entry> entryNamed(const QString& name, const ProgramOutline& outline) {
    QStringList known;
    for (const Entry& entry : outline.entries) {
        if (entry.isCalled(name))
            return entry;
        known << entry.id();
    }
    if (name.isEmpty() || name == "main")
        return std::nullopt;
    throw Failure(
        known.isEmpty()
            ? tr("The program has no function that takes only n, so “%1” cannot be called.")
                  .arg(name)
            : tr("“%1” is not a function that takes only n. The functions that do are: %2.")
                  .arg(name, known.join(", ")));
}

std::vector<std::optional<Entry>> startsOf(const ProgramOutline& outline, Language language) {
    const std::optional<Entry> likeliest = !outline.entries.empty() && outline.entries[0].isLikely
                                               ? std::optional(outline.entries[0])
                                               : std::nullopt;
    if (likeliest && (likeliest->isLeetCodes || !outline.runsItself))
        return {likeliest};
    const bool isInterpreted = !factsOf(language).isCompiled;
    // The interpreter says best what is wrong with a text that does not parse.
    if (outline.runsItself || (isInterpreted && outline.firstSyntaxError > 0))
        return likeliest ? std::vector{std::optional<Entry>(), likeliest}
                         : std::vector{std::optional<Entry>()};
    if (outline.firstSyntaxError > 0)
        throw Failure(tr("No main or function of n was found, perhaps because line %1 "
                         "cannot be read as %2.")
                          .arg(outline.firstSyntaxError)
                          .arg(CodeOptions::name(language)));
    if (!outline.isAboutQueens && !outline.functions.empty())
        throw Failure(tr("This does not look like N-Queens, and has no main. Give it a call "
                         "of %1, with values.")
                          .arg(outline.functions.front().signature()));
    throw Failure(outline.isAboutQueens
                      ? tr("There is nothing to run: the program needs a main, or a "
                           "function that takes only n.")
                      : tr("This does not look like N-Queens, and has no main to run."));
}

Launch launchOfTests(const Task& task, const ProgramOutline& outline, Language language) {
    Launch launch{.task = task, .input = task.input.value_or(QString())};
    for (const Task::Test& test : task.tests) {
        const WrittenCall call =
            test.written.isEmpty() ? WrittenCall{task.function.value_or(QString()), test.arguments}
                                   : WrittenCall::parse(test.written);
        const std::optional<Entry> entry = call.entryIn(outline, language);
        if (!launch.entry || !entry)
            launch.entry = entry;
        else if (launch.entry->parameters == entry->parameters)
            launch.entry->arguments << entry->arguments;
        else
            throw Task::twoFunctions(launch.entry->signature(), entry->signature());
    }
    if (launch.entry && task.hasLeetCodesForm())
        launch.entry->isLeetCodes = launch.entry->getsImports = true;
    return launch;
}

Launch launchOf(const std::optional<Entry>& entry, const ProgramOutline& outline,
                const Task& task) {
    Launch launch{.task = task,
                  .isGuess = !task.wanted,
                  .entry = entry,
                  .input = task.input.value_or(Launch::usualInput)};
    launch.sizes = task.sizes.value_or(launch.isLeetCodes() ? leetCodesSizes : usualSizes);
    launch.hasOwnSize = !entry && !outline.readsArguments && outline.inputValues == 0;
    if (launch.hasOwnSize) {
        const int n = outline.sizes.empty() ? 0 : outline.sizes.front();
        launch.sizes = {n, n};
    }
    const bool wantsAll = launch.isLeetCodes() || outline.mode == Mode::All;
    launch.wanted = task.wanted.value_or(entry && entry->name == "totalNQueens" ? Wanted::Number
                                         : wantsAll                             ? Wanted::All
                                                                                : Wanted::One);
    return launch;
}

/// The built-in task whose function the program has, by its name and its parameters.
std::optional<Launch> launchByName(const ProgramOutline& outline, Language language) {
    const bool searchesForQueens = std::ranges::any_of(outline.entries, &Entry::isLeetCodes);
    for (const Entry& function : searchesForQueens ? std::vector<Entry>() : outline.functions) {
        const auto task = std::ranges::find_if(Task::builtIn(), [&](const Task& each) {
            return each.function == function.name && each.hasLeetCodesForm();
        });
        const bool isInSolution = function.owners.endsWith("Solution");
        // A search for queens may well have a helper called permute.
        if (task == Task::builtIn().end() ||
            (outline.isAboutQueens && !isInSolution &&
             (outline.runsItself || std::ranges::any_of(outline.entries, &Entry::isLikely))))
            continue;
        const bool isTyped = std::ranges::none_of(
            function.parameters, [](const Parameter& each) { return each.type.isEmpty(); });
        const bool hasItsParameters =
            (isInSolution && isTyped) ||
            std::ranges::all_of(task->parameters, [&](const Parameter& wanted) {
                return std::ranges::count(function.parameters, wanted.name, &Parameter::name) > 0;
            });
        Launch launch;
        if (hasItsParameters &&
            failureOf([&] { launch = launchOfTests(*task, outline, language); }).isEmpty()) {
            launch.isGuess = true;
            return launch;
        }
    }
    return std::nullopt;
}

/// A task that was set names its function, and a program without that is wrong.
std::optional<Launch> launchOfSetFunction(const Task& task, const ProgramOutline& outline) {
    const auto isWanted = [&](const Entry& each) {
        return each.isCalled(task.function.value_or(QString()));
    };
    if (const auto entry = std::ranges::find_if(outline.entries, isWanted);
        !task.hasTests() && entry != outline.entries.end())
        return launchOf(*entry, outline, task);
    // What is printed may as well come from a whole program.
    if (task.hasTests() ? std::ranges::any_of(outline.functions, isWanted)
                        : task.result == Task::Result::Printed && outline.runsItself)
        return std::nullopt;
    return Launch{.task = task,
                  .lacksFunction = true,
                  .sizes = task.hasTests() ? SizeRange() : task.sizes.value_or(usualSizes),
                  .wanted = task.wanted.value_or(Wanted::One)};
}

} // namespace

std::vector<Launch> Launch::guesses(const ProgramOutline& outline, Language language,
                                    const Task& task) {
    const bool setsFunction =
        task.isSet && !task.function.value_or(QString()).isEmpty() && task.function != "main";
    if (const std::optional<Launch> set =
            setsFunction ? launchOfSetFunction(task, outline) : std::nullopt)
        return {*set};
    if (task.hasTests())
        return {launchOfTests(task, outline, language)};
    if (task.function && !setsFunction)
        return {launchOf(entryNamed(*task.function, outline), outline, task)};
    if (task.isSet && outline.runsItself)
        return {launchOf(std::nullopt, outline, task)};
    std::vector<Launch> launches;
    if (const std::optional<Launch> named =
            task == Task() ? launchByName(outline, language) : std::nullopt) {
        // The function of a whole program may be meant otherwise, which a trial then shows.
        if (!outline.runsItself || named->entry->owners.endsWith("Solution") ||
            std::ranges::count(named->entry->parameters, "returnSize", &Parameter::name) > 0)
            return {*named};
        return {*named, launchOf(std::nullopt, outline, task)};
    }
    for (const std::optional<Entry>& entry : startsOf(outline, language))
        launches.push_back(launchOf(entry, outline, task));
    return launches;
}

std::vector<int> Launch::numbers() const {
    // A program whose own n is not known is given one all the same.
    if (hasOwnSize && sizes.first == 0)
        return {Problem().n};
    std::vector<int> all(hasTests() ? task.tests.size() : sizes.last - sizes.first + 1);
    std::iota(all.begin(), all.end(), hasTests() ? 1 : sizes.first);
    return all;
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

Task Launch::settled(Task open) const {
    if (!open.hasTests() && !open.isSet) {
        open.wanted = open.wanted.value_or(wanted);
        if (!open.function && entry)
            open.function = entry->name;
    }
    open.isSet = true;
    return open;
}

QString Launch::sentence() const {
    const QString title = task.title.simplified().left(60);
    const QString origin =
        !title.isEmpty()
            ? (isGuess ? tr("By the function's name, the task is “%1”.") : tr("The task is “%1”."))
                      .arg(title) +
                  u' '
        : isGuess && !isLeetCodes() ? tr("The task is a guess.") + u' '
                                    : QString();
    if (lacksFunction)
        return origin + tr("The program needs a function called %1.").arg(*task.function);
    if (hasTests()) {
        constexpr qsizetype mostShown = 48;
        const int count = static_cast<int>(task.tests.size());
        return origin +
               (!entry       ? tr("Starts the program once.")
                : count == 1 ? tr("Calls %1.").arg(task.callOf(1, mostShown))
                             : tr("Calls %1 for %2 tests.").arg(entry->name).arg(count)) +
               u' ' +
               (!task.expectsResults() ? tr("No result is expected, so there is no verdict.")
                : task.order != Task::Order::Exact ? tr("Any order will do.")
                : count == 1
                    ? tr("Should give %1.").arg(spacedText(task.tests[0].expected, mostShown))
                    : tr("Each has an expected result."));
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
    return origin + start + u' ' +
           std::array{tr("Wants one solution."), tr("Wants all solutions."),
                      tr("Wants the number of solutions.")}[qToUnderlying(wanted)];
}

} // namespace nq
