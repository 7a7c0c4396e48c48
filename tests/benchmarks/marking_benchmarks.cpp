// How well marking a class uses the cores, and whether its memory grows with the class.
#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/course/marking/hand_in.h"
#include "app/course/marking/marker.h"
#include "solver/threads.h"
#include "tests/benchmarks/report.h"
#include "tests/support/class_folder.h"

#include <QTemporaryDir>

namespace nq::bench {
namespace {

/// Five languages, of which every third is wrong. Now and then a wrong one hangs, or is no program.
void handIn(const QString& folder, int number) {
    constexpr std::array mistakes{Mistake::NoDiag, Mistake::NoAnti, Mistake::NoUndo};
    const Language language = Source::languages.at(number % Source::languages.size());
    QString text = listingOf({.mode = number % 2 == 0 ? Mode::All : Mode::First,
                              .mistake = number % 3 == 0 ? mistakes.at(number / 3 % mistakes.size())
                                                         : Mistake::None},
                             {language})
                       .program;
    if (number % 60 == 15)
        text = "queens = int(input())\nwhile True:\n    pass\n";
    if (number % 60 == 21)
        text = "The dog ate my queens.\n";
    test::putFiles(folder, {{QString("student_%1_%2_queens.%3")
                                 .arg(1000 + number)
                                 .arg(5000 + number)
                                 .arg(Source::suffixOf(language)),
                             text.toUtf8()}});
}

/// The whole command, with its feedback, in a process of its own.
double peakMegabytesOf(int students) {
    const QTemporaryDir folder;
    for (int number = 0; number < students; ++number)
        test::putFiles(folder.filePath("week"),
                       {{QString("Student_%1_assignsubmission_file/q.py").arg(number),
                         test::countingProgram(number % 3 != 0)}});
    test::zipFolder(folder.filePath("week"));
    const QByteArrayList lines =
        test::runProgram(QCoreApplication::applicationFilePath(),
                         {"command-job", "debug", "--class", folder.filePath("week.zip"), "--n",
                          "4", "--csv", "--feedback", folder.filePath("back")})
            .output.trimmed()
            .split('\n');
    if (lines.size() != students + 2)
        qFatal("Not every student was marked");
    return lines.last().toDouble();
}

} // namespace

void benchmarkMarking(int programs) {
    if (programs < 5)
        qFatal("Usage: benchmarks marking [COUNT], with at least 5");
    const QTemporaryDir folder;
    for (int number = 0; number < programs; ++number)
        handIn(folder.filePath("week"), number);
    test::zipFolder(folder.filePath("week"));
    const std::vector<HandIn> handIns = Download::of({folder.filePath("week.zip")}).handIns;
    const Marker marker{.recordings = std::make_shared<ScratchFolder>()};
    // Each toolchain is asked about itself once, which neither measure should pay for.
    marker.markAll({handIns.begin(), handIns.begin() + Source::languages.size()}, {},
                   [](auto&&...) {});

    std::vector<Mark::State> together(programs);
    const double seconds = secondsOf([&] {
        marker.markAll(handIns, {}, [&](qsizetype place, const Mark& mark, const Review*) {
            together[place] = mark.state;
        });
    });
    std::vector<Mark::State> alone;
    const double summed = secondsOf([&] {
        for (const HandIn& one : handIns)
            marker.markAll({one}, {}, [&](qsizetype, const Mark& mark, const Review*) {
                alone.push_back(mark.state);
            });
    });
    const double ratio = seconds / (summed / coreCount());
    report(QString("marking %1 mixed programs, of which %2 are not right")
               .arg(programs)
               .arg(programs - std::ranges::count(together, Mark::State::Right)),
           QString::asprintf("%.1f s, against %.1f s one by one: %.2f×", seconds, summed, ratio),
           "within 1.2× their summed time over the cores", ratio <= 1.2);
    report("their verdicts, together and one by one", together == alone ? "the same" : "different",
           "the same", together == alone);

    const double usual = peakMegabytesOf(programs);
    const double large = peakMegabytesOf(10 * programs);
    report(QString("peak resident memory for %1 and for %2 small programs")
               .arg(programs)
               .arg(10 * programs),
           QString::asprintf("%.0f and %.0f MB: %.2f×", usual, large, large / usual), "within 1.2×",
           large <= 1.2 * usual);
}

} // namespace nq::bench
