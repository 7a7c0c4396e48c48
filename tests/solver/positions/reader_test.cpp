// What the reader takes. reader_errors_test.cpp has what it refuses.
#include "solver/formats.h"
#include "solver/positions/reader.h"
#include "solver/random.h"
#include "tests/solver/positions/boards.h"
#include "tests/support/reference.h"

#include <QStringEncoder>
#include <QTest>

using namespace nq;

namespace {

const QString bothSolutions = ".Q../...Q/Q.../..Q. ..Q./Q.../...Q/.Q..";
const QString firstSolution = ".Q../...Q/Q.../..Q.";
const QString emptyBoard = "..../..../..../....";
const QString nauck = "......../......../......../...Q..../.Q....../......../......../........";

QByteArray sample(const QString& name) {
    return test::readFile(test::dataPath("solver/positions/data/" + name));
}

QString describe(const ReadError& error) {
    return QString("error %1 on line %2").arg(static_cast<int>(error.cause)).arg(error.line);
}

QString describe(const Reading& reading) {
    QStringList parts{nameOf(reading.notation)};
    for (int index = 0; index < reading.boards.size(); ++index)
        parts << test::picture({reading.n, reading.boards[index]});
    return parts.join(' ');
}

QString describe(const StartReading& reading) {
    return QStringList{nameOf(reading.notation), test::picture(reading.position)}.join(' ');
}

QString answer(const QByteArray& text, const ReadOptions& options = {}) {
    return std::visit([](const auto& result) { return describe(result); },
                      readAnswer(text.toStdString(), options));
}

QString start(const QByteArray& text, const ReadOptions& options = {}) {
    return std::visit([](const auto& result) { return describe(result); },
                      readStart(text.toStdString(), options));
}

QByteArray encoded(const QString& text, QStringEncoder::Encoding encoding, bool withMark) {
    using enum QStringEncoder::Flag;
    return QStringEncoder(encoding, withMark ? WriteBom : Default)(text);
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
                                       QString("```text\n" + text + "\n```\n")}) {
            QCOMPARE(answer(variant.toUtf8()), expected);
            QCOMPARE(answer(encoded(variant, QStringEncoder::Utf8, true)), expected);
            QCOMPARE(answer(encoded(variant, QStringEncoder::Utf16LE, true)), expected);
            QCOMPARE(answer(encoded(variant, QStringEncoder::Utf16BE, true)), expected);
        }
        QCOMPARE(answer(encoded(text, QStringEncoder::Utf16LE, false)), expected);
        QCOMPARE(answer(encoded("Lösung\n" + text, QStringEncoder::Latin1, false)), expected);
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

        const QString twoEmpty = emptyBoard + ' ' + emptyBoard;
        QTest::newRow("[[-1,-1,-1,-1],[-1,-1,-1,-1]]") << "columns " + twoEmpty;
        QTest::newRow("n = 4\n[[], []]") << "leetcode " + twoEmpty;
        QTest::newRow("....\n....\n....\n....\n\n....\n....\n....\n....") << "grid " + twoEmpty;
        QTest::newRow("----\n----\n----\n----") << "grid " + emptyBoard;
        QTest::newRow("0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0") << "matrix " + emptyBoard;
        QTest::newRow("0 0 0\n0 0 0") << "columns Q../Q../Q.. Q../Q../Q..";
        QTest::newRow("[0, None, 2]") << "columns Q../.../..Q";
        QTest::newRow("1 1 2") << "columns .Q./.Q./..Q";
        QTest::newRow("QQ-\n---\n-QQ") << "grid QQ./.../.QQ";
        QTest::newRow("0 1\n1 0") << "matrix .Q/Q.";
        QTest::newRow("1") << "matrix Q";
    }

    void readsWhatProgramsPrint() {
        QFETCH(QString, expected);
        QCOMPARE(answer(QTest::currentDataTag()), expected);
    }

    void readsNoBoards() {
        for (const char* text : {"", "\n", "0\n", "No solution exists", "Total: 0"})
            QCOMPARE(answer(text, {.n = 3}), "grid");
        QCOMPARE(answer("[]", {.n = 3}), "leetcode");
        QCOMPARE(answer(R"({"n": 3, "solutions": []})"), "leetcode");
    }

    void readsStartingPositions() {
        QCOMPARE(start(sample("nauck-1850.txt"), {.n = 8}), "squares " + nauck);
        QCOMPARE(start("n = 8\nQueens on b4 and d5."), "squares " + nauck);
        QCOMPARE(start("Q.x\n.#.\n..."), "grid Q.x/.x./...");
        QCOMPARE(start("x..\n...\n..."), "grid x../.../...");
        QCOMPARE(start("0 -1 -1"), "columns Q../.../...");
        QCOMPARE(start("language ESSENCE' 1.0\n$ 1 2 3\nletting blocks be [[1,2],\n[3,3],\n]\n"
                       "letting init = [[1,0]]\nletting n be 3"),
                 "param .x./Q../..x");
        const auto corner = std::get<StartReading>(readStart("af32", {.n = 32}));
        QVERIFY(corner.position.queens.contains({0, 31}));
    }

    void obeysTheChosenNotation() {
        QCOMPARE(answer("0 1\n1 0", {Notation::Columns}), "columns Q./.Q .Q/Q.");
        QCOMPARE(start("2 -1 -1", {Notation::Columns}), "columns ..Q/.../...");
        QCOMPARE(start("2 0 3", {Notation::ColumnsFrom1}), "columns-from-1 .Q./.../..Q");
    }

    void keepsEachBoardsLine() {
        const auto reading = std::get<Reading>(readAnswer(sample("grids.txt").toStdString()));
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
                Reading expected{notation, n};
                for (const Queens& board : boards) {
                    writer.add(board, text);
                    expected.boards.add(SquareSet(board), 0);
                }
                writer.finish(text);
                const QByteArray bytes = QByteArray::fromStdString(text);
                QCOMPARE(answer(bytes, {notation, n}), describe(expected));
                if (boards.empty())
                    QVERIFY(std::get<Reading>(readAnswer(text, {.n = n})).boards.empty());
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

QTEST_APPLESS_MAIN(ReaderTest)
#include "reader_test.moc"
