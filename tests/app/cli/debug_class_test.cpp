// `nqueens debug` with several files, folders and --csv.
#include "app/course/marking/mark.h"
#include "app/judge/folders/folder_listing.h"
#include "tests/support/class_folder.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

class DebugClassTest : public QObject {
    Q_OBJECT

    using FileSet = QMap<QString, QByteArray>;

    Outcome inFolderOf(const FileSet& files, const QString& script) {
        const QTemporaryDir folder;
        putFiles(folder.path(), files);
        return runInShell(NQ_PROGRAM, script, folder.path());
    }

    static QStringList linesOf(const Outcome& outcome) {
        return QString(outcome.output).split(u'\n', Qt::SkipEmptyParts);
    }

private slots:
    void initTestCase() {
        NQ_NEEDS_TOOL("python3")
#ifndef Q_OS_LINUX
        QSKIP("These programs are run confined.");
#endif
    }

    void eachArgumentCostsOnlyItsOwnRow() {
        const Outcome outcome = inFolderOf(
            {{"wrong.py", countingProgram(false)},
             {"right.py", countingProgram(true)},
             {"hangs.py", "# queens\nn = int(input())\nwhile True: pass\n"},
             {"floods.py", "# queens\nn = int(input())\nwhile True: print('Q' * 99999)\n"},
             {"essay.pdf", "%PDF"}},
            "mkfifo pipe.py; nqueens debug hangs.py wrong.py floods.py essay.pdf pipe.py gone.py "
            "right.py --n 4 --csv");
        const QStringList rows = linesOf(outcome);
        const QStringList starts{"file,verdict,n,kind,line,text",
                                 "hangs.py,wrong,4,endless,",
                                 "wrong.py,wrong,4,",
                                 "floods.py,wrong,4,endless,",
                                 "essay.pdf,,,,,",
                                 "pipe.py,,,,,Cannot read",
                                 "gone.py,,,,,",
                                 "right.py,right,4,,,"};
        QCOMPARE(rows.size(), starts.size());
        for (qsizetype place = 0; place < rows.size(); ++place)
            QVERIFY2(rows[place].startsWith(starts[place]), qPrintable(rows[place]));
        QCOMPARE(outcome.exitCode, 2);
    }

    void otherFormatsNameEachFile() {
        const FileSet files{{"a.py", countingProgram(true)}, {"b.py", "print(queens\n"}};
        const Outcome plain = inFolderOf(files, "nqueens debug a.py b.py --n 4");
        QCOMPARE(plain.exitCode, 1);
        QCOMPARE(linesOf(plain).value(0), "a.py: Right for n = 4.");
        QVERIFY(linesOf(plain).value(1).startsWith("b.py:1: "));

        const Outcome json = inFolderOf(files, "nqueens debug gone.py a.py --n 4 --json");
        QCOMPARE(json.exitCode, 2);
        QCOMPARE(QJsonDocument::fromJson(json.output)["file"], "a.py");
        QVERIFY(json.errors.contains("gone.py"));

        QCOMPARE(inFolderOf(files, "nqueens debug a.py --n 4 --csv").exitCode, 0);
        QVERIFY(inFolderOf(files, "nqueens debug a.py --json --csv").errors.contains("exclude"));
    }

    void cellsStayText_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cell");
        QTest::newRow("formula") << "=1+1"
                                 << "'=1+1";
        QTest::newRow("after a space") << " @A1"
                                       << "' @A1";
        QTest::newRow("signs") << "-a,+b"
                               << "\"'-a,+b\"";
        QTest::newRow("after a semicolon") << "a;+1"
                                           << "\"a;'+1\"";
        QTest::newRow("quotes") << "a\"b"
                                << "\"a\"\"b\"";
        QTest::newRow("controls") << "\t=a\r\n\x1b"
                                  << "␉=a␍␊␛";
    }

    void cellsStayText() {
        QFETCH(QString, text);
        QFETCH(QString, cell);
        QCOMPARE(csvRow({{text}, Mark{.text = text}}), cell + ",,,,," + cell);
    }

    void aFolderRuns_data() {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<FileSet>("files");
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("words");
        const QByteArray starter =
            "from lib.search import count\nprint(count(int(input())), 'solutions')\n";
        QTest::newRow("Python, wrong in the file that it imports")
            << "python3"
            << FileSet{{"s/main.py", starter},
                       {"s/lib/search.py", countingSearch(false)},
                       {"s/.old.py", countingProgram(true)},
                       {"s/__MACOSX/main.py", countingProgram(true)}}
            << "s,wrong,4,"
            << "Line 4 is in lib/search.py.";
        QTest::newRow("Python, with an error beside the search")
            << "python3"
            << FileSet{{"s/main.py", starter + "\nprint(missing)\n"},
                       {"s/lib/search.py", countingSearch(true)}}
            << "s,wrong,4,error,4,"
            << "Line 4 is in main.py.";
        QTest::newRow("Python, wrong in a helper")
            << "python3"
            << FileSet{{"s/rules.py", "def attacks(c, col, rows):\n    return c == col and abs(c - "
                                      "col) == rows\n"},
                       {"s/queens.py", "from rules import attacks\n" +
                                           countingProgram(true).replace(
                                               "c != col and abs(c - col) != len(queens) - r",
                                               "not attacks(c, col, len(queens) - r)")}}
            << "s,wrong,5,"
            << "near line 2 of rules.py makes every result right. Line";
        const QByteArray search = "int count(int n, int row, int cols, int down, int up) {\n"
                                  "    int total = row == n ? 1 : 0;\n"
                                  "    for (int col = 0; col < n; col++)\n"
                                  "        if (((cols | down | up) >> col & 1) == 0)\n"
                                  "            total += count(n, row + 1, cols | 1 << col, (down | "
                                  "1 << col) << 1, (up | 1 << col) >> 1);\n"
                                  "    return total;\n}\n";
        QTest::newRow("C") << "gcc"
                           << FileSet{{"s/src/main.c",
                                       "#include <stdio.h>\n#include \"queens.h\"\n"
                                       "int main(void) { int n; scanf(\"%d\", &n);\n"
                                       "printf(\"%d solutions\\n\", count(n, 0, 0, 0, 0)); }\n"},
                                      {"s/include/queens.h",
                                       "int count(int, int, int, int, int);\n"},
                                      {"s/src/queens.c", search}}
                           << "s,right,4,"
                           << "src/main.c";
        QTest::newRow("Java")
            << "javac"
            << FileSet{{"s/app/Main.java",
                        "package app; import model.Queens;\n"
                        "public class Main { public static void main(String[] args) {\n"
                        "System.out.println(new Queens().count(Integer.parseInt(args[0]), 0, 0, 0, "
                        "0) + \" solutions\"); } }\n"},
                       {"s/model/Queens.java",
                        "package model; public class Queens { public " + search + "}\n"},
                       {"s/test/QueensTest.java",
                        "import org.junit.Test; class QueensTest { Queens queens; }\n"}}
            << "s,right,4,"
            << "app/Main.java";
        QTest::newRow("JavaScript")
            << "node"
            << FileSet{{"s/index.js",
                        "const count = require('./n-queens');\n"
                        "console.log(count(Number(process.argv[2]), 0, 0, 0, 0), 'solutions');\n"},
                       {"s/n-queens.js", "module.exports = count;\nfunction " +
                                             QByteArray(search)
                                                 .replace("int total", "let total")
                                                 .replace("int col ", "let col ")
                                                 .replace("int ", "")}}
            << "s,right,4,"
            << "index.js";
    }

    void aFolderRuns() {
        QFETCH(QString, tool);
        QFETCH(FileSet, files);
        QFETCH(QString, start);
        QFETCH(QString, words);
        NQ_NEEDS_TOOL(tool)
        const QString n = start.section(u',', 2, 2);
        const QString row = linesOf(inFolderOf(files, "nqueens debug s --csv --n " + n)).value(1);
        QVERIFY2(row.startsWith(start) && row.contains(words), qPrintable(row));
    }

    void aDoubtfulFolderNamesTheCause() {
        const QByteArray starter = "from search import count\nprint(count(4))\n";
        const Outcome outcome = inFolderOf(
            {{"two/a.py", countingProgram(true)},
             {"two/b.py", countingProgram(false)},
             {"starts/a.py", starter},
             {"starts/b.py", starter},
             {"starts/search.py", countingSearch(true)},
             {"packed/work.zip", "PK"},
             {"large/a.py", QByteArray(FolderListing::mostBytes + 1, '#')}},
            "mkdir link pipe many; ln -s ../two/a.py link; mkfifo pipe/a.py; touch many/{0..2000}; "
            "nqueens debug two starts packed large link pipe many --csv");
        const QStringList causes{
            "several programs", "Several files could start", "work.zip",         "2 MB",
            "leads out",        "not a regular file",        "files and folders"};
        for (qsizetype place = 0; place < causes.size(); ++place)
            QVERIFY2(linesOf(outcome).value(place + 1).contains(causes[place]),
                     outcome.output.constData());
        QCOMPARE(outcome.exitCode, 2);
    }

    void aKeptProjectCannotLeadOutOfItsFolder() {
        Project project{"a.py", "a.py", {{"b.py", "pass"}}, {"a.py", "b.py"}};
        QVERIFY(Project::fromJson(project.toJson()) == project);
        project.others["../c.py"] = "pass";
        QVERIFY(Project::fromJson(project.toJson()).isEmpty());
    }

    void aFullDiskCostsNobodyElseAVerdict() {
        NQ_NEEDS_TOOL("javac")
        if (runProgram("unshare", {"-rm", "mount", "-t", "tmpfs", "none", "/mnt"}).exitCode != 0)
            QSKIP("A small disk of the test's own needs user namespaces.");
        const Outcome outcome = inFolderOf(
            {{"fills.py", "queens = open('a', 'wb', 0)\nwhile True:\n"
                          "    try: queens.write(b'x' * 99999)\n    except OSError: pass\n"},
             {"A.java", "public class A { public static void main(String[] queens) { "
                        "System.out.println(\"1 3 0 2\"); } }"},
             {"right.py", countingProgram(true)},
             {"run.sh", "mount -t tmpfs -o size=32m none small; export TMPDIR=$PWD/small\n"
                        "\"$1\" debug A.java fills.py right.py --n 4 --csv\n"
                        "for room in 0 8 64 512; do\n"
                        "  head -c $((32768 - room))k /dev/zero >small/rest\n"
                        "  \"$1\" debug A.java >/dev/null 2>&1; echo $?\n"
                        "done\n"}},
            "mkdir small; unshare -rm bash run.sh \"$0\"");
        const QStringList lines = linesOf(outcome);
        QVERIFY2(lines.value(1).startsWith("A.java,right") &&
                     lines.value(2).contains("ran out of room") &&
                     lines.value(3).startsWith("right.py,right"),
                 outcome.output.constData());
        QCOMPARE(lines.mid(4).join(u' '), "2 2 2 2");
    }
};

NQ_TEST(DebugClassTest)
#include "debug_class_test.moc"
