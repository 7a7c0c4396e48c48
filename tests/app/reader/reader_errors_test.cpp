// What the reader refuses, and how it says so.
#include "app/reader/reader.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QTest>

using namespace nq;

namespace {

QString refusalOf(const QString& text, const ReadOptions& options = {}) {
    return failureOf([&] { Reader::answer(text, options); });
}

QString refusalOfStart(const QString& text, const ReadOptions& options = {}) {
    return failureOf([&] { Reader::start(text, options); });
}

} // namespace

class ReaderErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void namesLineAndCause_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* text, int line, const char* cause) {
            QTest::newRow(text) << line << cause;
        };
        row(" ", 0, "Nothing in the text");
        row("queens: command not found", 0, "Nothing in the text");
        row("Solution 0: 1302", 1, "count needs n");
        row("cat: solutions.txt: No such file or directory", 0, "Nothing in the text");
        row("solution: command not found", 0, "Nothing in the text");
        row("n = 4\ndiags = [[1, 2]]", 2, "outside a board");
        row("PK\x03\x04", 1, "binary data");
        row("Q1/0", 1, "A board has 1 row");
        row("Ways 1\nOr 10\nOr 40\nOr 92\nOr 352\nOr 724\nOr 2680\n....\n....\n....\n....", 0,
            "only empty boards");
        row("[]", 0, "Give n");
        row("b4 d5", 0, "Give n");
        row("a33 b1", 1, "n goes from");
        row("1 3 0 2\n2 0 three 1", 2, "“three” has no meaning");
        row("1 3 0 2\n2 O 3 1", 2, "“O” has no meaning");
        row("1 3 0 2\n2 0 x 1", 2, "A board has 1 row");
        row(".Q..\n..zQ\nQ...\n..Q.", 2, "“Z” has no meaning");
        row("4k3/8/8/8/8/8/8/Q7 w - - 0 1", 1, "“4k3” has no meaning");
        row("b4 d3 a2 c", 0, "Give n");
        row("1 3 0 2\n\n..Q.", 3, "A board has");
        row("1 3 0 2\n0 2 4 1 3", 2, "of one size");
        row(".Q..\n...Q\nU...\n..Q.", 3, "“U” has no meaning");
        row("\n[[1,3,0,2],\n[2,0,3,1]", 2, "has no partner");
        row("[1,3,0,2]]", 1, "has no partner");
        row(".Q..\r\n...Q\r\nQ..\r\n..Q.", 3, "A row has");
        row("--- 1 ---Q", 1, "A board has");
        row("1 3 0 2\r\r\n\r\r2 0 3", 4, "A list has");
        row("1Q2/3Q/Q4/2Q1", 1, "A row has");
        row(".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n\n.Q..\n...Q", 1, "A board has");
        row("  Q\n      Q\nQ\n    Q", 1, "among blanks");
        row("1 3 0 2.5", 1, "“2.5” has no meaning");
        row("0 1 0 0\n0 0 0 1\n1 0 0 0", 1, "A board has");
        row("[[.Q.., ...Q],\n[Q..., ..Q.]]", 1, "A board has");
        row("1 3 0 2\n2 0 3", 2, "A list has");
        row("1 3 0 2\n2 0", 2, "A list has");
        row("[[1,3,0,2],[2]]", 1, "A list has");
        row("1 3 0 2\n2 0 7 1", 2, "no column “7”");
        row("1 3 0 2\n32767 0 0 0", 2, "no column “32767”");
        row("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 2", 1, "may be a table");
        row("[[I@1b6d3586", 0, "Java array");
        row("1 3 0 -2", 1, "no column “-2”");
        row("1 3 0 2\n3 1 4 2", 2, "both 0 and");
        row("n = 4: b4 d3 a2 c1 c1", 1, "named twice");
        row("letting n = 4\nletting init = [[4, 0]]", 2, "outside a board");
        row("letting n = 4\nletting blocks = [[0, 1]]", 2, "outside a board");
        row("letting n = 4\nletting pawns = [[1, 1]]", 2, "“pawns” has no meaning");
        row("letting n = 4\nletting n = 4", 2, "second board");
        row("letting init = [[1, 1]]", 0, "Give n");
        row("n = 4\ndiags = [[7, 1]]", 2, "outside a board");
        row("n = 4\n(0, 1) (1, 4) (2, 0) (3, 2)", 2, "outside a board");
        row("(0, 1) (1, 3)", 0, "Give n");
        row("Enter n: Board 1\nb4 d3 c1", 0, "Give n");
        row("n = 4: put (0, 0)\nPut (1, 2)\nPut (1, 3)\nPut (2, 1)\nPut (0, 1)", 1,
            "log of the search");
        row("92", 1, "count needs n");
        row("letting n = 33", 1, "n goes from");
        row("2 1 1 3\n1 2 2 0\n0 2 2 1\n3 1 2 2", 1, "may be a table");
    }

    void namesLineAndCause() {
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString refusal = refusalOf(QTest::currentDataTag());
        QVERIFY2(refusal.contains(cause), qPrintable(refusal));
        QVERIFY2(line == 0 ? !refusal.startsWith("Line")
                           : refusal.startsWith(QString("Line %1:").arg(line)),
                 qPrintable(refusal));
    }

    void codeAndCrashesHaveNoCount() {
        for (const char* text :
             {"def solve(n):\n    return 2", "q.c:3:5: error: expected 1 more",
              "Traceback:\n  File \"q.py\", line 3", "Enter the number of queens: 4"})
            QVERIFY2(refusalOf(text, {.n = 4}).startsWith("Nothing in the text"), text);
    }

    void asksHowAStartCounts() {
        QCOMPARE(refusalOfStart("2 -1 -1 -1"),
                 "The text reads in more than one way, with different results: (1) it counts from "
                 "0; (2) it counts from 1.");
        QVERIFY(Reader::start("2 -1 -1 -1", {.reading = 2}).boards[0].contains({0, 1}));
        QCOMPARE(refusalOfStart("2 -1 -1 -1", {.reading = 3}),
                 "There is no reading 3: the text has 2.");
    }

    void holdsTheTextToTheOptions() {
        QCOMPARE(refusalOf("1 3 0 2", {.n = 8}),
                 "Line 1: The text has n = 4, and should have n = 8.");
        QVERIFY(refusalOf("1 3 0 2", {Notation::Fen}).contains("was to be read as FEN"));
        QVERIFY(refusalOf("n = 6: 4 solutions", {.n = 4}).contains("The text has n = 6"));
        QVERIFY(refusalOf("92", {Notation::Grid, 8}).contains("was to be read as grids"));
        QVERIFY(refusalOfStart("b4 d5", {.n = 4}).contains("“d5” lies outside"));
    }

    void wantsExactlyOneStart() {
        QVERIFY(refusalOfStart("1 3 0 2\n2 0 3 1").startsWith("Line 2: A second board"));
        QVERIFY(refusalOfStart("[]", {.n = 4}).startsWith("Nothing in the text"));
    }

    void saysHowLargeATooLargeBoardIs() {
        QVERIFY(refusalOf('Q' + QString(".").repeated(32)).contains("n = 33,"));
        QVERIFY(refusalOf('Q' + QString(".").repeated(99'999)).contains("n = 100,000,"));
        QVERIFY(refusalOf(QString("2 ").repeated(100'000)).contains("n = 100,000,"));
        QVERIFY(refusalOf(QString("Q32/").repeated(32) + "33").contains("n = 33,"));
        QVERIFY(refusalOf("", {.n = 33}).contains("n = 33,"));
    }

    void reportsProgressAndStops() {
        std::stop_source source;
        std::vector<double> fractions;
        const auto stopHalfway = [&](double fraction) {
            fractions.push_back(fraction);
            if (fraction >= 0.5)
                source.request_stop();
        };
        QCOMPARE(failureOf([&] {
                     Reader::answer(QString("1 3 0 2\n").repeated(200'000), {},
                                    {source.get_token(), stopHalfway});
                 }),
                 "Reading was stopped.");
        QVERIFY(fractions.size() > 2 && std::ranges::is_sorted(fractions));
    }
};

NQ_TEST(ReaderErrorsTest)
#include "reader_errors_test.moc"
