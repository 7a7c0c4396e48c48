// How soon a person's program is judged and recorded, and what a long recording costs.
#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/course/starters.h"
#include "app/pages/your_code/your_code_page.h"
#include "solver/random.h"
#include "tests/benchmarks/frame_clock.h"
#include "tests/benchmarks/recorded_slide.h"
#include "tests/support/memory.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/window_driver.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace nq::bench {
namespace {

using test::WindowDriver;

/// A listing that always runs for one n.
QString withFixedSize(int n, const CodeOptions& codeOptions) {
    static const QRegularExpression choice(
        R"(int\(sys.*else |args.length .* : |argc > 1 .* : |process.argv\[2\] \?\? )");
    return listingOf({.n = n, .mode = Mode::All}, codeOptions)
        .program.remove(choice)
        .replace("Solution", "Search")
        .replace("solveNQueens", "search");
}

YourCodePage& pageWith(WindowDriver& app, const QString& program) {
    app.press("Ctrl+2");
    QMimeData pasted;
    pasted.setText(program);
    auto& page = app.find<YourCodePage>();
    page.take(pasted);
    return page;
}

/// A program in a folder, with the commands that a person would type to compile and run it.
class PlainProgram {
public:
    PlainProgram(const QString& text, Language language)
        : language_(language), source_(folder_.filePath("NQueens." + Source::suffixOf(language))) {
        Files::write(source_, text.toUtf8());
    }

    double secondsToCompile() const {
        const bool isJava = language_ == Language::Java;
        if (!isJava && language_ != Language::C && language_ != Language::Cpp)
            return 0;
        return secondsOfCommand(
            QStringList{test::toolFor(language_), source_} +
            (isJava ? QStringList() : QStringList{"-o", folder_.filePath("program")}));
    }

    double secondsToRun(int n) const {
        // Past any version manager, which would be slower than the interpreter.
        const QString runner = factsOf(language_).toolchain.find().runner;
        const QStringList command = language_ == Language::Java
                                        ? QStringList{runner, "-cp", folder_.path(), "NQueens"}
                                    : runner.isEmpty() ? QStringList{folder_.filePath("program")}
                                                       : QStringList{runner, source_};
        return secondsOfCommand(command + QStringList{QString::number(n)});
    }

    /// What `nqueens debug` prints as JSON, and how long that takes.
    std::pair<QJsonDocument, double> debugged() const {
        QJsonDocument json;
        const double seconds = secondsOf([&] {
            json = QJsonDocument::fromJson(
                test::runProgram(NQ_PROGRAM, {"debug", source_, "--json"}).output);
        });
        return {json, seconds};
    }

private:
    static double secondsOfCommand(const QStringList& command) {
        return secondsOf([&] {
            if (test::runProgram(command.first(), command.mid(1)).exitCode != 0)
                qFatal("%s failed", qPrintable(command.first()));
        });
    }

    QTemporaryDir folder_;
    Language language_;
    QString source_;
};

void benchmarkVerdicts(Language language) {
    const QString text = listingOf({.mode = Mode::All}, {language}).program;
    const PlainProgram program(text, language);
    Judgement judgement;
    const double ours = medianOf(3, [&] {
        return secondsOf([&] { judgement = test::judged({text, language}); });
    });
    const double plain = medianOf(3, [&] {
        double seconds = program.secondsToCompile();
        for (const SizeVerdict& verdict : judgement.verdicts)
            seconds += program.secondsToRun(verdict.n);
        return seconds;
    });
    const int allowed = language == Language::Java || language == Language::Cpp ? 2 : 1;
    report(CodeOptions::name(language) + ": every verdict on a right program",
           QString("%1, against %2 plainly").arg(inMs(ours), inMs(plain)),
           QString("within %1 s more").arg(allowed),
           judgement.state() == Judgement::State::Right && ours < plain + allowed);
}

/// The plain run has an empty main, so no real one would be quicker.
void benchmarkTask(Language language) {
    const QString text = Starter::solutionsIn(language).at(1).text;
    const QString whole =
        std::array{
            "%1", "import java.util.*;\n%1class NQueens { public static void main(String[] a) {} }",
            "#include <vector>\nusing namespace std;\n%1int main() {}",
            "#include <stdbool.h>\n#include <stdlib.h>\n#include <string.h>\n%1int main() {}", "%1"}
            .at(qToUnderlying(language));
    const PlainProgram program(whole.arg(text), language);
    Judgement judgement;
    const double ours = medianOf(3, [&] {
        return secondsOf([&] { judgement = test::judged({text, language}); });
    });
    const double plain =
        medianOf(3, [&] { return program.secondsToCompile() + program.secondsToRun(1); });
    const double allowed =
        language == Language::Python || language == Language::JavaScript ? .5 : 2;
    report(CodeOptions::name(language) + ": all the tests of permutations",
           QString("%1, against %2 plainly").arg(inMs(ours), inMs(plain)),
           QString("within %1 s more").arg(allowed),
           judgement.state() == Judgement::State::Right && judgement.launch.hasTests() &&
               ours < plain + allowed);
}

void benchmarkEndless() {
    double longest = 0;
    bool isReported = true;
    for (const Language language : Source::languages) {
        const QString text = leetCodeForm({language, CodeStyle::Scan})
                                 .replace("col++", "col += 0")
                                 .replace("++col", "col += 0")
                                 .replace("col in range(n)", "col in repeat(0)");
        const auto [json, seconds] = PlainProgram(text, language).debugged();
        longest = std::max(longest, seconds);
        isReported = isReported && json["verdict"] == "wrong";
    }
    report("`debug` of an endless program, in the slowest language", inMs(longest), "under 10 s",
           isReported && longest < 10);
}

void benchmarkRecording(Language language) {
    const PlainProgram program(withFixedSize(8, {language, CodeStyle::Scan}), language);
    const double plain =
        medianOf(3, [&] { return 2 * program.secondsToCompile() + program.secondsToRun(8); });
    QJsonDocument json;
    const double ours = medianOf(3, [&] {
        double seconds = 0;
        std::tie(json, seconds) = program.debugged();
        return seconds;
    });
    report(CodeOptions::name(language) + ": `debug` of all solutions of n = 8, scanning",
           QString("%1 for %2 lines, against %3 plainly")
               .arg(inMs(ours), grouped(json["recording"]["lines"].toInt()), inMs(plain)),
           "whole, within 3 s more", json["recording"]["whole"].toBool() && ours < plain + 3);
}

void benchmarkSavedRecording() {
    const RunAnalysis analysis =
        RunAnalysis::of(test::judged({withFixedSize(8, {.style = CodeStyle::Scan})}), {});
    const QTemporaryDir folder;
    const QString path = folder.filePath("saved.nqueens");
    SavedRun run;
    run.slides = {slideOf(analysis)};
    const qsizetype bytes = run.save(path).size();
    const double seconds = medianOf(3, [&] {
        WindowDriver app;
        return secondsOf([&] {
            app.window->runFile().open(path);
            await([&] { return app.find<YourCodePage>().judge().shown() != nullptr; });
        });
    });
    report(QString("a saved recording of %1 lines").arg(grouped(analysis.recording->lines)),
           QString("%1 kB, and opens in %2").arg(grouped(bytes / 1000), inMs(seconds)),
           "for 100,000: under 2 MB and 1 s",
           bytes * 100'000 / analysis.recording->lines < 2'000'000 &&
               seconds * 100'000 / analysis.recording->lines < 1);
}

} // namespace

void benchmarkPrograms() {
    for (const Language language : Source::languages)
        benchmarkVerdicts(language);
    for (const Language language : Source::languages)
        benchmarkTask(language);
    benchmarkEndless();
    for (const Language language : Source::languages)
        benchmarkRecording(language);
    benchmarkSavedRecording();
    const QByteArrayList figures = inOwnProcess("long-recording").first.split(' ');
    const bool isWhole = figures.value(0).toInt() == Recording::mostLines;
    report("a million recorded lines: peak memory", figures.value(1) + " MB", "under 150 MB",
           isWhole && figures.value(1).toInt() < 150);
    report("random seek in those, to the moment shown", "99% " + inMs(figures.value(2).toDouble()),
           "99% under 2.0 ms", isWhole && figures.value(2).toDouble() < .002);
}

void measureLongRecording() {
    WindowDriver app;
    YourCodePage& page = pageWith(app, withFixedSize(11, {.style = CodeStyle::Bitmasks}));
    app.trigger(Command::RunProgram);
    Workspace& workspace = page.workspace();
    await([&] { return !page.judge().busy() && workspace.timeline.complete(); });
    Random random(5);
    std::vector<double> seeks(500);
    std::ranges::generate(seeks, [&] {
        return secondsOf([&] {
            workspace.player.goToStep(
                1 + random.below(static_cast<int>(workspace.timeline.lastStep())));
            await([&] { return workspace.player.idle(); });
        });
    });
    const ProgramTrace* trace = page.judge().shown();
    print(QString("%1 %2 %3")
              .arg(trace != nullptr ? trace->analysis().recording->lines : 0)
              .arg(qRound(test::megabytesAtPeak()))
              .arg(percentile(seeks, .99)));
}

} // namespace nq::bench
