// What the reader takes. reader_errors_test.cpp has what it refuses.
#include "app/base/board_writer.h"
#include "app/reader/reader.h"
#include "solver/random.h"
#include "tests/support/boards.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;

namespace {

const QString bothSolutions = ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..";
const QString firstSolution = ".Q../...Q/Q.../..Q.";
const QString noQueens = "..../..../..../....";
const QString nauck = "......../......../......../...Q..../.Q....../......../......../........";

QByteArray sample(const QString& name) {
    return test::readFile(test::dataPath("app/reader/data/" + name));
}

QString describe(const ParsedText& parsed) {
    QStringList parts{nameOf(parsed.notation)};
    for (int index = 0; index < parsed.boards.size(); ++index)
        parts << test::picture({parsed.n, parsed.boards[index]});
    if (parsed.count)
        parts << QString("%1 for n = %2").arg(*parsed.count).arg(parsed.n);
    return parts.join(' ');
}

/// Every reading, or why there is none.
QString answer(const QByteArray& text, const ReadOptions& options = {}) {
    QStringList readings;
    const QString failure = failureOf([&] {
        for (const ParsedText& parsed : Reader::answer(text, options))
            readings << describe(parsed);
    });
    return readings.join(" or ") + failure;
}

QString start(const QByteArray& text, const ReadOptions& options = {}) {
    QString read;
    const QString failure = failureOf([&] {
        const ParsedText parsed = Reader::start(text, options);
        read = nameOf(parsed.notation) + (' ' + test::picture(Reader::positionOf(parsed)));
    });
    return read + failure;
}

} // namespace

class ReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsSamplesHoweverSaved_data() {
        QTest::addColumn<QString>("expected");
        QTest::newRow("leetcode.json") << "leetcode " + bothSolutions;
        QTest::newRow("python-print.txt") << "leetcode " + bothSolutions;
        QTest::newRow("java-print.txt") << "leetcode " + bothSolutions;
        QTest::newRow("columns-from-0.txt") << "columns " + bothSolutions;
        QTest::newRow("columns-from-1.txt") << "columns-from-1 " + bothSolutions;
        QTest::newRow("grids.txt") << "grid " + bothSolutions;
        QTest::newRow("matrices.txt") << "matrix " + bothSolutions;
        QTest::newRow("pairs.txt") << "pairs " + bothSolutions;
        QTest::newRow("dict.txt") << "pairs " + firstSolution;
        QTest::newRow("labelled.txt") << "pairs " + firstSolution;
        QTest::newRow("boxed.txt") << "grid " + firstSolution;
        QTest::newRow("boxed-wrong.txt") << "grid Q.../Q.../Q.../Q...";
        QTest::newRow("numbered.txt") << "grid " + firstSolution;
        QTest::newRow("tput.txt") << "grid " + firstSolution;
        QTest::newRow("comments.txt") << "leetcode " + firstSolution;
        QTest::newRow("list-then-matrix.txt") << "matrix " + firstSolution;
        QTest::newRow("flatzinc.txt") << "columns-from-1 " + firstSolution;
        QTest::newRow("nauck-1850.param") << "param " + nauck;
        QTest::newRow("board.fen")
            << "fen Q......./....Q.../.......Q/.....Q../..Q...../......Q./.Q....../...Q....";
    }

    void readsSamplesHoweverSaved() {
        QFETCH(QString, expected);
        const QString text = QString::fromUtf8(sample(QTest::currentDataTag()));
        const auto with = [&text](const QString& from, const QString& to) {
            return QString(text).replace(from, to);
        };
        for (const QString& variant : {text,
                                       with("\n", "\r\n"),
                                       with("\n", "\r"),
                                       with("\n", "\n\n"),
                                       with("\n", " \t\n"),
                                       with("\n", ",\n"),
                                       with("\n", ";\n"),
                                       with(" ", "\t"),
                                       with(" ", "\u00a0"),
                                       with(",", ";"),
                                       with(".", "_"),
                                       with(".", "-"),
                                       with(".", "·"),
                                       with("Q", "♛"),
                                       with("Q", "\x1b[31mQ\x1b[0m"),
                                       with("\"", "”"),
                                       text.toLower(),
                                       text.toUpper(),
                                       text.trimmed(),
                                       QString("Lösungen für 4 Damen\n=====\n\n" + text),
                                       QString(text + "\nTotal: 2\n"),
                                       QString(text + "\nFound 2 solutions in 0.1 s\n"),
                                       QString(text + "\n2\n"),
                                       QString("```text\n" + text + "\n```\n"),
                                       QString("\ufeff" + text)}) {
            QVERIFY2(answer(variant.toUtf8()) == expected,
                     qPrintable(variant + answer(variant.toUtf8())));
            QCOMPARE(
                answer(variant.toUtf8(), {.n = int(expected.section(' ', 1, 1).count('/') + 1)}),
                expected);
        }
    }

    void readsWhatProgramsPrint_data() {
        QTest::addColumn<QString>("expected");
        const auto both = [](const char* notation, const char* text) {
            QTest::newRow(text) << notation + (' ' + bothSolutions);
        };
        const auto first = [](const char* notation, const char* text) {
            QTest::newRow(text) << notation + (' ' + firstSolution);
        };
        both("columns", "Solution 1: [1, 3, 0, 2]\nSolution 2: [2, 0, 3, 1]\nNone");
        both("columns", "1) 1 3 0 2\n2) 2 0 3 1");
        both("columns", "1. 1 3 0 2\n2. 2 0 3 1");
        both("columns", "#1 -> 1,3,0,2\n#2 -> 2,0,3,1");
        both("columns", "1;3;0;2;\n2;0;3;1;");
        both("columns", "1 3 0 2; 2 0 3 1");
        both("columns", "2\n(1, 3, 0, 2) (2, 0, 3, 1)");
        both("columns", "{{1,3,0,2},{2,0,3,1}}");
        both("columns", "[[1. 3. 0. 2.]\n [2. 0. 3. 1.]]");
        both("columns", R"({"n": 4, "solutions": [[1,3,0,2], [2,0,3,1]], "count": 2})");
        both("grid", ".Q..\n...Q\nQ...\n..Q.\n..Q.\nQ...\n...Q\n.Q..");
        both("grid", "--- 1 ---\n.Q..\n...Q\nQ...\n..Q.\n--- 2 ---\n..Q.\nQ...\n...Q\n.Q..");
        both("grid", "-Q--\n---Q\nQ---\n--Q-\n----\n--Q-\nQ---\n---Q\n-Q--\n----");
        both("matrix", "0100\n0001\n1000\n0010\n\n0010\n1000\n0001\n0100\n2");
        both("fen", "1Q2/3Q/Q3/2Q1\n2Q1/Q3/3Q/1Q2 b - - 0 1");
        both("squares", "b4 d3 a2 c1\nQc4, Qa3, Qd2, Qb1");
        both("squares", "B4\nD3\nA2\nC1\n\nC4\nA3\nD2\nB1");
        first("columns", "[\n  1,\n  3,\n  0,\n  2\n]");
        first("leetcode", "[\n [\n  \".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"\n ]\n]");
        first("leetcode", "[[., Q, ., .], [., ., ., Q], [Q, ., ., .], [., ., Q, .]]");
        first("matrix", "[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]\nTrue");
        first("matrix", "[0 1.0 0 0; 0 0 0 1.0; 1.0 0 0 0; 0.0 0 1 0]");
        first("matrix", "false true false false\nfalse false false true\n"
                        "true false false false\nfalse false true false");
        first("columns", "1.00e+00 3.00e+00 0.00e+00 2E+00");
        first("grid", ".Q..\n...Q\n\nQ...\n..Q.");
        first("grid", "0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0");
        first("grid", "x Q x x\nx x x Q\nQ x x x\nx x Q x");
        first("grid", ". X . .\n. . . X\nX . . .\n. . X .");
        first("grid", "+-+-+\n|.|Q|.|.|\n+-+-+\n|.|.|.|Q|\n+-+-+\n|Q|.|.|.|\n+-+-+\n|.|.|Q|.|");
        first("grid", "⬜👑⬜⬛\n⬛⬜⬛👑\n👑⬛⬜⬛\n⬛⬜👑⬜");

        both("pairs", "[(0, 1), (1, 3), (2, 0), (3, 2)]\n[(1, 0), (3, 1), (0, 2), (2, 3)]");
        both("pairs", "0 1\n1 3\n2 0\n3 2\n0 2\n1 0\n2 3\n3 1");
        both("pairs", "[{0: 1, 1: 3, 2: 0, 3: 2}, {0: 2, 1: 0, 2: 3, 3: 1}]");
        both("pairs", "0-1, 1-3, 2-0, 3-2, .\n0-2, 1-0, 2-3, 3-1, .");
        both("pairs-from-1", "(1,2) (2,4) (3,1) (4,3)\n(1,3) (2,1) (3,4) (4,2)");
        both("pairs-from-1", "Solution 1: x[1] = 2, x[2] = 4, x[3] = 1, x[4] = 3\n"
                             "Solution 2: x[1] = 3, x[2] = 1, x[3] = 4, x[4] = 2");
        both("columns-from-1", "2413\n3142");
        both("columns-from-1", "At: 2\nAt: 4\nAt: 1\nAt: 3\n......\nAt: 3\nAt: 1\nAt: 4\nAt: 2");
        both("columns", "1 3 0 2  # first\nand then 2 0 3 1");
        both("columns", "[1, 3, 0, 2]\n[2, 0, 3, 1]\nThe first:\n.Q..\n...Q\nQ...\n..Q.");
        both("columns", "r0,r1,r2,r3\n1,3,0,2\n2,0,3,1");
        both("columns", "c1,c2,c3,c4\n1,3,0,2\n,,,\n2,0,3,1");
        both("columns", ",0,1,2,3\n0,1,3,0,2\n1,2,0,3,1");
        both("columns",
             "| a | b | c | d |\n|---|---|---|---|\n| 1 | 3 | 0 | 2 |\n| 2 | 0 | 3 | 1 |");
        both("columns", "Solution 1 1 3 0 2\nSolution 2 2 0 3 1");
        first("pairs", "0,1\n\n1,3\n,\n2,0\n\n3,2");
        first("pairs", "column,row\n1,0\n3,1\n0,2\n2,3");
        both("squares", "b4d3a2c1\nc4a3d2b1");
        first("pairs", "col 1, row 0\ncol 3, row 1\ncol 0, row 2\ncol 2, row 3");
        first("pairs", "Queen 1 is in column 1\nQueen 2 is in column 3\nQueen 3 is in column 0\n"
                       "Queen 4 is in column 2");
        first("pairs-from-1", "Q1 -> 2\nQ2 -> 4\nQ3 -> 1\nQ4 -> 3");
        first("pairs-from-1", "Queen 1: (1, 2)\nQueen 2: (2, 4)\nQueen 3: (3, 1)\nQueen 4: (4, 3)");
        first("columns", "[np.int64(1), np.int64(3), np.int64(0), np.int64(2)]");
        first("columns", ">>> print(solve(4))\n[1, 3, 0, 2]\nPress any key to continue . . .");
        first("grid", "│ (index) │ 0 │ 1 │ 2 │ 3 │\n│ 0 │ ' ' │ 'Q' │ ' ' │ ' ' │\n│ 1 │ ' ' │ ' ' "
                      "│ ' ' │ 'Q' │\n"
                      "│ 2 │ 'Q' │ ' ' │ ' ' │ ' ' │\n│ 3 │ ' ' │ ' ' │ 'Q' │ ' ' │");
        first("columns", "Rows: 0 1 2 3\nColumns: 1 3 0 2");
        first("columns", "[\n  1, 3,\n  0, 2\n]");
        first("grid", "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]");
        first("grid", ",Q,,\n,,,Q\nQ,,,\n,,Q,");
        first("grid", "  | Q |   |  \n  |   |   | Q\nQ |   |   |  \n  |   | Q |  ");
        first("grid",
              "| |Q| | |\n| | | | |\n| | | |Q|\n| | | | |\n|Q| | | |\n| | | | |\n| | |Q| |");
        first("grid", "######\n#.Q..#\n#...Q#\n#Q...#\n#..Q.#\n######");
        first("grid", "4 . Q . . 4\n3 . . . Q 3\n2 Q . . . 2\n1 . . Q . 1\n  a b c d");
        first("grid", "OXOO\nOOOX\nXOOO\nOOXO");
        first("grid", "· R · ·\n· · · R\nR · · ·\n· · R ·");
        first("grid", "□■□□\n□□□■\n■□□□\n□□■□");
        first("grid", "- Q1 - -\n- - - Q2\nQ3 - - -\n- - Q4 -");
        first("grid", ". Q..\n...Q \nQ ...\n..Q .");
        first("grid", "Placed at (0, 0)\nRemoved (0, 0)\n.Q..\n...Q\nQ...\n..Q.");
        first("leetcode", "[[' ', 'Q', ' ', ' '], [' ', ' ', ' ', 'Q'], ['Q', ' ', ' ', ' '], "
                          "[' ', ' ', 'Q', ' ']]");
        first("leetcode", "['[ ]', '[X]', '[ ]', '[ ]']\n['[ ]', '[ ]', '[ ]', '[X]']\n"
                          "['[X]', '[ ]', '[ ]', '[ ]']\n['[ ]', '[ ]', '[X]', '[ ]']");
        first("matrix", "0 1 0 0\n0 0 0 2\n3 0 0 0\n0 0 4 0");
        first("matrix", "  1 2 3 4\n1 0 1 0 0\n2 0 0 0 1\n3 1 0 0 0\n4 0 0 1 0");
        first("matrix", "Enter number0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0");
        first("matrix", "2 0 3 1\n0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0");

        const QString twoEmpty = noQueens + ' ' + noQueens;
        QTest::newRow("[[-1,-1,-1,-1],[-1,-1,-1,-1]]") << "columns " + twoEmpty;
        QTest::newRow("n = 4\n[[], []]") << "leetcode " + twoEmpty;
        QTest::newRow("....\n....\n....\n....\n\n....\n....\n....\n....") << "grid " + twoEmpty;
        QTest::newRow("----\n----\n----\n----") << "grid " + noQueens;
        QTest::newRow("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0") << "matrix " + noQueens;
        QTest::newRow("0 0 0\n0 0 0") << "columns Q../Q../Q.. Q../Q../Q..";
        QTest::newRow("[0, None, 2]") << "columns Q../.../..Q";
        QTest::newRow("2-4-1-3") << "columns-from-1 " + firstSolution;
        QTest::newRow("On 27-01-04: 1–3–0–2") << "columns " + firstSolution;
        QTest::newRow("1 1 2") << "columns .Q./.Q./..Q";
        QTest::newRow("QQ-\n---\n-QQ") << "grid QQ./.../.QQ";
        QTest::newRow("Q1.\n..Q\nQ..") << "grid QQ./..Q/Q..";
        QTest::newRow("1 0 1 1\n1 1 1 0\n0 1 1 1\n1 1 0 1") << "matrix Q.QQ/QQQ./.QQQ/QQ.Q";
        QTest::newRow("1302\n0012") << "columns " + firstSolution + " Q.../Q.../.Q../..Q.";
        QTest::newRow("A: 1 3 0 2\nB: 0 1 2 3\n.Q..\n...Q\nQ...\n..Q.")
            << "columns " + firstSolution + " Q.../.Q../..Q./...Q";
        QTest::newRow("0 1\n1 0") << "matrix .Q/Q.";
        QTest::newRow("1") << "matrix Q";
    }

    void readsWhatProgramsPrint() {
        QFETCH(QString, expected);
        QCOMPARE(answer(QTest::currentDataTag()), expected);
    }

    void readsCounts_data() {
        QTest::addColumn<int>("count");
        for (const char* text :
             {"92", "Enter n: 92", "Enter n: 8\n92", "Case #1: 92",
              "Found 92 ways to place 8 queens.", "Number of solutions for n=8: 92",
              "n = 7: 40 solutions\nn = 8: 92 solutions", "Total no solutions: 92",
              "No valid solutions = 92", "92 solution(s) in 0.3 s", "Решений: 92",
              "---\n---\n---\nCount: 92", "{\"n\": 8, \"count\": 92}"})
            QTest::newRow(text) << 92;
        QTest::newRow("1") << 1;
        QTest::newRow("10") << 10;
        QTest::newRow("There are 14,200 solutions!") << 14200;
    }

    void readsCounts() {
        QFETCH(int, count);
        QCOMPARE(answer(QTest::currentDataTag(), {.n = 8}),
                 QString("count %1 for n = 8").arg(count));
    }

    void takesTheSizeOfACountFromItsLabel() {
        QCOMPARE(answer("n = 6 has 4 solutions"), "count 4 for n = 6");
        QCOMPARE(answer("Enter n: 6\n4 solutions"), "count 4 for n = 6");
        QCOMPARE(answer("0", {Notation::Total, 1}), "count");
        QCOMPARE(answer("0"), "columns Q");
        QVERIFY(Reader::answer("0")[0].mayBeCount);
        QVERIFY(!Reader::answer("[0]")[0].mayBeCount);
    }

    void offersEachReading_data() {
        QTest::addColumn<QString>("expected");
        const QString column = "Q.../Q.../Q.../Q... ";
        QTest::newRow("Total: 2\nTested 16 placements")
            << "count 2 for n = 4 or count 16 for n = 4";
        QTest::newRow("0 0 0 0\n1 3 0 2")
            << "columns " + column + firstSolution + " or columns " + firstSolution;
        QTest::newRow("0,1,2,3\n1,3,0,2\n2,0,3,1")
            << "columns Q.../.Q../..Q./...Q " + bothSolutions + " or columns " + bothSolutions;
        QTest::newRow("1 3 0 2\n1 -1 -1 -1")
            << "columns " + firstSolution + " .Q../..../..../.... or columns " + firstSolution;
        QTest::newRow("0 0 0 0\nand\n.Q..\n...Q\nQ...\n..Q.")
            << "grid " + firstSolution + " or columns " + column.trimmed();
        QTest::newRow("1 -1 -1 -1\n0 0 0 0\n1 3 0 2\n1 3 0 2")
            << "columns .Q../..../..../.... " + column + firstSolution + ' ' + firstSolution +
                   " or columns " + firstSolution;
        QTest::newRow("Ways: 2\n....\n....\n....\n....")
            << "grid " + noQueens + " or count 2 for n = 4";
        QTest::newRow("1 3 0 2\n0 0 0 0") << "columns " + firstSolution + ' ' + column.trimmed();
        QTest::newRow("[[0,0,0,0], [1,3,0,2]]") << "columns " + column + firstSolution;
        QTest::newRow("....\n....\n....\n....\n\n.Q..\n...Q\nQ...\n..Q.")
            << "grid " + firstSolution;
        QTest::newRow("[[...., ...., ...., ....], [.Q.., ...Q, Q..., ..Q.]]")
            << "leetcode " + noQueens + ' ' + firstSolution;
    }

    void offersEachReading() {
        QFETCH(QString, expected);
        QCOMPARE(answer(QTest::currentDataTag(), {.n = 4}), expected);
        const QStringList readings = expected.split(" or ");
        for (int reading = 1; reading <= readings.size(); ++reading)
            QCOMPARE(answer(QTest::currentDataTag(), {.n = 4, .reading = reading}),
                     readings[reading - 1]);
    }

    void noOtherWordChangesAReading() {
        for (const QString text :
             {"%1 board\nQ...\nQ...\nQ...\nQ...\n%1 board\n.Q..\n...Q\nQ...\n..Q.",
              "%1: 2\nOther: 16", "%1 1: 1 3 0 2\n7 %1", "%1 (0, 1) (1, 3)"}) {
            for (const char* word :
                 {"Initial", "Solutions", "Total", "Time", "Error", "Queens", "Lösung"})
                QCOMPARE(answer(text.arg(word).toUtf8(), {.n = 4}),
                         answer(text.arg("Starting").toUtf8(), {.n = 4}));
        }
    }

    void keepsTheNumberingOfTheText() {
        const auto numbering = [](const char* text) { return Reader::answer(text)[0].numbering; };
        QVERIFY(numbering(".Q..\n...Q\nQ...\n..Q.") == Numbering());
        QVERIFY(numbering("3 1 4 4") == (Numbering{1, 1}));
        QVERIFY(numbering("(1, 1) (2, 3) (3, 0) (4, 2)") == (Numbering{1, 0}));
        QVERIFY(numbering("1|.Q..\n2|...Q\n3|Q...\n4|..Q.") == (Numbering{1, 1}));
        for (const char* text :
             {"b4 d3 a2 c1", "1Q2/3Q/Q3/2Q1", "a b c d\n4 .Q..\n3 ...Q\n2 Q...\n1 ..Q."})
            QVERIFY2(numbering(text) == Numbering::chess(), text);
    }

    // Whatever its form, a wrong board is read as it was written, and so stays wrong.
    void readsAnyBoardInEveryForm() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            const int n = 4 + random.below(9);
            Queens board(n);
            for (int row = 0; row < n; ++row)
                board.put({row, random.below(n)});
            for (const QString& text : test::inManyForms(board)) {
                const QString read = answer(text.toUtf8(), {.n = n});
                QVERIFY2(read.section(' ', 1) == test::picture({n, SquareSet(board)}),
                         qPrintable(text + '\n' + read));
            }
        }
    }

    void readsNoBoards() {
        for (const char* text :
             {"", "\n", "0\n", "No solution exists", "Solution does not exist",
              "No valid solutions.", "Total: 0", "n=3: no solution\nn=4: 2 solutions"})
            QCOMPARE(answer(text, {.n = 3}), "grid");
        QCOMPARE(answer("Enter n: 3\nNo solution"), "grid");
        QCOMPARE(answer("[]", {.n = 3}), "leetcode");
        QCOMPARE(answer(R"({"n": 3, "solutions": []})"), "leetcode");
    }

    void readsStartingPositions() {
        QCOMPARE(start(sample("nauck-1850.txt"), {.n = 8}), "squares " + nauck);
        QCOMPARE(start("n = 8\nQueens on b4 and d5."), "squares " + nauck);
        QCOMPARE(start("Q.x\n.#.\n..."), "grid Q.x/.x./...");
        QCOMPARE(start("Q·×\n·×·\n···"), "grid Q.x/.x./...");
        QCOMPARE(start("...\n...\nxxx"), "grid .../.../xxx");
        QCOMPARE(start("x..\n...\n..."), "grid x../.../...");
        QCOMPARE(start("0 -1 -1"), "columns Q../.../...");
        QCOMPARE(start("language ESSENCE' 1.0\n$ 1 2 3\nletting blocks be [[1,2],\n[3,3],\n]\n"
                       "letting init = [[1,0]]\nletting n be 3"),
                 "param .x./Q../..x");
        QCOMPARE(start("(0, 1)", {.n = 3}), "pairs .Q./.../...");
        QCOMPARE(start(sample("diagonals.param")),
                 "param .x..../x...../....../....../....../x.....");
        const auto corner = Reader::start("af32", {.n = 32});
        QVERIFY(corner.boards[0].contains({0, 31}));
    }

    void obeysTheChosenNotation() {
        QCOMPARE(answer("0\nand 2", {Notation::Grid, 4}), "grid");
        QCOMPARE(answer("0 1\n1 0", {Notation::Columns}), "columns Q./.Q .Q/Q.");
        QCOMPARE(start("2 -1 -1", {Notation::Columns}), "columns ..Q/.../...");
        QCOMPARE(start("2 0 3", {Notation::ColumnsFrom1}), "columns-from-1 .Q./.../..Q");
    }

    void aVeryLongLineIsStillOneLine() {
        const QString boards =
            QString(R"([".Q..", "...Q", "Q...", "..Q."],)").repeated(5000).chopped(1);
        const ParsedText parsed = Reader::answer("\n[" + boards + "]\n7")[0];
        QCOMPARE(parsed.boards.size(), 5000);
        QCOMPARE(parsed.boards.line(4999), 2);
        QCOMPARE(parsed.laterNumbers, QList<Count>{7});
    }

    void keepsEachBoardsLine() {
        const auto reading = Reader::answer(sample("grids.txt"))[0];
        QCOMPARE(reading.boards.line(0), 2);
        QCOMPARE(reading.boards.line(1), 8);
    }

    void readsBackWhatIsWritten() {
        const std::array formats{std::pair{Format::Grid, Notation::Grid},
                                 std::pair{Format::LeetCode, Notation::LeetCode},
                                 std::pair{Format::Columns, Notation::Columns},
                                 std::pair{Format::Fen, Notation::Fen}};
        Random random(1);
        for (int n = 1; n <= maxN; ++n) {
            for (const auto& [format, notation] : formats) {
                const std::vector<Queens> boards =
                    n <= 8 ? test::bruteForce({n}) : shuffledBoards(n, random);
                BoardWriter writer(format);
                std::string text;
                ParsedText expected{notation, n};
                for (const Queens& board : boards) {
                    writer.add(board, text);
                    expected.boards.add(SquareSet(board), 0);
                }
                writer.finish(text);
                const QByteArray bytes = QByteArray::fromStdString(text);
                QCOMPARE(answer(bytes, {notation, n}), describe(expected));
                if (boards.empty())
                    QVERIFY(Reader::answer(bytes, {.n = n})[0].boards.empty());
                else
                    QCOMPARE(answer(bytes), describe(expected));
            }
        }
    }

    void namesNotations() {
        for (const Notation notation : allNotations)
            QCOMPARE(named<Notation>(nameOf(notation)), notation);
        QVERIFY(!named<Notation>("chess"));
    }

    void aSpreadsheetsHeadersAndMarginsArePassedOver() {
        const QByteArray board = ",Q,,\n,,,Q\nQ,,,\n,,Q,\n";
        for (const char* table :
             {"q0;q1;q2;q3\n1;3;0;2\n2;0;3;1", "# q0,q1,q2,q3\n1.0,3.0,0.0,2.0\n2.0,0.0,3.0,1.0",
              "id,q0,q1,q2,q3\n1,1,3,0,2\n2,2,0,3,1",
              ",\"x[0]\",\"x[1]\",\"x[2]\",\"x[3]\",time\n0,1,3,0,2,0.5\n1,2,0,3,1,0.7"})
            QCOMPARE(answer(table), "columns " + bothSolutions);
        for (const QByteArray& table :
             {QByteArray("My board,,,\n,,,\n" + board), QByteArray("A,B,C,D\n" + board),
              QByteArray("My board,,,,\n,,,,\n" + QByteArray(board).replace("\n", ",\n")),
              QByteArray(",Q,,\nMy board,,,\n,,,\n,,,Q\nQ,,,\n,,Q,"),
              QByteArray(",a,b,c,d\n1,,Q,,\n2,,,,Q\n3,Q,,,\n4,,,Q,")})
            QCOMPARE(answer(table), "grid " + firstSolution);
        QCOMPARE(answer("My board,,,\n,,,\n,,,Q\nQ,,,\n,,Q,"), "grid ..../...Q/Q.../..Q.");
    }

private:
    /// n of them, so that their column lists make a square block.
    static std::vector<Queens> shuffledBoards(int n, Random& random) {
        std::vector<Queens> boards(n, Queens(n));
        for (Queens& board : boards) {
            for (int row = 0; row < n; ++row) {
                const int other = random.below(row + 1);
                board.put({row, board[other]});
                board.put({other, row});
            }
        }
        return boards;
    }
};

NQ_TEST(ReaderTest)
#include "reader_test.moc"
