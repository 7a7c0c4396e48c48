// The real program, with no display.
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QByteArrayList>
#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>
#include <QTemporaryDir>

#include <array>

using namespace nq::test;

namespace {

Outcome nqueens(const QString& arguments, const QByteArray& input = {}) {
    return runProgram(NQ_PROGRAM, QProcess::splitCommand(arguments), input);
}

/// In a scratch folder.
Outcome inShell(const QString& script) {
    return runInShell(NQ_PROGRAM, script, QTemporaryDir().path());
}

} // namespace

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(dataPath("app/reader/data"))); }

    void tracesMatchTheReference() {
        for (const auto& [mode, n] :
             {std::pair("all", 1), {"all", 2}, {"all", 3}, {"all", 4}, {"first", 4}}) {
            QCOMPARE(
                jsonLines(nqueens(QString("trace %1 --mode %2 --json").arg(n).arg(mode)).output),
                referenceSteps(QString("trace-%1-%2.jsonl").arg(mode).arg(n)));
        }
    }

    void deepStepsMatchTheReference() {
        for (const auto& [mode, n] : {std::pair("all", 12), {"all", 16}, {"first", 30}}) {
            const QList<QJsonObject> samples =
                referenceSteps(QString("samples-%1-%2.jsonl").arg(mode).arg(n));
            QVERIFY(samples.size() >= 10);
            for (const QJsonObject& sample : samples) {
                const QString command = QString("trace %1 --mode %2 --from %3 --count 1 --json")
                                            .arg(n)
                                            .arg(mode)
                                            .arg(sample["step"].toInteger());
                QCOMPARE(jsonLines(nqueens(command).output), QList{sample});
            }
        }
    }

    void prints_data() {
        QTest::addColumn<QByteArray>("expected");
        const auto row = [](const char* command, const char* output) {
            QTest::newRow(command) << QByteArray(output) + '\n';
        };
        row("solve 4 --mode all --format leetcode",
            R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])");
        row("solve 1 --mode all --format leetcode", R"([["Q"]])");
        row("solve 2 --mode all --format leetcode", "[]");
        row("solve 3 --format leetcode", "[]");
        row("solve 4", ".Q..\n...Q\nQ...\n..Q.");
        row("solve 8 --format fen", "Q7/4Q3/7Q/5Q2/2Q5/6Q1/1Q6/3Q4 w - - 0 1");
        row("solve 8 --index 92 --format columns", "7 3 0 2 5 1 6 4");
        row("solve 6 --mode all --unique --format columns", "1 3 5 0 2 4");
        row("solve 5 --unique --index 2 --format columns", "1 4 2 0 3");
        row("stats 8 --mode all --json",
            R"({"n":8,"steps":17870,"tries":15720,"placements":2056,"solutions":92})");
        row("count 13", "73712");
        row("count 13 --unique --threads 3", "9233");
        row("trace 16 --mode all --count 1 --json",
            R"({"step":1,"kind":"start","queens":[-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1,-1],"tries":0,"solutions":0})");
        row("trace 4 --from 3 --count 1",
            "   3  The queen in row 0 attacks row 1, column 0.  Same column: both have col = 0.");
        row("trace 4 --strategy forward-checking --from 4 --count 1 --json",
            R"({"step":4,"kind":"wipeout","row":2,"queens":[0,2,-1,-1],"tries":2,"solutions":0})");
        row("trace 4 --strategy brute-force --from 6 --count 1 --json",
            R"({"step":6,"kind":"clash","row":1,"col":0,"attacker":0,"queens":[0,0,0,0],"tries":4,"solutions":0})");
        row("check leetcode.json --mode all --json",
            R"({"boards":2,"duplicates":0,"missing":0,"n":4,"notation":"leetcode","valid":2})");
    }

    void prints() {
        QFETCH(QByteArray, expected);
        const Outcome outcome = nqueens(QTest::currentDataTag());
        QCOMPARE(outcome.output, expected);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.exitCode, 0);
    }

    void refuses_data() {
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(command) << QByteArray(cause);
        };
        for (const char* command :
             {"0", "33", "abc", "trace 0", "solve 33", "solve abc", "solve 4.5"})
            row(command, "N must be a whole number from 1 to 32");
        for (const char* command : {"-1", "stats -12", "solve --mode all -4.5"})
            row(command, "cannot be negative");
        row("export 4 --bookmarks -o out.pdf", "Unknown option 'bookmarks'");
        row("trace", "is missing");
        row("trace 4 5", "Unexpected");
        row("solve 4 --wrong", "Unknown option 'wrong'");
        row("solve 4 --mode", "Missing value");
        row("solve 4 --mode some", "one of first, all");
        row("trace 4 --from 33", "this run has 32 steps");
        row("trace 4 --from -3", "at least 1");
        row("4 --step 33", "past the end");
        row("solve 8 --index 93", "this run has 92 solutions");
        row("solve 4 --index 8 --mistake no-diag", "this run has 7 accepted boards");
        row("solve 8 --unique --mistake no-diag", "symmetry");
        row("stats 8 --mode all --strategy min-conflicts", "cannot list all solutions");
        row("stats 8 --strategy fewest-options --mistake no-undo", "plain backtracking");
        row("solve 100 --strategy min-conflicts", "--format columns");
        row("count 29", "64 bits");
        row("stats 16 --strategy brute-force", "15");
        row("trace 8 --variant textbook", "Only min-conflicts");
        row("homework 3 -o sheet.pdf", "n = 4 or more");
        row("debug", "FILE is missing");
        row("debug count.txt", "must end in .py");
        row("debug absent.py", "Cannot read absent.py");
        row("code --strategy min-conflicts --language java", "in Python and in pseudocode only");
        row("code --mistake no-undo --style scan", "needs that style");
        row("code --language pseudocode --leetcode", "no pseudocode");
        row("check nowhere.txt", "Cannot read nowhere.txt");
        row("solve --start nauck-1850.txt", "Give n");
        row("export 4 -o picture.bmp", ".png, .svg, .pdf, .gif or .html");
        row("export 4 -o no/such/folder.png", "Cannot write");
        row("leetcode.json", "not a saved run");
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
        row("8 --mode all --step 100", "no display");
#endif
    }

    void refuses() {
        QFETCH(QByteArray, cause);
        const Outcome outcome = nqueens(QTest::currentDataTag());
        QVERIFY2(outcome.errors.contains(cause) && outcome.errors.count('\n') == 1, outcome.errors);
        QCOMPARE(outcome.output, "");
        QCOMPARE(outcome.exitCode, 2);
    }

    void aMissingPluginIsNotTakenForAMissingDisplay() {
        NQ_NEEDS_TOOL("env")
        const Outcome outcome = runProgram("env", {"QT_QPA_PLATFORM=absent", NQ_PROGRAM});
        QVERIFY2(outcome.errors.contains("plugin \"absent\"") && outcome.exitCode == 2,
                 outcome.errors);
    }

    void qtsOwnOptionsReachQt() {
        const Outcome outcome = nqueens("8 -session 1_2 -style fusion -platform absent --play");
        QVERIFY2(outcome.errors.contains("plugin \"absent\""), outcome.errors);
    }

    void aMissingWaylandPluginIsNamedWithItsPackage() {
        QVERIFY(
            nqueens("-platform wayland-absent").errors.contains("Install the package qt6-wayland"));
    }

    void noLocaleIsComplainedOf() {
        NQ_NEEDS_TOOL("bash")
        for (const QString locale : {"C", "POSIX", "xx_XX.UTF-8"}) {
            const Outcome outcome = inShell(
                QString(R"(for words in "count 8" "export 4 -o a.png" "-platform absent"; do )"
                        R"(env LC_ALL=%1 "$0" $words; done)")
                    .arg(locale));
            QCOMPARE(outcome.output, "92\n");
            QVERIFY2(outcome.errors.count('\n') == 1 && outcome.errors.contains("absent"),
                     outcome.errors);
        }
    }

    void codePrintsAProgramThatTakesN() {
        NQ_NEEDS_TOOL("python3")
        QCOMPARE(
            runProgram("python3", {"-", "8"}, nqueens("code --mode all --style bitmasks").output)
                .output,
            "92\n");
        QCOMPARE(runProgram("python3", {"-"}, nqueens("code 5").output).output.trimmed(),
                 nqueens("solve 5").output.trimmed());
    }

    void debugNamesTheFaultAndItsLine() {
        NQ_NEEDS_TOOL("bash")
        NQ_NEEDS_TOOL("python3")
        const Outcome right = inShell("nqueens code --style scan >a.py; nqueens debug a.py --json");
        QJsonObject found = QJsonDocument::fromJson(right.output).object();
        QCOMPARE(found.take("sizes")[3],
                 (QJsonObject{
                     {"n", 4}, {"verdict", "right"}, {"why", "For n = 4. Right: 1 solution."}}));
        const QJsonValue recording = found.take("recording");
        QVERIFY(recording["whole"].toBool() &&
                recording["lines"].toInt() > recording["calls"].toInt());
        QCOMPARE(
            QJsonDocument(found).toJson(QJsonDocument::Compact),
            R"({"board":"board","fault":null,"file":"a.py","language":"python","launch":{"call":null,"entry":null,"input":"{n}\n","mode":"first"},"n":4,"observations":[],"order":"rows","placements":8,"result":null,"summary":"Right: it gives a solution for every n from 1 to 8.","task":{"guessed":true,"name":null},"tests":[],"verdict":"right"})");
        QCOMPARE(right.exitCode, 0);
        const Outcome wrong =
            inShell("nqueens code --mode all --mistake no-undo >a.py; nqueens debug a.py --n 5");
        QVERIFY2(wrong.output.contains("| diag.add(row - col)\n") && wrong.exitCode == 1,
                 wrong.output);
        QCOMPARE(inShell("nqueens code >a.py; nqueens debug a.py --mode all").exitCode, 1);
    }

    void debugTakesAnEntryAndAnInput() {
        NQ_NEEDS_TOOL("bash")
        NQ_NEEDS_TOOL("python3")
        const QString write =
            "echo 'def queens(n): return [0, 0, 0, 0, 2][n]' >b.py; "
            "echo 'input(); print(queens(int(input())))' >>b.py; nqueens debug b.py --n 4 ";
        const Outcome undecided = inShell(write + "--json");
        QVERIFY(undecided.exitCode == 2 && undecided.errors.contains("asks for more input"));
        QVERIFY(QJsonDocument::fromJson(undecided.output)["verdict"].isNull());
        QVERIFY(inShell(write + "--input 'go\\n{n}'").output.contains("\nRight for n = 4.\n"));
        QVERIFY(
            inShell(write + "--entry queens")
                .output.contains("Calls queens(n) for n = 4. Wants the number of solutions.\n"));
    }

    void helpAndVersionNeedNoDisplay() {
        QVERIFY(nqueens("--help").output.contains("nqueens trace N"));
        QVERIFY(nqueens("--version").output.startsWith("nqueens 1."));
    }

    void startsFromAPosition() {
        QCOMPARE(nqueens("solve --start nauck-1850.param --mode all --format columns")
                     .output.count('\n'),
                 2);
        QCOMPARE(
            nqueens("solve --start diagonals.param --mode all --format columns").output.count('\n'),
            2);
        QVERIFY(nqueens("trace --start - --json", "letting n = 4\nletting blocks = [[1, 1]]")
                    .output.contains(
                        R"("kind":"reject","row":0,"col":0,"attacker":-1,"reason":"blocked")"));
        QVERIFY(nqueens("trace 4 --mistake no-undo --json")
                    .output.contains(R"("attacker":-1,"reason":"stale")"));
        QVERIFY(nqueens("solve 8 --start -", "a8 h1")
                    .errors.contains("row 0, column 0 and on row 7, column 7"));
    }

    void checksWhatSolveWritesAndNamesABug() {
        for (const QString format : {"grid", "leetcode", "columns", "fen"}) {
            const Outcome checked = nqueens(
                "check - --mode all", nqueens("solve 7 --mode all --format " + format).output);
            QVERIFY2(checked.output.endsWith("Right: 40 solutions.\n") && checked.exitCode == 0,
                     checked.output);
        }
        const Outcome wrong = nqueens("check forgot-anti.json --mode all");
        QCOMPARE(wrong.exitCode, 1);
        QVERIFY2(wrong.output.contains("5 boards are not solutions") &&
                     wrong.output.contains("--mistake no-anti"),
                 wrong.output);
    }

    void checksAnAnswerAgainstItsPuzzle() {
        const QByteArray completions =
            nqueens("solve --start nauck-1850.param --mode all --format columns").output;
        QCOMPARE(nqueens("check - --start nauck-1850.param --mode all", completions).exitCode, 0);
        const QByteArray one = completions.split('\n').first();
        QVERIFY(nqueens("check - --start nauck-1850.txt --json", one)
                    .output.contains(R"("completes":true)"));
        QVERIFY(nqueens("check - --start nauck-1850.param --mode all", one)
                    .output.endsWith("has 2 solutions, not 1.\n"));
        const Outcome another = nqueens("check - --start nauck-1850.param", "0 4 7 5 2 6 1 3");
        QVERIFY2(another.output.contains("lacks the given queen on row 3, column 3") &&
                     another.exitCode == 1,
                 another.output);
    }

    void aSavedPuzzleIsAStart() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("puzzle.nqueens");
        const auto save = [&](const QByteArray& slides) {
            QFile file(path);
            QVERIFY(file.open(QFile::WriteOnly));
            file.write(
                R"({"format": "nqueens-run", "version": 2, "problem": {"n": 8}, "step": 1, "slides": [)" +
                slides + "]}");
        };
        save("");
        QVERIFY(
            nqueens("solve --start " + path).errors.contains("must hold one puzzle, and has 0"));
        save(R"({"kind": "puzzle", "problem": {"n": 4, "pinned": [[0, 2]]}})");
        QCOMPARE(nqueens("check - --start " + path, "2 0 3 1").exitCode, 0);
        QCOMPARE(nqueens("check - --start " + path, "1 3 0 2").exitCode, 1);
    }

    void solveLooksAheadWhenItIsAskedTo() {
        const QByteArray lastRowBlocked =
            (QByteArray(24, '.') + '\n').repeated(23) + QByteArray(24, 'x');
        for (const QString strategy : {"forward-checking", "fewest-options", "arc-consistency"})
            QCOMPARE(nqueens("solve --start - --mode all --format leetcode --strategy " + strategy,
                             lastRowBlocked)
                         .output,
                     "[]\n");
    }

    void minConflictsIsTextbookUnlessToldOtherwise() {
        const QString command = "trace 8 --strategy min-conflicts --from 2 --count 1 --json";
        QVERIFY(nqueens(command).output.contains(R"("kind":"scatter")"));
        QVERIFY(nqueens(command + " --variant greedy").output.contains(R"("kind":"move")"));
    }

    void checksACount() {
        QCOMPARE(nqueens("check count.txt --n 7").output,
                 "Read as a count: 40 solutions for n = 7.\nRight: 40 solutions.\n");
        const Outcome wrong = nqueens("check count.txt --n 6 --json");
        QCOMPARE(wrong.output,
                 R"({"boards":40,"duplicates":0,"missing":0,"n":6,"notation":"count","valid":4})"
                 "\n");
        QCOMPARE(wrong.exitCode, 1);
        const Outcome lone = nqueens("check -", "0\n");
        QVERIFY2(lone.exitCode == 0 && lone.output.contains("count of solutions, give n"),
                 lone.output);
    }

    void minConflictsSolvesALargeBoard() {
        const QByteArrayList cols = nqueens("solve 20000 --strategy min-conflicts --format columns")
                                        .output.trimmed()
                                        .split(' ');
        std::array<QSet<int>, 3> lines;
        for (int row = 0; row < cols.size(); ++row) {
            for (int slope = -1; slope <= 1; ++slope)
                lines[slope + 1].insert(cols[row].toInt() + slope * row);
        }
        for (const QSet<int>& distinct : lines)
            QCOMPARE(distinct.size(), 20000);
    }

    void exportsASavedRun() {
        const QTemporaryDir folder;
        const Outcome outcome =
            runProgram(NQ_PROGRAM, {"export", dataPath("saved_runs/version-1.nqueens"), "--slides",
                                    "-o", folder.filePath("a b.pdf")});
        QCOMPARE(outcome.errors, "");
        QCOMPARE(readFile(folder.filePath("a b.pdf")).count("/Type /Page\n"), 2);
    }

    void endsQuietlyAtAClosedPipe() {
        NQ_NEEDS_TOOL("bash")
        const Outcome outcome = runProgram(
            "bash",
            {"-c", R"(set -o pipefail; LC_ALL=de_DE.UTF-8 "$0" trace 24 --mode all | head -n 1)",
             NQ_PROGRAM});
        QVERIFY(outcome.output.contains("Start with an empty 24 × 24 board."));
        QCOMPARE(outcome.errors, "");
        QCOMPARE(outcome.exitCode, 0);
    }

    void aClosedPipeChangesNoExitCode_data() {
        QTest::addColumn<int>("code");
        QTest::newRow("echo 0 1 2 3 | nqueens check - >&3") << 1;
        QTest::newRow("echo 0 1 2 3 | nqueens check - --json >&3") << 1;
        QTest::newRow("echo 1 3 0 2 | nqueens check - >&3") << 0;
        QTest::newRow("nqueens 33 2>&3") << 2;
    }

    void aClosedPipeChangesNoExitCode() {
        NQ_NEEDS_TOOL("bash")
        const QString pipeWithoutReader = "exec 3> >(true); wait $!; ";
        QTEST(inShell(pipeWithoutReader + QTest::currentDataTag()).exitCode, "code");
    }

    void aShortageIsOneLineOrNoObstacle_data() {
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const QByteArray& script, const char* output, const char* cause = "") {
            QTest::newRow(script) << QByteArray(output) << QByteArray(cause);
        };
        // A thread's stack would be larger than all the memory allowed.
        const QByteArray noThreads = "ulimit -s 3000000 -v 2000000; ";
        row("ulimit -v 2000000; nqueens count 12 --threads 256", "14200\n");
        row(noThreads + "nqueens count 12 --threads 2", "14200\n");
        row(noThreads + "nqueens stats 8 --mode all --threads 2 | tail -n 1", "solutions   92\n");
        row(noThreads + "nqueens export 4 -o board.png && head -c 4 board.png", "\x89PNG");
        row(noThreads + "nqueens export 4 --view tree -o tree.png", "", "another thread");
        row("ulimit -v 400000; yes [], | head -c 99999999 | nqueens check - --n 32", "", "memory");
        for (const QByteArray suffix : {"png", "pdf"})
            row("ulimit -f 4; nqueens export 4 -o out." + suffix, "", "File too large");
    }

    void aShortageIsOneLineOrNoObstacle() {
#ifndef Q_OS_LINUX
        QSKIP("These limits stand for shortages on Linux only");
#endif
        NQ_NEEDS_TOOL("bash")
        QFETCH(QByteArray, cause);
        const Outcome outcome = inShell(QTest::currentDataTag());
        QVERIFY2(outcome.errors.contains(cause) &&
                     outcome.errors.count('\n') == (cause.isEmpty() ? 0 : 1),
                 outcome.errors);
        QTEST(outcome.output, "output");
        QCOMPARE(outcome.exitCode, cause.isEmpty() ? 0 : 2);
    }
};

NQ_TEST(CommandLineTest)
#include "command_line_test.moc"
