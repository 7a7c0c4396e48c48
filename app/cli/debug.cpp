#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"
#include "app/confinement/system.h"
#include "app/programs/launch/written_call.h"
#include "app/programs/run_analysis.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace nq::cli {
namespace {

using State = SizeVerdict::State;

QJsonValue jsonOf(State state) {
    return state == State::Undecided ? QJsonValue() : state == State::Right ? "right" : "wrong";
}

QJsonValue jsonOf(const Fault& fault) {
    return QJsonObject{{"kind", nameOf(fault.kind)},
                       {"line", fault.line > 0 ? QJsonValue(fault.line) : QJsonValue()},
                       {"certain", fault.line > 0 && fault.isCertain},
                       {"text", fault.sentence.text + u' ' + fault.sentence.reason}};
}

QString debugJson(const QString& path, const Judgement& judgement, const RunAnalysis& found) {
    const Launch& launch = judgement.launch;
    const Recording& recording = *found.recording;
    QJsonArray sizes;
    const auto sizeOf = [&](const SizeVerdict& verdict) {
        return launch.isCall() ? QJsonValue() : verdict.n;
    };
    for (const SizeVerdict& verdict : judgement.verdicts)
        sizes << QJsonObject{
            {"n", sizeOf(verdict)}, {"verdict", jsonOf(verdict.state)}, {"why", verdict.text()}};
    QJsonArray observations;
    for (const Fault& observation : found.observations)
        observations << jsonOf(observation);
    const QJsonObject all{
        {"file", path},
        {"language", nameOf(found.source.language)},
        {"launch",
         QJsonObject{{"entry", launch.entry ? QJsonValue(launch.entry->id()) : QJsonValue()},
                     {"input", launch.input},
                     {"mode", nameOf(launch.mode())},
                     {"call", launch.isCall() ? launch.call : QJsonValue()}}},
        {"verdict", jsonOf(judgement.state())},
        {"sizes", sizes},
        {"n", sizeOf(judgement.toShow())},
        {"result", launch.isCall() ? judgement.toShow().result : QJsonValue()},
        {"observations", observations},
        {"recording", recording.events.empty()
                          ? QJsonValue()
                          : QJsonObject{{"lines", recording.lines},
                                        {"calls", qint64{std::ssize(recording.frames)}},
                                        {"whole", !recording.partial}}},
        {"board", found.boardName().isEmpty() ? QJsonValue() : found.boardName()},
        {"order", found.recordedSearch.coordinates.columnsFirst ? "columns" : "rows"},
        {"placements", qint64{found.recordedSearch.placements()}},
        {"fault", found.fault ? jsonOf(*found.fault) : QJsonValue()}};
    return QJsonDocument(all).toJson(QJsonDocument::Compact);
}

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

Source sourceAt(const QString& path) {
    if (path.isEmpty())
        throw Failure(Text::tr("FILE is missing: name the program to run."));
    const std::optional<Language> language = Source::languageOfFile(path);
    if (!language)
        throw Failure(
            Text::tr("%1 must end in .py, .java, .cpp, .c or .js, which tells its language.")
                .arg(path));
    Source source = Source::load(path, *language);
    if (source.text.trimmed().isEmpty())
        throw Failure(Text::tr("%1 is empty.").arg(path));
    return source;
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

} // namespace

int debug(const QStringList& words, Output& out) {
    const Arguments arguments(
        words, {"n=", "mode=", "entry=", "input=", "call=", "expect=", "unconfined", "json"});
    const LaunchChoices choices = choicesIn(arguments);
    const Source source = sourceAt(arguments.operand());
    const bool confined = !arguments.has("unconfined");
    if (const QString reason = confined ? whyNoConfinement() : QString(); !reason.isEmpty())
        throw Failure(Text::tr("%1 To run a program that you trust with all your own rights, add "
                               "--unconfined.")
                          .arg(reason));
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
    const RunAnalysis found = state == State::Undecided && judgement.toShow().isOfQueens
                                  ? RunAnalysis{source, judgement.toShow()}
                                  : RunAnalysis::of(judgement, {}).withChangesTried(judgement, {});
    if (wantsJson)
        out.line(debugJson(arguments.operand(), judgement, found));
    else
        describeFindings(found, out);
    out.flush();
    if (choices.call && !choices.expected && !judgement.toShow().diagnostic)
        return 0;
    if (state == State::Undecided)
        throw Failure(judgement.summary());
    return state == State::Right ? 0 : 1;
}

} // namespace nq::cli
