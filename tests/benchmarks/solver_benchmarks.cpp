// The command line's speed, as whole processes, against the baseline.
#include "tests/benchmarks/report.h"
#include "tests/solver/kernels/baseline.h"

#include <QProcess>
#include <QTemporaryDir>

#ifdef Q_OS_UNIX
#include "solver/names.h"
#include "solver/parallel_indexer.h"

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

double baselineTime(int n) {
    // Through volatiles, so that the compiler can neither foresee the search nor drop it.
    const volatile int size = n;
    return secondsOf(
        [&] { [[maybe_unused]] const volatile Count solutions = test::baselineCount(size); });
}

/// The median time of each job. They take turns, so that a slow spell of the machine hits them
/// alike.
template <class... Job>
std::array<double, sizeof...(Job)> inTurns(int rounds, Job... job) {
    std::array<std::vector<double>, sizeof...(Job)> times;
    for (int round = 0; round < rounds; ++round) {
        auto time = times.begin();
        ((time++)->push_back(job()), ...);
    }
    std::array<double, sizeof...(Job)> medians{};
    std::ranges::transform(times, medians.begin(),
                           [](const auto& all) { return percentile(all, .5); });
    return medians;
}

auto running(const QString& arguments) {
    return [=] { return wallTime(arguments); };
}

void reportSpeedUp(const QString& measure, double ours, double other, double target) {
    report(measure,
           QString("%1× (%2 against %3)")
               .arg(QString::number(other / ours, 'f', 2), inMs(ours), inMs(other)),
           QString("%1× faster").arg(target), other / ours >= target);
}

void benchmarkThreads(const QString& job) {
    const auto [one, two] =
        inTurns(11, running(job + " --threads 1"), running(job + " --threads 2"));
    reportSpeedUp(QString("`%1`, two threads to one").arg(job), two, one, 1.8);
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

std::vector<double> seekTimes(const Problem& problem) {
    Index index(problem);
    const auto steps = static_cast<double>(ParallelIndexer(index).run(coreCount()).tally.steps);
    Random random(1);
    std::vector<double> seconds(1000);
    for (double& time : seconds) {
        const Count step = 1 + static_cast<Count>(steps * random.below(INT32_MAX) / INT32_MAX);
        time = secondsOf([&] { index.seek(Goal::step(step)); });
    }
    return seconds;
}

} // namespace

void benchmarkStrategies() {
    using enum Strategy;
    const std::array<std::pair<Problem, double>, 6> targets{
        {{{.n = 16, .mode = Mode::All, .strategy = ForwardChecking}, 3},
         {{.n = 16, .mode = Mode::All, .strategy = FewestOptions}, 1},
         {{.n = 32, .strategy = ForwardChecking}, 10},
         {{.n = 12, .mode = Mode::All, .mistake = Mistake::NoDiag}, 20},
         {{.n = 15, .mode = Mode::All, .strategy = BruteForce}, 10},
         {{.n = 14, .mode = Mode::All, .strategy = ArcConsistency}, 2}}};
    for (const auto& [problem, target] : targets) {
        const QString stats =
            QString("stats %1 --mode %2 ").arg(problem.n).arg(nameOf(problem.mode)) +
            (problem.makesMistake() ? QString("--mistake ") + nameOf(problem.mistake)
                                    : QString("--strategy ") + nameOf(problem.strategy));
        const auto [baseline, measuring] = inTurns(
            3, [] { return baselineTime(16); }, [&] { return cpuTime(stats); });
        reportSpeedUp(QString("`%1`, CPU time, to the baseline for 16").arg(stats), measuring,
                      baseline, target);
        reportTail("a random seek in that run", seekTimes(problem), .005);
    }
}

void benchmarkSolver() {
    const QString stats = "stats 16 --mode all";
    const auto [baseline, measuring, counting, repairing] = inTurns(
        5, [] { return baselineTime(16); }, [&] { return cpuTime(stats); },
        running("count 16 --threads 1"),
        running("solve 1000000 --strategy min-conflicts --format columns"));
    reportSpeedUp("`stats 16 --mode all`, CPU time, to the baseline", measuring, baseline, 7);
    reportSpeedUp("`count 16`, one thread, to the baseline", counting, baseline, 25);
    reportSpeedUp("`count 17`, one thread, to the baseline",
                  medianOf(5, running("count 17 --threads 1")), baselineTime(17), 25);
    for (const QString& job : QStringList{stats, "count 16", "count 17"})
        benchmarkThreads(job);
    print(QString("| start-up, which each subcommand includes: `count 1` | %1 | | |")
              .arg(inMs(medianOf(11, running("count 1")))));
    reportSpeedUp("min-conflicts for n = 1,000,000, to the baseline for 16", repairing, baseline,
                  10);

    const auto [listing, searching] = inTurns(11, running("solve 14 --mode all --format columns"),
                                              [] { return baselineTime(14); });
    report("`solve 14 --mode all --format columns`",
           QString("%1× the baseline (%2 against %3)")
               .arg(QString::number(listing / searching, 'f', 2), inMs(listing), inMs(searching)),
           "within 3×", listing <= 3 * searching);
    benchmarkCheck("columns");
    benchmarkCheck("leetcode");
}

} // namespace nq::bench
