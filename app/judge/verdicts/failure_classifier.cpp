#include "app/judge/verdicts/failure_classifier.h"

#include "app/base/files.h"

#include <QRegularExpression>

#include <algorithm>
#include <csignal>

namespace nq {

namespace {

/// A row of resources/callers/excuses.tsv.
struct Excuse {
    QString need;
    QString language;
    QRegularExpression pattern;
};

const std::vector<Excuse>& excuses() {
    static const std::vector<Excuse> all = [] {
        std::vector<Excuse> rows;
        for (const QString& row : Files::resource("callers/excuses.tsv").split(u'\n')) {
            if (const QStringList cells = row.split(u'\t'); cells.size() == 3)
                rows.push_back({cells[0], cells[1], QRegularExpression(cells[2])});
        }
        return rows;
    }();
    return all;
}

QString crashOf(int signal) {
    switch (signal) {
    case SIGSEGV: return tr("It crashed with a segmentation fault");
    case SIGFPE: return tr("It crashed in a division, as by zero");
    case SIGABRT: return tr("It aborted");
    default: return tr("It crashed with signal %1").arg(signal);
    }
}

} // namespace

std::optional<Diagnostic> FailureClassifier::faultOfDiagnostic(const ProgramRun& run) {
    const auto seconds = run.timeLimit().count();
    switch (run.outcome.end) {
    case Child::End::Working: return {{tr("It was still working after %1 seconds").arg(seconds)}};
    case Child::End::Waiting: return {{tr("It slept or waited for over %1 seconds").arg(seconds)}};
    case Child::End::Output:
        return {{tr("It printed more than %1 MB").arg(Child::mostOutput >> 20)}};
    case Child::End::Memory:
        return {{tr("It took more than %1 GB of memory").arg(Child::mostMemory >> 30)}};
    case Child::End::Disk:
        return {{tr("It wrote more than %1 MB of files").arg(Child::mostOnDisk >> 20)}};
    case Child::End::Threads:
        return {{tr("It started more than %1 processes or threads").arg(Child::mostThreads)}};
    case Child::End::Crashed: return run.error.value_or(Diagnostic{crashOf(run.outcome.exitCode)});
    default: return run.error;
    }
}

std::optional<SizeVerdict> FailureClassifier::verdictOn(const ProgramRun& run) const {
    static const QRegularExpression exhausted(
        "^(RecursionError|MemoryError|StackOverflowError|OutOfMemoryError)|Maximum call stack|"
        "out of memory|bad_alloc|stack-overflow");
    const std::optional<Diagnostic> diagnostic = faultOfDiagnostic(run);
    if (!diagnostic)
        return std::nullopt;
    SizeVerdict verdict{run.n, SizeVerdict::State::Wrong, tr("%1.").arg(diagnostic->text)};
    verdict.diagnostic = diagnostic;
    verdict.endless = run.outcome.passedLimit() || diagnostic->text.contains(exhausted);
    // In JavaScript, a fence begins a string, so the text is accepted and then fails.
    const std::optional<PasteRepair>& repair = submission_.repair;
    if (repair &&
        (diagnostic->isCompileError || submission_.source.line(repair->line).contains("```"))) {
        verdict.why = tr("the text was damaged by copying.");
        verdict.diagnostic = {repair->finding, repair->line, true};
        verdict.cause = {repair->line,
                         {repair->finding,
                          tr("This comes from copying the program from a page or a slide."),
                          Tone::Bad}};
        return verdict;
    }
    if (diagnostic->isCompileError)
        verdict.why = tr("the program does not compile.");
    for (const QString& excuse : {hindrance(run), excuseFor(*diagnostic), excuseForLimit(run)}) {
        if (!excuse.isEmpty())
            return SizeVerdict{
                run.n, SizeVerdict::State::Undecided, excuse, {}, diagnostic, verdict.endless};
    }
    return verdict;
}

QString FailureClassifier::hindrance(const ProgramRun& run) const {
    if (const QString refused = refusal(run); !refused.isEmpty())
        return tr("%1 That is not a fault of its search.").arg(refused);
    if (const QString file = namedInSource(run.outcome.missingFiles); !file.isEmpty())
        return tr("It needs the file “%1”, and only the program itself is in its folder.")
            .arg(file);
    if (wantsMoreInput(run))
        return tr("It asks for more input than it was given. Press Change, or use --input, and "
                  "write what you would type.");
    return {};
}

/// Interpreters look for many files in vain, so only one that the program names counts.
QString FailureClassifier::namedInSource(const QStringList& paths) const {
    const QStringList& strings = submission_.outline.strings;
    const auto named = std::ranges::find_if(paths, [&](const QString& path) {
        return std::ranges::any_of(strings, [&](const QString& string) {
            return string.size() > 1 && (path == string || path.endsWith(u'/' + string) ||
                                         (string.startsWith(u'/') && path.endsWith(string)));
        });
    });
    return named == paths.end() ? QString() : *named;
}

QString FailureClassifier::refusal(const ProgramRun& run) const {
    static const QRegularExpression denial(
        "Permission denied|Operation not permitted|Function not implemented|EACCES|EPERM|"
        "AccessDenied|name resolution|EAI_AGAIN|UnknownHost");
    if (!submission_.confined)
        return {};
    if (const QString file = namedInSource(run.outcome.refusedFiles); !file.isEmpty())
        return tr("It was not allowed to open “%1”, since it runs alone in a scratch folder, and "
                  "gets none of "
                  "your files.")
            .arg(file);
    if (run.outcome.refusedSignal)
        return tr("It was not allowed to send a signal to a process outside its run.");
    const QString said =
        (run.error ? run.error->text : QString()) + u'\n' +
        QString::fromUtf8(run.outcome.errors.right(2000) + '\n' + run.outcome.output.right(2000));
    const qsizetype place = said.indexOf(denial);
    if (place < 0)
        return {};
    const QString line = said.mid(said.lastIndexOf(u'\n', place) + 1).section(u'\n', 0, 0);
    return tr("It was not allowed to do something, since a program gets no network and none of "
              "your files: "
              "“%1”.")
        .arg(line.simplified().left(200));
}

bool FailureClassifier::wantsMoreInput(const ProgramRun& run) const {
    static const QRegularExpression ofInput("^(EOFError|NoSuchElementException|InputMismatch)");
    static const QRegularExpression ofArguments(R"(\b(argv|args)\s*\[)");
    const ProgramOutline& outline = submission_.outline;
    if (!run.error || run.error->isCompileError)
        return !run.error && run.outcome.readPastInput && outline.inputValues > 1;
    const bool isOfValue = run.error->text.contains(
        QRegularExpression("^(ValueError|IndexError|NumberFormat|ArrayIndexOutOfBounds)"));
    return run.error->text.contains(ofInput) ||
           (run.outcome.readPastInput && outline.inputValues > 1) ||
           (isOfValue && (outline.inputLines.contains(run.error->line) ||
                          submission_.source.line(run.error->line).contains(ofArguments)));
}

QString FailureClassifier::excuseFor(const Diagnostic& diagnostic) const {
    const Installation& tools = program_.tools();
    const QString evidence = diagnostic.text + u'\n' + submission_.source.line(diagnostic.line);
    const QString subject =
        diagnostic.line > 0 ? tr("Line %1").arg(diagnostic.line) : tr("The program");
    for (const auto& [need, language, pattern] : excuses()) {
        if ((language != "any" && language != nameOf(submission_.source.language)) ||
            !evidence.contains(pattern))
            continue;
        if (need == "absent")
            return tr("%1 needs something that is not here: %2").arg(subject, diagnostic.text);
        if (need == "python2")
            return tr("%1 is written for Python 2, and only Python 3 is run. Write print(…), range "
                      "and input.")
                .arg(subject);
        const QStringList versions = need.split(u' ');
        const QString needed = tools.name == "Clang" ? versions.last() : versions.first();
        // In these two, a feature that is missing shows before anything runs.
        const bool isNative = versions.size() > 1;
        if (tools.version < QVersionNumber::fromString(needed) &&
            (diagnostic.isCompileError || !isNative))
            return tr("%1 seems to need %2 %3 or later, and this machine has %4. It says: %5")
                .arg(subject, tools.name, needed, tools.title(), diagnostic.text);
    }
    return {};
}

QString FailureClassifier::excuseForLimit(const ProgramRun& run) const {
    const ProgramOutline& outline = submission_.outline;
    const std::optional<Diagnostic> limit =
        run.outcome.passedLimit() ? faultOfDiagnostic(run) : std::nullopt;
    if (!limit)
        return {};
    const Child::End end = run.outcome.end;
    if (end == Child::End::Waiting || end == Child::End::Threads || end == Child::End::Disk)
        return tr("%1, and was ended before its result.").arg(limit->text);
    const bool mayBeLarge = launch_.hasOwnSize && std::ranges::any_of(outline.sizes, [](int n) {
                                return n > Limits::largestQuickN;
                            });
    if (run.n > Limits::largestQuickN || mayBeLarge)
        return tr("%1. It may never end, or this n may be too large for it.").arg(limit->text);
    if (outline.usesChance && (run.n == 2 || run.n == 3))
        return tr("%1, as a random search does where there is no solution.").arg(limit->text);
    return {};
}

} // namespace nq
