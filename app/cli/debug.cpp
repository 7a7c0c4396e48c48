#include "app/cli/debug.h"

#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"
#include "app/confinement/system.h"
#include "app/programs/launch/written_call.h"

#include <QFileInfo>

namespace nq::cli {
namespace {

using State = SizeVerdict::State;

/// Prints the verdicts in the order of their sizes, each as soon as it can.
class VerdictPrinter {
public:
    explicit VerdictPrinter(Output& out) : out_(out) {}

    void print(const Judgement& judgement, bool isFinal) {
        // The results have corrected the guess, and so may have changed the verdicts.
        if (judgement.launch != std::exchange(launch_, judgement.launch)) {
            out_.line(withoutControls(launch_.sentence()));
            next_ = launch_.sizes.first;
        }
        for (const SizeVerdict& verdict : judgement.verdicts) {
            if (verdict.n == next_ || (isFinal && verdict.n > next_)) {
                out_.line(withoutControls(verdict.text()));
                next_ = verdict.n + 1;
            }
        }
        out_.flush();
    }

private:
    Output& out_;
    Launch launch_{.sizes = {none, none}};
    int next_ = 0;
};

void describeFindings(const RunAnalysis& found, Output& out) {
    if (!found.remark.isEmpty())
        out.line(withoutControls(found.remark));
    if (!found.boardName().isEmpty()) {
        out.line(withoutControls(Text::tr("With “%1” as the board, the recording of n = %2 has %3.")
                                     .arg(found.boardName(), QString::number(found.verdict.n),
                                          Wording::placements(found.recordedSearch.placements()))));
    }
    if (const QString limits = found.recording->limitsMet(); !limits.isEmpty())
        out.line(limits);
    for (const Fault& observation : found.observations) {
        if (observation.kind < Fault::Kind::Error)
            out.line(withoutControls(observation.asObservation()));
    }
    if (!found.fault)
        return;
    out.line(withoutControls(found.fault->sentence.text + u' ' + found.fault->sentence.reason));
    if (const int line = found.fault->line; line > 0)
        out.line(withoutControls(QStringLiteral("%1 | ").arg(line, 4) +
                                 found.source.line(line).trimmed()));
    if (!found.fault->caveat().isEmpty())
        out.line(found.fault->caveat());
}

LaunchChoices choicesIn(const Arguments& arguments) {
    LaunchChoices choices;
    if (arguments.has("expect") && !arguments.has("call"))
        throw Failure(Text::tr("--expect is the result of a call, so it needs --call."));
    for (const char* option : {"n", "mode", "entry"}) {
        if (arguments.has("call") && arguments.has(option))
            throw Failure(
                Text::tr("--%1 is for N-Queens, and does not go with --call.").arg(option));
    }
    if (arguments.has("call"))
        WrittenCall::parse(choices.call.emplace(arguments.text("call")));
    if (arguments.has("expect"))
        WrittenCall::literal(choices.expected.emplace(arguments.text("expect")));
    if (arguments.has("entry"))
        choices.entry = arguments.text("entry");
    if (arguments.has("input"))
        choices.input = arguments.text("input").replace("\\n", "\n");
    if (const std::optional<Count> n = arguments.number("n", 1, maxN))
        choices.sizes = {static_cast<int>(*n), static_cast<int>(*n)};
    if (const std::optional<Mode> mode = arguments.choice<Mode>("mode"))
        choices.wanted = mode == Mode::First ? Wanted::One : Wanted::All;
    return choices;
}

bool isConfined(const Arguments& arguments) {
    const bool confined = !arguments.has("unconfined");
    if (const QString reason = confined ? whyNoConfinement() : QString(); !reason.isEmpty())
        throw Failure(Text::tr("%1 To run a program that you trust with all your own rights, add "
                               "--unconfined.")
                          .arg(reason));
    return confined;
}

int debugFile(const Arguments& arguments, const LaunchChoices& choices, Output& out) {
    if (arguments.operand().isEmpty())
        throw Failure(Text::tr("FILE is missing: name the program to run."));
    const Source source = Source::load(arguments.operand());
    const bool confined = isConfined(arguments);
    out.outliveReader();
    const bool wantsJson = arguments.has("json");
    VerdictPrinter printer(out);
    const Judgement judgement =
        Judgement::of(Submission::of(source, confined), choices, {}, [&](const Judgement& soFar) {
            if (!wantsJson)
                printer.print(soFar, false);
        });
    const State state = judgement.state();
    if (!wantsJson)
        printer.print(judgement, true);
    if (!wantsJson && state == State::Right && !choices.call)
        out.line(withoutControls(judgement.summary()));
    const RunAnalysis found = RunAnalysis::whole(judgement, {});
    if (wantsJson)
        out.line(debugJson(arguments.operand(), judgement, found));
    else
        describeFindings(found, out);
    out.flush();
    const int exitCode = exitCodeOf(judgement, choices);
    if (exitCode == badUsage)
        throw Failure(judgement.summary());
    return exitCode;
}

} // namespace

int exitCodeOf(const Judgement& judgement, const LaunchChoices& choices) {
    if (choices.call && !choices.expected && !judgement.toShow().diagnostic)
        return 0;
    return std::array{0, 1, badUsage}[qToUnderlying(judgement.state())];
}

int debug(const QStringList& words, Output& out) {
    const Arguments arguments(
        words, {"n=", "mode=", "entry=", "input=", "call=", "expect=", "unconfined", "json", "csv"},
        Arguments::Operands::Many);
    if (arguments.has("json") && arguments.has("csv"))
        throw Failure(Text::tr("--json and --csv exclude each other."));
    const LaunchChoices choices = choicesIn(arguments);
    const QStringList paths = arguments.operands();
    if (paths.isEmpty() ||
        (paths.size() == 1 && !arguments.has("csv") && !QFileInfo(paths.first()).isDir()))
        return debugFile(arguments, choices, out);
    const ClassFormat format = arguments.has("csv")    ? ClassFormat::Csv
                               : arguments.has("json") ? ClassFormat::Json
                                                       : ClassFormat::Plain;
    return debugClass(paths, {choices, isConfined(arguments), format == ClassFormat::Json}, format,
                      out);
}

} // namespace nq::cli
