// Each way in and each export, at a size that people bring and at ten times that. Each run is a
// process of its own, so that its peak memory is its own.
#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/cli/command_line.h"
#include "app/lecture/link.h"
#include "tests/benchmarks/recorded_slide.h"
#include "tests/benchmarks/report.h"
#include "tests/support/class_folder.h"
#include "tests/support/memory.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/your_code.h"

namespace nq::bench {
namespace {

struct Cost {
    double seconds = 0;
    double megabytes = 0;
};

/// A subcommand's words, or "paste", "link" or "open" and a file.
Cost costOf(const QStringList& words) {
    const bool isInWindow = QStringList{"paste", "link", "open"}.contains(words.first());
    Cost cost;
    cost.seconds = medianOf(3, [&] {
        return secondsOf([&] {
            const test::Outcome outcome =
                test::runProgram(QCoreApplication::applicationFilePath(),
                                 QStringList{isInWindow ? "window-job" : "command-job"} + words);
            if (outcome.exitCode != 0)
                qFatal("%s failed: %s", qPrintable(words.join(u' ')), outcome.errors.constData());
            cost.megabytes = outcome.output.trimmed().split('\n').last().toDouble();
        });
    });
    return cost;
}

QByteArray linesOf(int count, const QString& pattern) {
    QByteArray lines;
    for (int line = 0; line < count; ++line)
        lines += QString(pattern)
                     .replace("@", QString::number(line))
                     .replace("$", QString::number(line + 1))
                     .toUtf8();
    return lines;
}

SavedRun lectureOf(int slides) {
    SavedRun run;
    for (int slide = 0; slide < slides; ++slide)
        run.slides.push_back({.place = Place{.problem = {.n = 8}, .step = 1 + slide % 5},
                              .last = 1 + slide % 5,
                              .title = "A step"});
    return run;
}

/// Each is another program, of about 60,000 lines.
SavedRun recordingsOf(int count) {
    const QString program = listingOf({.mode = Mode::All}, {.style = CodeStyle::Scan}).program;
    RunAnalysis analysis = RunAnalysis::of(test::judged({program}, {.sizes = SizeRange{7, 7}}), {});
    SavedRun run;
    for (int slide = 0; slide < count; ++slide) {
        analysis.source.text += "# another\n";
        run.slides.push_back(slideOf(analysis));
    }
    return run;
}

class SizeBenchmarks {
public:
    void run() {
        benchmarkWaysIn();
        benchmarkExports();
    }

private:
    using Words = std::function<QStringList(int size)>;

    QString fileOf(const QString& name, const QByteArray& bytes) const {
        Files::write(folder_.filePath(name), bytes);
        return folder_.filePath(name);
    }

    static Cost compare(const QString& what, int usual, const Words& words) {
        const Cost small = costOf(words(usual));
        const Cost large = costOf(words(10 * usual));
        report(what.arg(QString("%1 and %2").arg(usual).arg(10 * usual)),
               QString::asprintf("%.2f and %.2f s; %.0f and %.0f MB", small.seconds, large.seconds,
                                 small.megabytes, large.megabytes),
               "within 12×",
               large.seconds <= 12 * small.seconds && large.megabytes <= 12 * small.megabytes);
        return large;
    }

    void benchmarkWaysIn() const {
        const auto program = [this](int functions) {
            return fileOf("long.py", linesOf(functions, "def f@(n):\n    return f$(n)\n") +
                                         test::countingProgram(true));
        };
        compare("`debug` of a program with %1 functions", 500, [&](int size) {
            return QStringList{"debug", program(size)};
        });
        compare("`debug` of a program with %1 lines of comments", 2000, [&](int size) {
            return QStringList{"debug", fileOf("long.py", test::countingProgram(true) +
                                                              linesOf(size, "# Remark @\n"))};
        });
        compare("pasting a program with %1 functions, and ten keys", 500, [&](int size) {
            return QStringList{"paste", program(size)};
        });
        compare("pasting a line of %1 numbers, and ten keys", 7000, [&](int size) {
            return QStringList{"paste", fileOf("long.py", "print([" + linesOf(size, "@,") + "])")};
        });
        const QByteArrayList boards =
            test::runProgram(NQ_PROGRAM, {"solve", "13", "--mode", "all", "--format", "columns"})
                .output.split('\n');
        compare("`check` of %1 boards", 7000, [&](int size) {
            return QStringList{"check", fileOf("boards.txt", boards.first(size).join('\n'))};
        });
        compare("`check` of one board after %1 lines of a log", 30'000, [&](int size) {
            return QStringList{"check", fileOf("log.txt", linesOf(size, "row 1\n") + "Q"), "--n",
                               "1"};
        });
        compare("opening a link with %1 slides", 100, [&](int size) {
            return QStringList{"link",
                               fileOf("link.txt", Link::fragmentOf(lectureOf(size)).toUtf8())};
        });
        compare("opening a saved run with %1 slides", 500, [&](int size) {
            return QStringList{"open", fileOf("slides.nqueens", lectureOf(size).toJson())};
        });
        compare("opening a saved run with %1 recordings", 7, [&](int size) {
            return QStringList{"open", fileOf("slides.nqueens", recordingsOf(size).toJson())};
        });
        compare("`debug` of a class of %1", 10, [&](int size) {
            QStringList words{"debug", "--csv"};
            for (int student = 0; student < size; ++student)
                words << fileOf(QString("s%1.py").arg(student), test::countingProgram(true));
            return words;
        });
    }

    void benchmarkExports() const {
        QMap<QString, Cost> costs;
        for (const QString suffix : {"pdf", "html", "gif"}) {
            costs[suffix] = compare("`export 8` of %1 steps to ." + suffix, 98, [&](int size) {
                return QStringList{"export",  "8",
                                   "--count", QString::number(size),
                                   "-o",      folder_.filePath("out." + suffix)};
            });
        }
        const double ratio = costs["html"].seconds / costs["pdf"].seconds;
        report("the web page against the PDF, of 980 steps", QString::asprintf("%.1f×", ratio),
               "within 2×", ratio <= 2);
        for (const QString suffix : {"png", "svg"}) {
            compare("`export 12` of the tree of %1 steps to ." + suffix, 100'000, [&](int size) {
                return QStringList{"export", "12",
                                   "--mode", "all",
                                   "--view", "tree",
                                   "--from", QString::number(size),
                                   "-o",     folder_.filePath("out." + suffix)};
            });
        }
        compare("`export` of %1 recordings to .pdf", 7, [&](int size) {
            return QStringList{"export", fileOf("slides.nqueens", recordingsOf(size).toJson()),
                               "--slides", "-o", folder_.filePath("out.pdf")};
        });
        compare("`homework 10` with %1 variants", 70, [&](int size) {
            return QStringList{
                "homework", "10",        "--variants", QString::number(size),      "--seed",
                "1",        "--replace", "-o",         folder_.filePath("out.pdf")};
        });
    }

    QTemporaryDir folder_;
};

} // namespace

void benchmarkSizes() {
    SizeBenchmarks().run();
}

int runCommandJob(int argc, char** argv) {
    const int exitCode = std::get<int>(runCommandLine(argc, argv));
    print(QString::number(test::megabytesAtPeak()));
    return exitCode;
}

void runWindowJob(const QString& job, const QString& path) {
    test::WindowDriver app;
    if (job == "paste") {
        test::paste(app, Files::readText(path, Source::largestFile).utf8);
        for (int key = 0; key < 10; ++key) {
            app.type("x");
            app.window->repaint();
        }
    } else {
        job == "link" ? app.window->links().open(Files::readText(path, Link::longest).utf8)
                      : app.window->runFile().open(path);
        if (app.lecture().size() == 0)
            qFatal("It did not open");
        if (app.findIfAny<YourCodePage>() != nullptr && !test::settles(app))
            qFatal("Its recording did not open");
        app.settle();
        app.window->repaint();
    }
    print(QString::number(test::megabytesAtPeak()));
}

} // namespace nq::bench
