#include "app/cli/debug.h"

#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"
#include "app/confinement/system.h"
#include "app/course/marking/hand_in.h"
#include "app/course/marking/marker.h"
#include "app/review/findings.h"

#include <QFileInfo>

namespace nq::cli {
namespace {

using State = SizeVerdict::State;

/// Prints the verdicts in the order of their numbers, each as soon as it can.
class VerdictPrinter {
public:
    explicit VerdictPrinter(Output& out) : out_(out) {}

    void print(const Judgement& judgement, bool isFinal) {
        // A program that gave nothing is started again in another way.
        if (judgement.launch != std::exchange(launch_, judgement.launch)) {
            out_.line(withoutControls(launch_.sentence()));
            next_ = launch_.numbers().front();
        }
        for (const SizeVerdict& verdict : judgement.verdicts) {
            if (verdict.number() != next_ && !(isFinal && verdict.number() > next_))
                continue;
            next_ = verdict.number() + 1;
            // Of many tests, the first that fails says most.
            if (verdict.call.isEmpty() || !launch_.task.expectsResults() ||
                (verdict.state != State::Right && !std::exchange(hasFailed_, true)))
                out_.line(withoutControls(verdict.text()));
        }
        out_.flush();
    }

    void printAll(const Judgement& judgement) {
        print(judgement, true);
        const std::vector<SizeVerdict>& verdicts = judgement.verdicts;
        const bool isOneCall = launch_.task.tests.size() == 1;
        if (judgement.stateOfResults() == State::Right &&
            (!isOneCall || judgement.state() != State::Right))
            out_.line(withoutControls(judgement.summary()));
        else if (launch_.task.expectsResults() && verdicts.size() > 1)
            out_.line(
                tr("It passes %1 of the %2 tests.").arg(judgement.passed()).arg(verdicts.size()));
        if (!judgement.possiblyWanted.empty())
            out_.line(tr("For a verdict, say what is wanted, with --mode first or --mode all."));
        out_.flush();
    }

private:
    Output& out_;
    Launch launch_{.sizes = {none, none}};
    int next_ = 0;
    bool hasFailed_ = false;
};

void describeFindings(const RunAnalysis& found, const Findings& findings, Output& out) {
    if (!findings.remark.isEmpty())
        out.line(withoutControls(findings.remark));
    if (!found.boardName().isEmpty()) {
        out.line(withoutControls(tr("With “%1” as the board, the recording of n = %2 has %3.")
                                     .arg(found.boardName(), QString::number(found.verdict.n),
                                          Wording::placements(found.recordedSearch.placements()))));
    }
    if (const QString limits = found.recording->limitsMet(); !limits.isEmpty())
        out.line(limits);
    for (const Fault& observation : found.observations) {
        if (!observation.isFailure())
            out.line(withoutControls(observation.asObservation()));
    }
    if (!found.fault)
        return;
    out.line(withoutControls(findings.fact));
    if (const int line = found.fault->line; line > 0)
        out.line(withoutControls(QStringLiteral("%1 | ").arg(line, 4) +
                                 found.source.line(line).trimmed()));
    for (const QString& text : {findings.line, findings.hint, findings.repair}) {
        if (!text.isEmpty())
            out.line(withoutControls(text));
    }
}

void addCalls(const Arguments& arguments, Task& task) {
    const QStringList calls = arguments.texts("call");
    const QStringList results = arguments.texts("expect");
    if (!results.isEmpty() && calls.isEmpty())
        throw Failure(tr("--expect is the result of a call, so it needs --call."));
    if (!results.isEmpty() && results.size() != calls.size())
        throw Failure(tr("Give one --expect for each --call, or none at all."));
    if (std::ranges::any_of(results, [](const QString& each) { return each.trimmed().isEmpty(); }))
        throw Failure(tr("--expect needs a value. Write an empty text as ''."));
    if (!calls.isEmpty())
        task.tests.clear();
    for (qsizetype place = 0; place < calls.size(); ++place)
        task.addTest(calls[place], results.value(place));
}

/// Each option sets one part of the task.
Task taskAskedBy(const Arguments& arguments) {
    const Task whole = arguments.has("task") ? taskCalled(arguments.text("task")) : Task();
    Task task = whole;
    addCalls(arguments, task);
    for (const char* option : {"n", "mode"}) {
        if (task.hasTests() && arguments.has(option))
            throw Failure(tr("--%1 is for N-Queens, and does not go with --call, or with a "
                             "task that has tests.")
                              .arg(option));
    }
    if (arguments.has("call") && arguments.has("entry"))
        throw Failure(tr("--entry does not go with --call, which names its own function."));
    if (arguments.has("any-order") && !task.hasTests())
        throw Failure(tr("--any-order is about expected results, so it needs --call."));
    if (arguments.has("any-order"))
        task.order = std::max(task.order, Task::Order::Any);
    if (arguments.has("entry"))
        task.function = arguments.text("entry");
    if (arguments.has("input"))
        task.input = arguments.text("input").replace("\\n", "\n");
    if (const std::optional<Count> n = arguments.number("n", 1, maxN))
        task.sizes = {static_cast<int>(*n), static_cast<int>(*n)};
    if (const std::optional<Mode> mode = arguments.choice<Mode>("mode"))
        task.wanted = mode == Mode::First ? Wanted::One : Wanted::All;
    if (task != whole)
        task.name.clear();
    return task;
}

bool isConfined(const Arguments& arguments) {
    const bool confined = !arguments.has("unconfined");
    if (const QString reason = confined ? whyNoConfinement() : QString(); !reason.isEmpty())
        throw Failure(tr("%1 To run a program that you trust with all your own rights, add "
                         "--unconfined.")
                          .arg(reason));
    return confined;
}

int debugFile(const Arguments& arguments, const Task& task, Output& out) {
    if (arguments.operand().isEmpty())
        throw Failure(tr("FILE is missing: name the program to run."));
    const Source source = Source::load(arguments.operand());
    const bool confined = isConfined(arguments);
    out.outliveReader();
    const bool wantsJson = arguments.has("json");
    VerdictPrinter printer(out);
    ReviewStages stages;
    if (!wantsJson) {
        stages.someVerdicts = [&](const Judgement& soFar) { printer.print(soFar, false); };
        stages.judged = [&](const Judgement& whole) {
            printer.printAll(whole);
            return true;
        };
    }
    const auto [judgement, found] = review(Submission::of(source, confined), task, {}, stages);
    Findings findings = Findings::of({}, found);
    if (!arguments.has("repair"))
        findings.repair.clear();
    if (!arguments.has("repair") && !arguments.has("hint"))
        findings.hint.clear();
    if (wantsJson)
        out.line(debugJson(arguments.operand(), judgement, found, findings));
    else
        describeFindings(found, findings, out);
    out.flush();
    const int exitCode = exitCodeOf(judgement);
    if (exitCode == badUsage)
        throw Failure(judgement.summary());
    return exitCode;
}

} // namespace

int exitCodeOf(const Judgement& judgement) {
    const Task& task = judgement.launch.task;
    if (task.hasTests() && !task.expectsResults() &&
        std::ranges::none_of(judgement.verdicts,
                             [](const SizeVerdict& each) { return each.diagnostic.has_value(); }))
        return 0;
    return std::array{0, 1, badUsage}[qToUnderlying(judgement.state())];
}

int debug(const QStringList& words, Output& out) {
    const Arguments arguments(
        words,
        {"n=", "mode=", "entry=", "input=", "task=", "call=", "expect=", "any-order", "hint",
         "repair", "unconfined", "json", "csv", "class=", "model=", "feedback="},
        Arguments::Operands::Many);
    if (arguments.has("json") && arguments.has("csv"))
        throw Failure(tr("--json and --csv exclude each other."));
    const QStringList paths = arguments.operands();
    const bool isClass = arguments.has("class");
    if (isClass && !paths.isEmpty())
        throw Failure(tr("--class takes one folder or zip, and no further files."));
    if (arguments.has("feedback") && !isClass)
        throw Failure(tr("--feedback needs --class."));
    Task task = taskAskedBy(arguments);
    if (arguments.has("model"))
        task = taskOfModel(Source::load(arguments.text("model")), task, isConfined(arguments), {});
    if ((paths.isEmpty() && !isClass) ||
        (paths.size() == 1 && !arguments.has("csv") && !QFileInfo(paths.first()).isDir()))
        return debugFile(arguments, task, out);
    if (arguments.has("hint") || arguments.has("repair"))
        throw Failure(tr("--hint and --repair are for one program at a time."));
    const ClassFormat format = arguments.has("csv")    ? ClassFormat::Csv
                               : arguments.has("json") ? ClassFormat::Json
                                                       : ClassFormat::Plain;
    const std::vector<HandIn> handIns =
        isClass ? Download::of({arguments.text("class")}).handIns : HandIn::ofPaths(paths);
    if (isClass && task == Task())
        tellUser(tr("No task was given, so the aim of each program is guessed. Use --task or "
                    "--model to judge all by the same one."));
    return debugClass(handIns, {task, isConfined(arguments), format == ClassFormat::Json}, format,
                      arguments.text("feedback"), out);
}

} // namespace nq::cli
