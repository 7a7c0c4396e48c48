#include "app/base/files.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonValue>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

class HomeworkCommandTest : public QObject {
    Q_OBJECT

    Outcome run(const QString& words, const QByteArray& input = {}) const {
        QStringList arguments = words.split(u' ');
        arguments.replaceInStrings("@", folder_.path() + u'/');
        return runProgram(NQ_PROGRAM, arguments, input);
    }

    QString textOf(const QString& pdf) const {
        return QString(
                   runProgram("pdftotext", {"-raw", "-l", "1", folder_.filePath(pdf), "-"}).output)
            .simplified();
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QCOMPARE(run("homework 8 --seed 1 --columns-first --count-from 1 -o @week.pdf").exitCode,
                 0);
        QCOMPARE(run("homework 6 --exercise continue --seed 1 --variants 2 --columns-first "
                     "--count-from 1 "
                     "-o @steps.pdf")
                     .exitCode,
                 0);
        // As version 1 wrote it: the queens of columns 1 and 2 stand in rows 1 and 3.
        Files::write(folder_.filePath("old.json"), R"({"format": "nqueens-homework", "version": 1,
            "exercise": "continue", "n": 4, "columnsFirst": true, "countFrom": 1, "variants": [
            {"queens": [[0, 0], [2, 1]], "steps": [{"do": "refuse", "row": 0, "column": 2},
             {"do": "remove", "row": 2, "column": 1}, {"do": "place", "row": 3, "column": 1}]}]})");
        Files::write(folder_.filePath("start.txt"), "2 0 0 0");
        Files::write(folder_.filePath("start.fen"), "4/Q3/4/4");
        Files::write(folder_.filePath("cut.json"), R"({"format": "nqueens-homework", "version": 1,
            "exercise": "complete", "n": 4, "columnsFirst": true, "countFrom": 1, "variants": [{}]})");
    }

    void aTableGivesARowForEachStudent_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::newRow("plain") << QByteArray(
            "student,variant,answer\nAnn,1,5 2 4 6 8 3 1 7\nBob B,1,5 2 4 6 8 3 1 1\nCy,1,\n");
        QTest::newRow("a form") << QByteArray(
            "\xEF\xBB\xBF\"Timestamp\",\"First name\",\"Surname\",\"Which variant do you "
            "have?\",\"Your answer to the variant\",\"Points - Your answer\"\r\n"
            "1,Ann,,Variant 1,\"5,2,4,6,8,3,1,7\",\r\n2,Bob,B,1.0,\"5, 2, 4, 6, 8, 3, 1, "
            "1\r\n\",\r\n,,,,,\r\n3,Cy,,1,,\r\n");
        QTest::newRow("semicolons under a title") << QByteArray(
            "Week 3;;\n\nAnswer;Sheet;Name\n5,2,4,6,8,3,1,7;1;Ann\n5,2,4,6,8,3,1,1;1,0;Bob "
            "B\n;1;Cy");
    }

    void aTableGivesARowForEachStudent() {
        QFETCH(QByteArray, table);
        const Outcome marked = run("check - --homework @week.pdf --table", table);
        const QByteArrayList rows = marked.output.trimmed().split('\n');
        const QByteArrayList starts{"student,variant,verdict,step,text", "Ann,1,right,,",
                                    "Bob B,1,wrong,,", "Cy,1,,,There is no answer."};
        QCOMPARE(rows.size(), starts.size());
        for (qsizetype place = 0; place < rows.size(); ++place)
            QVERIFY2(rows[place].startsWith(starts[place]), rows[place]);
        QCOMPARE(marked.exitCode, 2);
    }

    void aDoubtfulTableIsRefusedWithItsCause() {
        const auto markTable = [&](const QByteArray& table) {
            return run("check - --homework @week.pdf --table", table);
        };
        QVERIFY(markTable("PK\3\4").errors.contains("save the sheet as CSV"));
        QCOMPARE(markTable("ID,Name,Variant,Answer\n1,Ann,1,x\n2,Ann,1,y")
                     .output.count("This name is on 2 rows."),
                 2);
        QVERIFY(markTable("Ann,1,5 2 4").errors.contains("needs a header row"));
        QVERIFY(markTable("Variant,Answer,Second answer\n1,2,3")
                    .errors.contains("could both be meant"));
        QVERIFY(markTable("Variant,Answer\n1,\"5 2\n").errors.contains("never closed"));
        QVERIFY(markTable("Variant,Answer\n1,5,2,4,6,8,3,1,7")
                    .output.contains("Row 2 has more cells than the header"));
    }

    void checks_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("said");
        const auto row = [](const QString& options, const QByteArray& answer, int code,
                            const QString& said) {
            QTest::newRow(qPrintable(options + ": " + answer.simplified()))
                << options << answer << code << said;
        };
        const QString week = "--homework @week-key.json --sheet 1";
        const QByteArray right = "5 2 4 6 8 3 1 7";
        row(week, right, 0, "Right");
        row(week, "4 1 3 5 7 2 0 6", 0, "counts from 0, although");
        row(week, "(1,5) (2,2) (3,4) (4,6) (5,8) (6,3) (7,1) (8,7)", 0, "column and row from 1");
        row(week, "row col\n5 1\n2 2\n4 3\n6 4\n8 5\n3 6\n1 7\n7 8", 0, "row and column from 1");
        row(week, "6Q1/1Q6/5Q2/2Q5/Q7/3Q4/7Q/4Q3", 0, "Right");
        row(week, "7 2 6 3 1 4 8 5", 1, "rows and columns exchanged");
        row(week, "5 2 4 6 8 3 1 1", 1, "column 7, row 1 and on column 8, row 1 share a row");
        row(week, "1", 2, "not a board");
        row(week, "5 2 4 6 8 3 1 9", 2, "no row “9”");
        row(week + " --json", right, 0, R"("right":true,"sheet":1)");
        row(week + " --columns-first", right, 0, "Right");
        row(week + " --count-from 0", right, 2, "columns first, counting from 1");
        row(week + " --start @start.fen", right, 2, "does not go with");
        row("--homework @week.pdf", right, 0, "Right");
        row("--homework @week-key.pdf", right, 0, "Right");
        row("--homework @other.pdf", right, 2, "other-key.json");
        row("--homework @week.pdf --sheet 2", right, 2, "from 1 to 1");
        row("--homework @steps.pdf", right, 2, "--sheet is missing");
        row("--homework @cut.json", right, 2, "variants[0].queens");
        row("--sheet 1", right, 2, "needs --homework");

        const QString old = "--homework @old.json";
        row(old, "refuse 3 1\nremove 2 3\nplace 2 4", 0, "Right");
        row(old, "Variant 1\n1) Refuse (3, 1), remove 2-3; PLACE row 4, col 2. done", 0,
            "rest is not marked");
        row(old, "refuse 3 1\nplace 3 2\nplace 2 4", 1,
            "Step 2 is to remove the queen from column 2, row 3, not to place a queen on column 3, "
            "row 2");
        row(old, "refuse 3 1\nremove 2 3", 1, "Step 3 is missing");
        row(old + " --json", "refuse 1 3", 1, R"("wrongStep":1)");
        row(old, "refuse 3 1\nplase 3 2\nremove 2 3\nplace 2 4", 2, "Line 2");
        row(old, "refuse 3", 2, "Line 1");
        row(old, "", 2, "no step");

        const QString course = " --columns-first --count-from 1";
        row("--start @start.fen" + course, "2 4 1 3", 0, "Right");
        row("--start @start.txt" + course, "2 4 1 3", 0, "Right");
        row("--start @start.txt" + course, "..Q.\nQ...\n...Q\n.Q..", 0, "Right");
        row("--start @start.txt" + course, "3 1 4 2", 1, "given queen on column 1, row 2");
        row("--start @start.fen", "3 1 4 2", 0, "Right");
        row("--mode all" + course, "2 4 1 3", 1, "each column’s queen, counted from 1: 3 1 4 2");
        row("--mode all" + course, "1 3 0 2\n2 0 3 1", 0, "Right");
        row("--columns-first", "0 0 0 0", 1, "Every conflict is in a row");
        row("--count-from 2", right, 2, "from 0 to 1");
    }

    void checks() {
        QFETCH(QString, options);
        QFETCH(QByteArray, answer);
        QFETCH(int, code);
        QFETCH(QString, said);
        const Outcome outcome = run("check - " + options, answer);
        const QString all = outcome.output + outcome.errors;
        QVERIFY2(outcome.exitCode == code && all.contains(said), qPrintable(all));
    }

    void theSheetSaysHowToAnswerAndTheKeyPasses() {
        NQ_NEEDS_TOOL("pdftotext")
        const QString sheet = textOf("week.pdf");
        QVERIFY2(sheet.contains("the row of the queen in each column") && !sheet.contains("FEN"),
                 qPrintable(sheet));
        QVERIFY(textOf("week-key.pdf").contains("Answer: 5 2 4 6 8 3 1 7"));
        const QString key = textOf("steps-key.pdf");
        const QString typed =
            QRegularExpression(R"(Answer: ((\w+ \d \d;? ){8}))").match(key).captured(1);
        const QString sentences = QRegularExpression(R"( (1\. .*\d\.))").match(key).captured(1);
        for (const QString& answer : {typed, sentences})
            QVERIFY2(run("check - --homework @steps.pdf --sheet 1", answer.toUtf8()).exitCode == 0,
                     qPrintable(answer));
        QCOMPARE(run("check - --homework @steps.pdf --sheet 2", typed.toUtf8()).exitCode, 1);
    }

    void eachHomeworkHasASeedOfItsOwnAndKeepsItsKey() {
        const auto key = [this] {
            return Files::read(folder_.filePath("fresh-key.json"), 1 << 20);
        };
        const QString command = "homework 12 --variants 3 -o @fresh.pdf";
        QCOMPARE(run(command).exitCode, 0);
        const QByteArray first = key();
        const Outcome refused = run(command);
        QVERIFY(refused.exitCode == 2 && refused.errors.contains("--replace") && key() == first);
        QCOMPARE(run("homework 6 -o @fresh-key.pdf").exitCode, 2);
        QCOMPARE(run(command + " --replace").exitCode, 0);
        QVERIFY(key() != first);
        const qint64 seed = QJsonDocument::fromJson(first)["seed"].toInteger(-1);
        QCOMPARE(run(command + " --replace --seed " + QString::number(seed)).exitCode, 0);
        QCOMPARE(key(), first);
    }

    void theThreeFilesComeTogetherOrNotAtAll() {
        for (const QString obstacle : {"all.pdf", "all-key.pdf", "all-key.json"}) {
            const QTemporaryDir folder;
            QVERIFY(QDir(folder.path()).mkdir(obstacle));
            QCOMPARE(runProgram(NQ_PROGRAM,
                                {"homework", "6", "--replace", "-o", folder.filePath("all.pdf")})
                         .exitCode,
                     2);
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList());
        }
    }
};

NQ_TEST(HomeworkCommandTest)
#include "homework_command_test.moc"
