#include "app/answers/answer_check.h"
#include "solver/symmetry.h"
#include "tests/support/boards.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;

namespace {

AnswerReport check(const QString& text, Mode mode = Mode::All,
                   std::optional<int> n = std::nullopt) {
    return checkAnswer(Reader::answer(text, {.n = n})[0], mode).value();
}

ParsedText readingOf(int n, const std::vector<Queens>& boards) {
    ParsedText reading{Notation::Columns, n};
    for (const Queens& board : boards)
        reading.boards.add(SquareSet(board), 0);
    return reading;
}

} // namespace

class AnswerCheckTest : public QObject {
    Q_OBJECT

private slots:
    void acceptsEverySolution() {
        for (int n = 1; n <= 8; ++n) {
            for (const Mode mode : {Mode::First, Mode::All}) {
                const auto report = checkAnswer(readingOf(n, test::bruteForce({n})), mode);
                QVERIFY(report->right);
                QCOMPARE(report->valid, report->boards);
                QCOMPARE(report->missing, 0);
                QCOMPARE(report->likelyBug, LikelyBug::None);
            }
        }
    }

    void judgesOneSolution() {
        QVERIFY(check("2 0 3 1", Mode::First).right);
        QVERIFY(!check("2 0 1 3", Mode::First).right);
        QVERIFY(!check("2 0 3 1\n2 0 3 1", Mode::First).right);
        QVERIFY(check("[]", Mode::First, 3).right);
        QVERIFY(!check("[]", Mode::First, 4).right);
        QVERIFY(!check("[[]]", Mode::First, 3).right);
    }

    void judgesEachBoard() {
        using enum BoardVerdict::Kind;
        const AnswerReport report = check("1Q2/3Q/Q3/2Q1 1Q2/3Q/Q3/4 QQ2/3Q/Q3/2Q1 "
                                          "Q2Q/4/4/1QQ1 1Q2/3Q/Q3/2Q1 1Q2/3Q/Q3/4");
        const std::array kinds{Valid, TooFewQueens, TooManyQueens, Clashes, Valid, TooFewQueens};
        const std::array originals{none, none, none, none, 0, 1};
        QVERIFY(std::ranges::equal(report.verdicts, kinds, {}, &BoardVerdict::kind));
        QVERIFY(std::ranges::equal(report.verdicts, originals, {}, &BoardVerdict::duplicateOf));
        QCOMPARE(report.valid, 2);
        QCOMPARE(report.duplicates, 2);
        QCOMPARE(report.missing, 1);
        QCOMPARE(report.missingBoards, std::vector{Queens::of({2, 0, 3, 1})});
    }

    void findsTheForgottenDiagonal() {
        const AnswerReport report =
            check(test::readFile(test::dataPath("app/reader/data/forgot-anti.json")));
        QCOMPARE(report.boards, 7);
        QCOMPARE(report.valid, 2);
        QCOMPARE(report.missing, 0);
        QCOMPARE(report.likelyBug, LikelyBug::RisingUnchecked);
        QVERIFY(report.proven);
    }

    void provesAMissingTestOnlyByAllItsBoards() {
        std::vector<Queens> boards;
        std::array cols{0, 1, 2, 3, 4};
        do
            boards.push_back(Queens::of({cols[0], cols[1], cols[2], cols[3], cols[4]}));
        while (std::ranges::next_permutation(cols).found);
        QVERIFY(checkAnswer(readingOf(5, boards), Mode::All)->proven);
        boards.pop_back();
        QVERIFY(!checkAnswer(readingOf(5, boards), Mode::All)->proven);
        QVERIFY(!check("[3,1,4,4]").proven && !check("[]", Mode::All, 4).proven);
    }

    void judgesACount() {
        const QString forty = test::readFile(test::dataPath("app/reader/data/count.txt"));
        QVERIFY(check(forty, Mode::First, 7).right);
        QCOMPARE(check(forty, Mode::All, 6).likelyBug, LikelyBug::CountTooHigh);
        QCOMPARE(check(forty, Mode::All, 8).missing, 52);
        const AnswerReport unknown = check(forty, Mode::All, 20);
        QVERIFY(!unknown.right && !unknown.trueCount);
    }

    void namesTheLikelyBug_data() {
        QTest::addColumn<LikelyBug>("bug");
        QTest::newRow("[]") << LikelyBug::NoBoards;
        QTest::newRow("[[], []]") << LikelyBug::AllEmpty;
        QTest::newRow("3 3 3 3\n3 3 3 3") << LikelyBug::AllSame;
        QTest::newRow("QQ2/2QQ/Q3/2Q1") << LikelyBug::QueensLeftBehind;
        QTest::newRow("1 3 0 -1\n2 0 3 -1") << LikelyBug::LastQueenMissing;
        QTest::newRow("0 0 0 0\n1 3 0 2") << LikelyBug::ColumnsUnchecked;
        QTest::newRow("0 1 2 3\n1 3 0 2") << LikelyBug::FallingUnchecked;
        QTest::newRow("0 1 2 3\n3 2 1 0") << LikelyBug::DiagonalsUnchecked;
        QTest::newRow("1 3 0 2") << LikelyBug::OnlyFirstSolution;
        QTest::newRow("1 3 0 2\n2 0 3 1\n1 3 0 2") << LikelyBug::Repeats;
        QTest::newRow("0 0 1 3") << LikelyBug::None;
    }

    void namesTheLikelyBug() {
        const AnswerReport report = check(QTest::currentDataTag(), Mode::All, 4);
        QVERIFY(!report.right);
        QTEST(report.likelyBug, "bug");
    }

    void tellsSymmetryFromASlip() {
        std::vector<Queens> boards = test::bruteForce({8});
        boards.pop_back();
        QCOMPARE(checkAnswer(readingOf(8, boards), Mode::All)->likelyBug, LikelyBug::None);
        std::erase_if(boards, [](const Queens& board) { return !leadsFamily(board); });
        QCOMPARE(checkAnswer(readingOf(8, boards), Mode::All)->likelyBug,
                 LikelyBug::OnlyUpToSymmetry);
    }

    void listsTheFirstMissingBoards() {
        std::vector<Queens> solutions = test::bruteForce({9});
        const auto report = checkAnswer(readingOf(9, {}), Mode::All);
        QCOMPARE(report->missing, std::ssize(solutions));
        solutions.resize(AnswerReport::mostMissingBoards);
        QCOMPARE(report->missingBoards, solutions);
    }

    void takesLargeTotalsFromTheCaller() {
        const auto unknown = checkAnswer(readingOf(maxN, {}), Mode::All);
        QVERIFY(!unknown->right && !unknown->missing);
        QVERIFY(std::ranges::all_of(unknown->missingBoards, test::isSolution));

        const ParsedText one = readingOf(maxN, {unknown->missingBoards.front()});
        QCOMPARE(checkAnswer(one, Mode::All, [](int) { return 1000; })->missing, 999);
    }

    void stops() {
        std::stop_source source;
        const ProgressAndStop stopAtOnce{source.get_token(),
                                         [&](double) { source.request_stop(); }};
        QVERIFY(!checkAnswer(readingOf(12, {}), Mode::All, {}, stopAtOnce));
    }
};

NQ_TEST(AnswerCheckTest)
#include "answer_check_test.moc"
