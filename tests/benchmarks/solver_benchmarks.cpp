// The command line's speed, as whole processes, against the baseline.
#include "tests/benchmarks/report.h"
#include "tests/solver/kernels/baseline.h"

#include <QProcess>

#ifdef Q_OS_UNIX
#include <QTemporaryDir>

#include <sys/resource.h>
#endif

namespace nq::bench {
namespace {

double wallTime(const QString& arguments, const QString& output = QProcess::nullDevice()) {
    return secondsOf([&] {
        QProcess process;
        process.setStandardOutputFile(output);
        process.start(NQ_PROGRAM, QProcess::splitCommand(arguments));
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            qFatal("nqueens %s failed", qPrintable(arguments));
    });
}

double cpuTime(const QString& arguments) {
#ifdef Q_OS_UNIX
    const auto used = [] {
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
               static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
    };
    const double before = used();
    wallTime(arguments);
    return used() - before;
#else
    return wallTime(arguments + " --threads 1");
#endif
}

double baselineTime(int n, int runs) {
    return medianOf(runs, [n] {
        // Through volatiles, so that the compiler can neither foresee the search nor drop it.
        const volatile int size = n;
        return secondsOf(
            [&] { [[maybe_unused]] const volatile Count solutions = test::baselineCount(size); });
    });
}

void reportSpeedUp(const QString& measure, double ours, double other, double target) {
    report(measure,
           QString("%1× (%2 against %3)")
               .arg(QString::number(other / ours, 'f', 2), inMs(ours), inMs(other)),
           QString("%1× faster").arg(target), other / ours >= target);
}

void benchmarkCheck(const QString& format) {
    const QTemporaryDir folder;
    const QString boards = folder.filePath("boards");
    wallTime("solve 14 --mode all --format " + format, boards);
    const double seconds =
        medianOf(3, [&] { return wallTime(QString("check \"%1\" --mode all").arg(boards)); });
    report(QString("`check` of all 365,596 boards of n = 14, as `%1`").arg(format), inMs(seconds),
           "seconds", seconds < 10);
}

} // namespace

void benchmarkSolver() {
    const auto median = [](const QString& arguments) {
        return medianOf(5, [&] { return wallTime(arguments); });
    };
    const double baseline = baselineTime(16, 3);
    const QString stats = "stats 16 --mode all";
    reportSpeedUp("`stats 16 --mode all`, CPU time, to the baseline",
                  medianOf(5, [&] { return cpuTime(stats); }), baseline, 7);
    reportSpeedUp("`stats 16 --mode all`, two threads to one", median(stats + " --threads 2"),
                  median(stats + " --threads 1"), 1.8);
    for (const int n : {16, 17}) {
        const QString count = QString("count %1").arg(n);
        const double oneThread = median(count + " --threads 1");
        reportSpeedUp(QString("`%1`, two threads to one").arg(count),
                      median(count + " --threads 2"), oneThread, 1.8);
        reportSpeedUp(QString("`%1`, one thread, to the baseline").arg(count), oneThread,
                      n == 16 ? baseline : baselineTime(n, 1), 25);
    }
    reportSpeedUp("min-conflicts for n = 1,000,000, to the baseline for 16",
                  median("solve 1000000 --strategy min-conflicts --format columns"), baseline, 10);

    print(QString("| start-up, which each subcommand includes: `count 1` | %1 | | |")
              .arg(inMs(median("count 1"))));

    const double listing = median("solve 14 --mode all --format columns");
    const double counting = baselineTime(14, 5);
    report("`solve 14 --mode all --format columns`",
           QString("%1× the baseline (%2 against %3)")
               .arg(QString::number(listing / counting, 'f', 2), inMs(listing), inMs(counting)),
           "within 3×", listing <= 3 * counting);
    benchmarkCheck("columns");
    benchmarkCheck("leetcode");
}

} // namespace nq::bench
