// From a person's file to the words of the verdict.
#include "app/answers/answer_wording.h"
#include "app/answers/output_diagnosis.h"
#include "app/base/files.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace nq;

namespace {

const QString solution = ".Q../...Q/Q.../..Q.";

QString asLoaded(const QByteArray& bytes) {
    const QTemporaryDir folder;
    Files::write(folder.filePath("boards"), bytes);
    return Reader::load(folder.filePath("boards"));
}

QString firstBoardIn(const QByteArray& bytes) {
    QString board;
    const QString failure = failureOf([&] {
        const ParsedText reading = CheckedAnswer::of(asLoaded(bytes), {}, Mode::First).parsed;
        board = test::picture({reading.n, reading.boards[0]});
    });
    return board + failure;
}

OutputDiagnosis diagnosisOf(const QByteArray& text, std::optional<int> n = {}) {
    return OutputDiagnosis::of(CheckedAnswer::of(text, {.n = n}, Mode::All).report);
}

} // namespace

class CheckedAnswerTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void aByteOrderMarkTellsTheEncoding() {
        using enum QStringEncoder::Encoding;
        const QString text = "Lösung №1:\r\n“·♛··”, “···♛”, “♛···”, “··♛·”";
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE, Utf32BE})
            QCOMPARE(firstBoardIn(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text)),
                     solution);
        QVERIFY(firstBoardIn(QStringEncoder(Utf16LE)(QString("1 3 0 2"))).contains("not UTF-8"));
    }

    // Windows-1252's quotes, dots, dashes, crosses and fixed spaces are no UTF-8.
    void anUnknownCharacterIsJudgedByItsPlace_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("board");
        const auto row = [](const char* text, const QString& board = solution) {
            QTest::newRow(text) << QByteArray(text).replace('?', '\xb7') << board;
        };
        row("L?sung 1\n.Q..\n...Q\nQ...\n..Q.");
        row("?Q??\n???Q\nQ???\n??Q?");
        row("? Q ? ?\n? ? ? Q\nQ ? ? ?\n? ? Q ?");
        row("?1??\n???1\n1???\n??1?");
        row(".?..\n...?\n?...\n..?.");
        for (const char* text : {"[[?.Q..?,?...Q?,?Q...?,?..Q.?]]", "1?3?0?2", "[1, 3, ?1, 0]"})
            row(text, "not UTF-8");
    }

    void anUnknownCharacterIsJudgedByItsPlace() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, board);
        QVERIFY2(firstBoardIn(bytes).contains(board), qPrintable(firstBoardIn(bytes)));
    }

    void aStartWhoseMarksAreLostIsRefused() {
        const QByteArray row = "\xb7 \xb7 \xd7 \xb7 \xb7 \xb7\r\n";
        const QByteArray spaced = "Q \xb7 \xb7 \xb7 \xb7 \xd7\r\n" + row.repeated(5);
        for (const QByteArray& bytes : {spaced, QByteArray(spaced).replace(" ", "")})
            QVERIFY(failureOf([&] { Reader::start(asLoaded(bytes)); }).contains("not UTF-8"));
    }

    void twoReadingsMatterOnlyIfTheirVerdictsDiffer() {
        const QString counts = "Total: %1\nTested 15720 placements";
        QCOMPARE(failureOf([&] { CheckedAnswer::of(counts.arg(92), {.n = 8}, Mode::All); }),
                 "The text reads in more than one way, with different results: (1) the count is "
                 "92, on line 1; (2) the count is 15,720, on line 2.");
        QVERIFY(CheckedAnswer::of(counts.arg(92), {.n = 8, .reading = 1}, Mode::All).report.right);
        QVERIFY(!CheckedAnswer::of(counts.arg(91), {.n = 8}, Mode::All).report.right);
    }

    void squaresAreNamedAsTheTextNamesThem() {
        const auto fault = [](const char* text) {
            return AnswerWording::fault(CheckedAnswer::of(text, {}, Mode::All), 0);
        };
        QCOMPARE(fault("[2,0,3,3]"),
                 "The queens on row 2, column 3 and on row 3, column 3 share a column.");
        QCOMPARE(fault("[3,1,4,4]"),
                 "The queens on row 3, column 4 and on row 4, column 4 share a column.");
        QCOMPARE(fault("c4 a3 d2 d1"), "The queens on d2 and on d1 share a column.");
        const Queens board = Queens::of({1, 3, 0, 2});
        QCOMPARE(AnswerWording::missing(board, {1, 1}),
                 "Missing, as columns counted from 1: 2 4 1 3");
        QCOMPARE(AnswerWording::missing(board, Numbering::chess()), "Missing: b4 d3 a2 c1");
    }

    void whatBearsOnTheVerdictIsSaid() {
        const auto caveats = [](const char* text) {
            return Reader::caveats(CheckedAnswer::of(text, {}, Mode::First).parsed);
        };
        QCOMPARE(caveats("Solution 1: 1 3 0 2\nTotal solutions: 1\nNone"), "");
        QVERIFY(caveats("1 3 0 2\nTotal: 8").contains("The number 8 follows"));
        QVERIFY(caveats("(0, 2) (1, 4) (2, 1) (3, 3)").contains("rows from 0, but columns from 1"));
        QVERIFY(caveats("1 3 0 2\n.Q..\n...Q\nQ...\n..Q.").contains("1 board is given twice"));
        QVERIFY(caveats("...\n...\n...\n\nQ..\n...\n...").contains("1 empty drawing is left out"));
    }

    void aCauseThatIsNotProvenIsOneOfSeveral() {
        for (const char* text :
             {"[]", "[[], []]", "[3,1,4,4]", "0 1 2 3", "1 3 0 2", "3 3 3 3\n3 3 3 3", "1 3 0 -1",
              "QQ2/2QQ/Q3/2Q1", "1 3 0 2\n2 0 3 1\n1 3 0 2", "[[1,3,0,2], [2,0,-1,-1]]", "1",
              "7"}) {
            const OutputDiagnosis diagnosis = diagnosisOf(text, 4);
            QVERIFY2(diagnosis.possibleCauses.size() > 1 &&
                         diagnosis.text().contains("does not show why"),
                     text);
        }
        QCOMPARE(diagnosisOf("[]", 1).mistake, Mistake::None);
    }

    void aSmallRightAnswerIsToldThatItProvesLittle() {
        QVERIFY(diagnosisOf("1 3 0 2\n2 0 3 1").text().contains("n = 4 hides many bugs"));
        QVERIFY(diagnosisOf("[]", 3).text().contains("n = 3 hides many bugs"));
        QCOMPARE(diagnosisOf("92", 8).text(), "");
    }

    void aCountTooLargeToCheckGetsNoVerdict() {
        QVERIFY(failureOf([] {
                    CheckedAnswer::of("5", {.n = 19}, Mode::All);
                }).contains("up to n = 18"));
    }
};

NQ_TEST(CheckedAnswerTest)
#include "checked_answer_test.moc"
