// What the reader refuses, and how it says so.
#include "app/reader/reader.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;
using Cause = ReadError::Cause;

namespace {

template <class Result>
ReadError errorIn(const Result& result) {
    const auto* error = std::get_if<ReadError>(&result);
    return error ? *error : ReadError{.line = none};
}

std::string repeated(std::string_view piece, int times) {
    std::string text;
    for (int i = 0; i < times; ++i)
        text += piece;
    return text;
}

} // namespace

class ReaderErrorsTest : public QObject {
    Q_OBJECT

private slots:
    void namesLineAndCause_data() {
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("token");
        const auto row = [](const char* text, Cause cause, int line, const char* token = "") {
            QTest::newRow(text) << cause << line << token;
        };
        row(" ", Cause::NoBoards, 0);
        row("queens: command not found", Cause::NoBoards, 0);
        row("Solution 0: 1302", Cause::NoBoards, 0);
        row("cat: solutions.txt: No such file or directory", Cause::NoBoards, 0);
        row("solution: command not found", Cause::NoBoards, 0);
        row("Time: 1000\n\n\nTime: 1000\n\n\nTime: 1000", Cause::NoBoards, 0);
        row("n = 4\ndiags = [[1, 2]]", Cause::UnexpectedText, 2, "2");
        row("PK\x03\x04", Cause::NotText, 1);
        row("[]", Cause::SizeNeeded, 0);
        row("b4 d5", Cause::SizeNeeded, 0);
        row("a33 b1", Cause::SizeOutOfRange, 1);
        row("1 3 0 2\n2 O 3 1", Cause::UnexpectedText, 2, "O");
        row("1 3 0 2\n2 0 x 1", Cause::UnexpectedText, 2, "x");
        row("1 3 0 2\nthen also 2 0 3 3", Cause::UnexpectedText, 2, "then");
        row(".Q..\n..zQ\nQ...\n..Q.", Cause::UnexpectedText, 2, "..zQ");
        row("4k3/8/8/8/8/8/8/Q7 w - - 0 1", Cause::UnexpectedText, 1, "4k3");
        row("b4 d3 a2 c", Cause::UnexpectedText, 1, "c");
        row("1 3 0 2\n\n..Q.", Cause::RowCount, 3);
        row("1 3 0 2\n\nQ...\n.Q..\n..Q.\n...Q", Cause::Disagreement, 1);
        row("1 3 0 2\n0 2 4 1 3", Cause::SeveralSizes, 2);
        row(".Q..\n...Q\nU...\n..Q.", Cause::UnexpectedText, 3, "U");
        row("\n[[1,3,0,2],\n[2,0,3,1]", Cause::UnbalancedBracket, 2, "[");
        row("[1,3,0,2]]", Cause::UnbalancedBracket, 1, "]");
        row(".Q..\r\n...Q\r\nQ..\r\n..Q.", Cause::RowLength, 3, "Q..");
        row("--- 1 ---Q", Cause::RowCount, 1);
        row("1 3 0 2\r\r\n\r\r2 0 3", Cause::ListLength, 4);
        row("1Q2/3Q/Q4/2Q1", Cause::RowLength, 1, "Q4");
        row(".Q..\n...Q\nQ...\n\n..Q.\nQ...\n...Q\n\n.Q..\n...Q", Cause::RowCount, 1);
        row("  Q\n      Q\nQ\n    Q", Cause::BlankSquares, 1);
        row("| @ |.-,|   |\n|{_}|___|___|\n|.-,|   |.-,|\n|___|___|{_}|", Cause::UnknownDrawing, 1);
        row("1 3 0 2.5", Cause::UnexpectedText, 1, "2.5");
        row("0 1 0 0\n0 0 0 1\n1 0 0 0", Cause::RowCount, 1);
        row("[[.Q.., ...Q],\n[Q..., ..Q.]]", Cause::RowCount, 1);
        row("1 3 0 2\n2 0 3", Cause::ListLength, 2);
        row("1 3 0 2\n2 0", Cause::ListLength, 2);
        row("[[1,3,0,2],[2]]", Cause::ListLength, 1);
        row("1 3 0 2\n2 0 7 1", Cause::OffBoard, 2, "7");
        row("1 3 0 2\n32767 0 0 0", Cause::OffBoard, 2, "32767");
        row("0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 2", Cause::UnexpectedText, 4, "2");
        row("[[I@1b6d3586", Cause::ArrayAddress, 1);
        row("1.\n  *\n      *\n*\n    *\n2 solutions", Cause::BlankSquares, 2);
        row("At (0,0)\nAt (1,1)\nAt (2,2)\nAt (3,3)\n.Q..\n...Q\nQ...\n..Q.", Cause::Disagreement,
            1);
        row("1 3 0 -2", Cause::OffBoard, 1, "-2");
        row("1 3 0 2\n3 1 4 2", Cause::MixedCounting, 2);
        row("b4 d3 a2 c1 c1", Cause::RepeatedSquare, 1, "c1");
        row("1 3 0 2\n2031", Cause::StrayNumber, 2, "2031");
        row("letting n = 4\nletting init = [[4, 0]]", Cause::OffBoard, 2, "4");
        row("letting n = 4\nletting blocks = [[0, 1]]", Cause::OffBoard, 2, "0");
        row("letting n = 4\nletting pawns = [[1, 1]]", Cause::UnexpectedText, 2, "pawns");
        row("letting n = 4\nletting n = 4", Cause::SeveralBoards, 2, "n");
        row("letting init = [[1, 1]]", Cause::SizeNeeded, 0);
        row("n = 4\ndiags = [[7, 1]]", Cause::OffBoard, 2, "7");
        row("n = 4\n(0, 1) (1, 4) (2, 0) (3, 2)", Cause::OffBoard, 2, "(1, 4)");
        row("(0, 1) (1, 3)", Cause::SizeNeeded, 0);
        row("Enter n: Board 1\nb4 d3 c1", Cause::SizeNeeded, 0);
        row("Put (0, 0)\nPut (1, 2)\nPut (1, 3)\nPut (2, 1)\nPut (0, 1)", Cause::TooManySquares, 1);
        row("1 -1 -1 -1\n1 3 -1 -1\n1 3 0 -1\n1 3 0 2\n1 3 0 -1\n1 3 -1 -1", Cause::Steps, 1);
        row("92", Cause::CountNeedsSize, 1, "92");
        row("n = 8\n92\n876", Cause::SeveralCounts, 3, "876");
        row("# Queens\ndef solve(n):\n    return [[1, 3, 0, 2]]", Cause::SourceCode, 2);
        row("#include <stdio.h>\nint main() { puts(\"1 3 0 2\"); }", Cause::SourceCode, 1);
        row("1 3 0 2\nTraceback (most recent call last):\n  File \"q.py\", line 3",
            Cause::Traceback, 2);
        row("Exception in thread \"main\" java.lang.StackOverflowError", Cause::Traceback, 1);
        row("q.c:3:5: error: expected ';'", Cause::Traceback, 1);
        row("letting n = 33", Cause::SizeOutOfRange, 1);
    }

    void namesLineAndCause() {
        const ReadError error = errorIn(readAnswer(QTest::currentDataTag()));
        QTEST(error.cause, "cause");
        QTEST(error.line, "line");
        QTEST(QString::fromStdString(error.token), "token");
    }

    void asksWhereNoRuleDecides() {
        const ReadError counting = errorIn(readStart("2 -1 -1 -1"));
        QCOMPARE(counting.cause, Cause::Ambiguous);
        QCOMPARE(counting.candidates, (std::vector{Notation::Columns, Notation::ColumnsFrom1}));

        const ReadError zeros = errorIn(readAnswer(repeated("0 0 0 0 0\n", 10)));
        QCOMPARE(zeros.cause, Cause::Ambiguous);
        QCOMPARE(zeros.candidates, (std::vector{Notation::Matrix, Notation::Columns}));
    }

    void holdsTheTextToTheOptions() {
        const ReadError mismatch = errorIn(readAnswer("1 3 0 2", {.n = 8}));
        QCOMPARE(mismatch.cause, Cause::SizeMismatch);
        QCOMPARE(mismatch.expected, 8);
        QCOMPARE(mismatch.found, 4);
        QCOMPARE(errorIn(readAnswer("1 3 0 2", {Notation::Fen})).cause, Cause::OtherNotation);
        QCOMPARE(errorIn(readAnswer("n = 6: 4 solutions", {.n = 4})).cause, Cause::SizeMismatch);
        QCOMPARE(errorIn(readAnswer("92", {Notation::Grid, 8})).cause, Cause::OtherNotation);
        QCOMPARE(errorIn(readStart("b4 d5", {.n = 4})).cause, Cause::OffBoard);
    }

    void countsTheRowsOfABoardThatRunsOn() {
        const ReadError error = errorIn(readAnswer(".Q..\n...Q\nQ...\n..Q.\n...."));
        QVERIFY(error.cause == Cause::RowCount && error.line == 1);
        QCOMPARE(error.found, 5);
    }

    void takesNoEchoForACount() {
        QCOMPARE(errorIn(readAnswer("Enter the number of queens: 4", {.n = 4})).cause,
                 Cause::NoBoards);
        QCOMPARE(errorIn(readAnswer("Enter n: 4")).cause, Cause::CountNeedsSize);
    }

    void wantsExactlyOneStart() {
        QCOMPARE(errorIn(readStart("1 3 0 2\n2 0 3 1")).cause, Cause::SeveralBoards);
        const ReadError empty = errorIn(readStart("[]", {.n = 4}));
        QCOMPARE(empty.cause, Cause::NoBoards);
        QCOMPARE(empty.line, 0);
    }

    void refusesWhatIsTooLarge() {
        for (const std::string& text : {'Q' + repeated(".", 32), repeated("2 ", 33),
                                        repeated("2 ", 99999), repeated("Q32/", 32) + "33"})
            QCOMPARE(errorIn(readAnswer(text)).cause, Cause::SizeOutOfRange);
        QCOMPARE(errorIn(readAnswer("", {.n = 33})).cause, Cause::SizeOutOfRange);
        QCOMPARE(errorIn(readAnswer(std::string(maxInputBytes + 1, ' '))).cause,
                 Cause::InputTooLarge);
    }

    void reportsProgressAndStops() {
        std::stop_source source;
        std::vector<double> fractions;
        const auto stopHalfway = [&](double fraction) {
            fractions.push_back(fraction);
            if (fraction >= 0.5)
                source.request_stop();
        };
        const std::string text = repeated("1 3 0 2\n", 300'000);
        QCOMPARE(errorIn(readAnswer(text, {}, {source.get_token(), stopHalfway})).cause,
                 Cause::Stopped);
        QVERIFY(fractions.size() > 2 && std::ranges::is_sorted(fractions));
    }
};

NQ_TEST(ReaderErrorsTest)
#include "reader_errors_test.moc"
