#include "app/judge/built_program.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"
#include "app/confinement/system.h"
#include "app/languages/language_table.h"
#include "solver/threads.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace nq {

namespace {

void putFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) ||
        file.write(bytes) != bytes.size())
        throw Failure(tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

/// Splits a caller's output into its calls.
class CallReader {
public:
    CallReader(const Launch& launch, const std::vector<int>& numbers,
               const BuiltProgram::Arriving& arriving)
        : launch_(launch), numbers_(numbers), arriving_(arriving) {}

    bool isDone() const { return done_ == std::ssize(numbers_); }
    /// With what the call under way has printed.
    ProgramRun current(const QByteArray& output) const {
        ProgramRun run = ProgramRun::blank(
            launch_, numbers_[std::min<std::ptrdiff_t>(done_, std::ssize(numbers_) - 1)]);
        run.outputStart = callStart_;
        run.outcome.output = output.mid(callStart_);
        return run;
    }

    /// True if a call has ended since the last time.
    bool readOn(const QByteArray& output) {
        const std::ptrdiff_t before = done_;
        for (qsizetype mark = 0, end = 0;
             !isDone() && (mark = output.indexOf('\x1e', read_)) >= 0 &&
             (end = output.indexOf('\n', mark)) >= 0;
             read_ = end + 1) {
            const QJsonObject note = jsonValue(output.sliced(mark + 1, end - mark)).toObject();
            if (note.contains("returned") || note.contains("unset")) {
                ProgramRun run = current(output.first(mark));
                run.returned = note["returned"];
                run.argument = note["argument"];
                run.outcome.readPastInput = false;
                if (note.contains("unset"))
                    run.error = {tr("It never sets *%1, which LeetCode reads")
                                     .arg(note["unset"].toString())};
                ++done_;
                arriving_(run);
            } else if (note.contains("begins")) {
                callStart_ = end + 1;
            }
        }
        return done_ > before;
    }

private:
    const Launch& launch_;
    const std::vector<int>& numbers_;
    const BuiltProgram::Arriving& arriving_;
    std::ptrdiff_t done_ = 0;
    qsizetype read_ = 0;
    qsizetype callStart_ = 0;
};

} // namespace

std::shared_ptr<const Submission> Submission::of(const Source& source, bool confined,
                                                 const std::stop_token& stop, Cores cores) {
    const auto outlineOf = [&](const QByteArray& bytes) {
        return ProgramOutline::of(SyntaxTree(bytes, source.language, stop), stop);
    };
    const std::optional<PasteRepair> repair = PasteRepair::of(source, stop);
    ProgramOutline outline = outlineOf(source.bytes());
    // If the damage hides the function to call, it is found in the repaired text. The toolchain
    // will then report the damage.
    if (repair && outline.entries.empty() && !outline.runsItself)
        outline = outlineOf(repair->mended.toUtf8());
    if (source.project.sources.size() > 1)
        outline = outlineOfProject(source, outline, stop);
    return std::make_shared<Submission>(
        Submission{source, std::move(outline), repair, confined, cores});
}

int Submission::threads() const {
    return cores == Cores::One ? 1 : coreCount();
}

BuiltProgram::BuiltProgram(std::shared_ptr<const Submission> submission, Launch launch,
                           const std::stop_token& stop)
    : submission_(std::move(submission)), launch_(std::move(launch)),
      tools_(factsOf(submission_->source.language).toolchain.find()) {
    prepare(BuildKind::Plain, submission_->source.bytes());
    compile(stop);
}

BuiltProgram::BuiltProgram(const BuiltProgram& original, BuildKind buildKind, ProbedProgram copy,
                           const std::stop_token& stop)
    : submission_(original.submission_), launch_(original.launch_), copy_(std::move(copy)),
      tools_(original.tools_), hashSeed_(original.hashSeed_.load()) {
    prepare(buildKind, copy_.bytes);
    recipe_.compilations = recipe_.compilations.mid(original.compilation_, 1);
    compile(stop);
}

const BuiltProgram& BuiltProgram::probedCopy(const std::stop_token& stop) const {
    const std::scoped_lock lock(copying_);
    const Source& source = submission_->source;
    if (!probedCopy_)
        probedCopy_ = std::make_unique<BuiltProgram>(
            *this, BuildKind::Probes, withProbes(SyntaxTree(source.bytes(), source.language, stop)),
            stop);
    return *probedCopy_;
}

void BuiltProgram::prepare(BuildKind buildKind, const QByteArray& bytes) {
    const Source& source = submission_->source;
    buildFolder_ = scratch_.addFolder();
    const Project& project = source.project;
    QMap<QString, QByteArray> files = project.others;
    files[source.nameToRun()] = bytes;
    const QString start = project.isEmpty() ? source.nameToRun() : project.start;
    const QByteArray startBytes = files.take(start);
    recipe_ = factsOf(source.language)
                  .toolchain.recipe(tools_, {submission_->outline.start, launch_.entry, start,
                                             startBytes, buildKind, buildFolder_, project.recorded,
                                             project.sources, project.units, files});
    recipe_.files.insert(copy_.runtime);
    for (const auto& [name, content] : recipe_.files.asKeyValueRange())
        putFile(buildFolder_ + u'/' + name, content);
}

void BuiltProgram::compile(const std::stop_token& stop) {
    const QRegularExpression refusal(QRegularExpression::escape(recordedName()) +
                                     R"(:(\d+):(\d+:)? error)");
    for (; compilation_ < recipe_.compilations.size(); ++compilation_) {
        const QStringList& command = recipe_.compilations[compilation_];
        Child compiler = childFor(buildFolder_, command);
        compiler.time = Limits::toCompile;
        const Child::Outcome outcome = compiler.run(
            scratch_, [&](const QByteArray&) { return Child::Reply{stop.stop_requested()}; });
        if (outcome.end == Child::End::Exited && outcome.exitCode == 0) {
            compileError_.reset();
            // A confined linker cannot do this.
            if (!recipe_.executable.isEmpty())
                QFile::setPermissions(recipe_.executable,
                                      QFile::ReadOwner | QFile::ExeOwner | QFile::WriteOwner);
            return;
        }
        const std::optional<Diagnostic> diagnostic = diagnosticIn(outcome.errors);
        if (!diagnostic)
            throw Failure(outcome.end == Child::End::Exited
                              ? tr("%1 failed: %2")
                                    .arg(tools_.title(),
                                         QString::fromUtf8(outcome.errors.left(300)).simplified())
                              : tr("The compiler did not finish."));
        // The version of the language that gets furthest is the one that was meant.
        if (!compileError_ || diagnostic->line > compileError_->line)
            compileError_ = diagnostic;
        for (const QRegularExpressionMatch& match :
             refusal.globalMatch(QString::fromUtf8(outcome.errors)))
            refusedLines_ << match.captured(1).toInt();
    }
}

Child BuiltProgram::childFor(const QString& folder, const QStringList& command) const {
    Child child{command, folder + "/work", folder, tools_.readable, tools_.environment()};
    child.readable << buildFolder_;
    child.environment.insert({{"TMPDIR", folder}, {"TERM", "dumb"}});
    if (submission_->confined)
        child.environment["HOME"] = folder;
    child.confined = submission_->confined;
    for (const auto& [name, bytes] : recipe_.neighbours.asKeyValueRange())
        putFile(child.workingFolder + u'/' + name, bytes);
    putFile(child.workingFolder + u'/' + recipe_.sourceName, recipe_.source);
    return child;
}

Child BuiltProgram::runnerFor(const std::vector<int>& numbers, const QString& word) const {
    Child child = childFor(scratch_.addFolder(), recipe_.command);
    for (const int n : launch_.hasTests() && !launch_.entry ? std::vector<int>() : numbers)
        child.command << (word.isEmpty() ? QString::number(n) : word);
    for (const auto& [name, bytes] : recipe_.filesAbove.asKeyValueRange())
        putFile(child.ownFolder + u'/' + name, bytes);
    child.environment.insert(recipe_.environment);
    if (const char* seed = factsOf(submission_->source.language).hashSeedVariable)
        child.environment[seed] = QString::number(hashSeed_);
    child.environment["NQ_SOURCE"] = child.workingFolder + u'/' + recordedName();
    if (submission_->source.project.startsElsewhere())
        child.environment["NQ_START"] = child.workingFolder + u'/' + recipe_.sourceName;
    child.input = launch_.inputFor(numbers.front());
    child.watchesFiles = true;
    return child;
}

void BuiltProgram::run(const std::vector<int>& numbers, const std::stop_token& stop,
                       const Arriving& arriving) const {
    Child child = runnerFor(numbers);
    child.time = ProgramRun::blank(launch_, numbers.front()).timeLimit();
    const auto watch = [&](const ProgramRun& coming, bool isNew) {
        return Child::Reply{stop.stop_requested(),
                            isNew ? std::optional(coming.timeLimit()) : std::nullopt};
    };
    follow(child, numbers, watch, arriving);
}

ProgramRun BuiltProgram::record(const std::vector<int>& numbers, int mostLines,
                                std::chrono::seconds time, const std::stop_token& stop,
                                const StreamSink& sink) const {
    Child child = runnerFor(numbers);
    child.time = time;
    // Opened before the program can put anything else in its place.
    QFile stream(child.ownFolder + "/recording");
    if (!stream.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        throw Failure(tr("Cannot write %1: %2.").arg(stream.fileName(), stream.errorString()));
    child.environment.insert(
        {{"NQ_RECORDING", stream.fileName()},
         {"NQ_SIZE", QString::number(launch_.hasTests() ? Limits::sizeOfCall : numbers.back())},
         {"NQ_LINES", QString::number(mostLines)}});
    if (launch_.entry)
        child.environment["NQ_PAUSED"] = "1";
    const auto readOn = [&] {
        for (QByteArray piece; !mustStop(stop) && !(piece = stream.read(1 << 14)).isEmpty();) {
            if (!sink(piece))
                return false;
        }
        return !stop.stop_requested();
    };
    ProgramRun last;
    follow(
        child, numbers, [&](const ProgramRun&, bool) { return Child::Reply{!readOn()}; },
        [&](const ProgramRun& run) { last = run; });
    if (last.outcome.end != Child::End::Stopped)
        readOn();
    return last;
}

Child::Outcome BuiltProgram::runMutants(const QByteArray& jobs, qint64 steps,
                                        const std::stop_token& stop) const {
    const std::vector<int> all = launch_.numbers();
    Child child = runnerFor(launch_.sharesProcess() ? all : std::vector{all.front()}, "NUMBER");
    const QScopeGuard tidyUp([&] { removeFolder(child.ownFolder); });
    putFile(child.ownFolder + "/jobs", jobs);
    for (const int number : all)
        putFile(child.ownFolder + "/input-" + QString::number(number), launch_.inputFor(number));
    child.time = Limits::toRunMutants;
    child.watchesFiles = false;
    child.environment.insert({{"NQ_JOBS", child.ownFolder}, {"NQ_STEPS", QString::number(steps)}});
    return child.run(scratch_,
                     [&](const QByteArray&) { return Child::Reply{stop.stop_requested()}; });
}

std::map<int, ProgramRun> BuiltProgram::runsIn(const QByteArray& printed,
                                               const std::vector<int>& numbers,
                                               bool endedWell) const {
    std::map<int, ProgramRun> runs;
    const Arriving keep = [&](const ProgramRun& run) { runs[run.number()] = run; };
    if (launch_.entry) {
        CallReader(launch_, numbers, keep).readOn(printed);
    } else if (endedWell) {
        ProgramRun run = ProgramRun::blank(launch_, numbers.front());
        run.outcome = {.output = printed, .readPastInput = false};
        keep(run);
    }
    return runs;
}

void BuiltProgram::follow(
    const Child& child, const std::vector<int>& numbers,
    const std::function<Child::Reply(const ProgramRun& coming, bool isNew)>& watch,
    const Arriving& arriving) const {
    const QScopeGuard tidyUp([&] { removeFolder(child.ownFolder); });
    CallReader calls(launch_, numbers, arriving);
    const Child::Outcome outcome = child.run(scratch_, [&](const QByteArray& output) {
        const bool isNew = launch_.entry && calls.readOn(output);
        return watch(calls.current({}), isNew);
    });
    if (launch_.entry)
        calls.readOn(outcome.output);
    if (calls.isDone())
        return;
    ProgramRun run = calls.current(outcome.output);
    const QByteArray printed = std::exchange(run.outcome, outcome).output;
    run.outcome.output = printed;
    if (outcome.end == Child::End::Crashed ||
        (outcome.end == Child::End::Exited && outcome.exitCode != 0))
        run.error = diagnosticIn(outcome.errors);
    // A compiled program that prints "error:" is not its compiler.
    if (run.error && run.error->isCompileError && !recipe_.compilations.isEmpty())
        run.error.reset();
    arriving(run);
}

QString BuiltProgram::recordedName() const {
    const Project& project = submission_->source.project;
    return project.startsElsewhere() ? project.recorded : recipe_.sourceName;
}

std::optional<Diagnostic> BuiltProgram::diagnosticIn(const QByteArray& errors) const {
    // Long enough for any report, which is what a run writes last and a compiler first.
    constexpr qsizetype mostRead = 200'000;
    const QByteArray ends = errors.size() > 2 * mostRead
                                ? errors.first(mostRead) + '\n' + errors.last(mostRead)
                                : errors;
    const QString report = QString::fromUtf8(ends).remove(u'\r');
    const Source& source = submission_->source;
    const Toolchain& toolchain = factsOf(source.language).toolchain;
    const QString blamed = toolchain.fileBlamedIn(report, source.project.sources);
    const bool isElsewhere = !blamed.isEmpty() && blamed != source.project.recorded;
    std::optional<Diagnostic> diagnostic =
        toolchain.diagnostic(report, QFileInfo(isElsewhere ? blamed : recordedName()).fileName());
    if (diagnostic) {
        diagnostic->text = diagnostic->text.remove(scratch_.path()).simplified().left(300);
        if (isElsewhere && diagnostic->line > 0) {
            diagnostic->text += tr(" (%1, line %2)").arg(blamed, QString::number(diagnostic->line));
            diagnostic->otherFile = blamed;
        }
        if (isElsewhere || diagnostic->line > source.text.count(u'\n') + 1)
            diagnostic->line = 0;
    }
    return diagnostic;
}

} // namespace nq
