// How long work goes on after it has been told to stop, at whatever moment that comes.
#include "app/algorithms/code_options.h"
#include "app/answers/checked_answer.h"
#include "app/base/background.h"
#include "app/course/marking/marker.h"
#include "app/lecture/export/export.h"
#include "app/lecture/homework.h"
#include "app/review/playback/program_trace.h"
#include "app/review/review.h"
#include "tests/benchmarks/recorded_slide.h"
#include "tests/benchmarks/report.h"
#include "tests/support/class_folder.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"

#include <QTemporaryDir>

namespace nq::bench {
namespace {

using Work = std::function<void(const std::stop_token&)>;

/// It is stopped at ten moments, spread over its first ten seconds.
void reportStopping(const QString& what, const Work& work) {
    const auto secondsUntil = [&](double stopAt) {
        const TimeLimit limit(std::chrono::milliseconds(qRound(stopAt * 1000)));
        return secondsOf([&] { failureOf([&] { work(limit.token()); }); });
    };
    const double whole = std::min(10.0, secondsUntil(10));
    double worst = 0;
    for (int tenth = 0; tenth < 10; ++tenth) {
        const double stopAt = whole * (tenth + .5) / 10;
        worst = std::max(worst, secondsUntil(stopAt) - stopAt);
    }
    report(QString("stopping %1, which takes %2").arg(what, whole < 10 ? inMs(whole) : "over 10 s"),
           "worst " + inMs(worst), "under 1 s", worst < 1);
}

Work judging(const QString& program, const Task& task = {}) {
    return [=](const std::stop_token& stop) {
        ProgramTrace::of(review(Submission::of({program}, true, stop), task, stop).analysis);
    };
}

} // namespace

void benchmarkStopping() {
    const QTemporaryDir folder;
    const QString scan = listingOf({.mode = Mode::All}, {.style = CodeStyle::Scan}).program;
    const Task large{.sizes = SizeRange{9, 9}};
    QString functions;
    for (int i = 0; i < 25'000; ++i)
        functions += QString("def f%1(n):\n    return f%2(n)\n").arg(i).arg(i + 1);
    reportStopping("the judging of a program of 900 kB", judging(functions + scan));
    reportStopping("the reading of a text that is no program",
                   judging(QString("}) the 1 (of ] \"if : def ,\n").repeated(30'000)));
    reportStopping("the judging of an endless program",
                   judging("def placeQueens(n):\n    while n:\n        print('row', 1)\n"));
    reportStopping("a recording of a million lines", judging(scan, large));
    reportStopping("the search for a fault in a million lines",
                   judging(QString(scan).replace("col + row - r", "col - row - r"), large));

    test::putFiles(folder.path(), {{"wrong.py", test::countingProgram(false)}});
    reportStopping("the marking of a class", [&](const std::stop_token& stop) {
        Marker().markAll(HandIn::ofPaths(QStringList(6, folder.filePath("wrong.py"))), stop,
                         [](auto&&...) {});
    });
    const QString boards =
        test::runProgram(NQ_PROGRAM, {"solve", "14", "--mode", "all", "--format", "leetcode"})
            .output;
    reportStopping("the check of 88 MB of boards", [&](const std::stop_token& stop) {
        CheckedAnswer::of(boards, {}, Mode::All, {stop, {}});
    });

    const Slide recorded = slideOf(RunAnalysis::of(test::judged({scan}, large), {}));
    const Slide steps{.place = Place{.problem = {.n = 12}, .panel = Panel::Tree}, .last = 2000};
    for (const auto& [what, request] :
         {std::pair("three recordings",
                    ExportRequest{.type = FileType::Pdf, .slides = {3, recorded}}),
          {"a PDF", {.type = FileType::Pdf, .slides = {steps}}},
          {"a web page", {.type = FileType::Html, .slides = {steps}}},
          {"a GIF", {.type = FileType::Gif, .problem = {.n = 8}}}}) {
        reportStopping(QString("the export of ") + what,
                       [&, wanted = request](const std::stop_token& stop) {
                           exportTo(folder.filePath("out"), wanted, {stop, {}});
                       });
    }
    reportStopping("a homework of 1,000 variants", [&](const std::stop_token& stop) {
        Homework{.n = 16, .variants = 1000, .seed = 1}.write(folder.filePath("out.pdf"),
                                                             {stop, {}});
    });
}

} // namespace nq::bench
