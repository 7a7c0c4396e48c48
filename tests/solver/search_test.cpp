#include "solver/names.h"
#include "solver/parallel_indexer.h"
#include "solver/solutions.h"
#include "solver/symmetry.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

Tally totalOf(const Problem& problem) {
    Index index(problem);
    return ParallelIndexer(index).run(2).tally;
}

std::vector<Queens> solutionsOf(const Problem& problem) {
    Index index(problem);
    std::vector<Queens> boards;
    forEachSolution(index, [&](const Queens& board) {
        boards.push_back(board);
        return true;
    });
    return boards;
}

std::vector<Queens> solutionsByStepping(const Problem& problem) {
    std::vector<Queens> boards;
    for (Search search(problem); !search.finished();) {
        search.next();
        if (search.step().kind == Kind::Solution)
            boards.push_back(search.step().node.queens);
    }
    return boards;
}

} // namespace

class SearchTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheNaiveSearch() {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Problem problem = randomProblem(random, 7);
            const std::vector<NaiveStep> trace = naiveTrace(problem);
            Search search(problem);
            for (const NaiveStep& expected : trace) {
                QVERIFY2(agrees(expected, search.step()), qPrintable(QString::number(round)));
                QCOMPARE(search.finished(), &expected == &trace.back());
                search.next();
            }
        }
    }

    void matchesTheReferenceTotals_data() {
        QTest::addColumn<bool>("all");
        QTest::addColumn<int>("largestN");
        QTest::newRow("first") << false << 32;
        QTest::newRow("all") << true << 15;
    }

    void matchesTheReferenceTotals() {
        QFETCH(bool, all);
        QFETCH(int, largestN);
        const auto table = referenceTable(all ? "totals-all.tsv" : "totals-first.tsv");
        QVERIFY(table.size() >= largestN);
        for (const auto& row : table.first(largestN)) {
            Index index({.n = row["n"].toInt(), .mode = all ? Mode::All : Mode::First});
            const Extent extent = ParallelIndexer(index).run(2);
            QVERIFY(extent.complete);
            QCOMPARE(extent.tally.steps, row["steps"].toLongLong());
            QCOMPARE(extent.tally.tries, row["tries"].toLongLong());
            QCOMPARE(extent.tally.placements, row["placements"].toLongLong());
            QCOMPARE(extent.tally.solutions, row["solutions"].toLongLong());
            QStringList cols;
            for (const Square queen :
                 index.seek(Goal::step(extent.tally.steps))->step().node.queens.squares())
                cols << QString::number(queen.col);
            QCOMPARE(cols.join(','), row.value("queens"));
        }
    }

    void matchesTheReferenceVariations() {
        const auto table = referenceTable("variations.tsv");
        QCOMPARE(table.size(), 44);
        for (const auto& row : table) {
            const Tally total = totalOf(
                {.n = row["n"].toInt(),
                 .mode = *named<Mode>(qPrintable(row["mode"])),
                 .strategy = *named<Strategy>(qPrintable(row["strategy"])),
                 .mistake = named<Mistake>(qPrintable(row["mistake"])).value_or(Mistake::None)});
            QCOMPARE(total.placements, row["placements"].toLongLong());
            QCOMPARE(total.solutions, row["solutions"].toLongLong());
        }
    }

    void listsTheSolutionsThatSteppingFinds() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            const Problem problem = randomProblem(random, 8);
            QVERIFY(solutionsOf(problem) == solutionsByStepping(problem));
        }
    }

    void treeStrategiesFindTheSameSolutions() {
        Random random(3);
        for (int round = 1; round <= 120; ++round) {
            Problem problem = round <= 9 ? Problem{.n = round} : randomProblem(random, 9);
            problem.mode = Mode::All;
            problem.mistake = Mistake::None;
            problem.strategy = Strategy::Backtracking;
            const std::vector<Queens> expected = solutionsByStepping(problem);
            for (const Strategy strategy :
                 {Strategy::ForwardChecking, Strategy::FewestOptions, Strategy::ArcConsistency}) {
                problem.strategy = strategy;
                std::vector<Queens> found = solutionsByStepping(problem);
                std::ranges::sort(found);
                QVERIFY(found == expected);
            }
        }
    }

    void familiesGiveTheUniqueCounts() {
        for (const auto& row : referenceTable("totals-all.tsv").first(12)) {
            Count leaders = 0;
            Count members = 0;
            for (const Queens& board : solutionsOf({.n = row["n"].toInt(), .mode = Mode::All})) {
                leaders += leadsFamily(board) ? 1 : 0;
                members += leadsFamily(board) ? std::ssize(family(board)) : 0;
            }
            QCOMPARE(leaders, row["unique"].toLongLong());
            QCOMPARE(members, row["solutions"].toLongLong());
        }
    }

    void findsWhereAMistakeFirstShows() {
        // Without the r - c test, step 4 accepts row 1, column 1.
        QCOMPARE(firstWrongStep({.n = 4, .mistake = Mistake::NoDiag}), std::optional<Count>(4));
        QVERIFY(!firstWrongStep({.n = 1, .mistake = Mistake::NoAnti}));
        QVERIFY(!firstWrongStep({.n = 5, .mistake = Mistake::NoUndo}));
    }

    void minConflictsSolvesWithEverySeed() {
        for (const int n : {1, 4, 5, 6, 8, 13, 32}) {
            for (std::uint32_t seed = 0; seed < 400; ++seed) {
                Search search({.n = n,
                               .strategy = Strategy::MinConflicts,
                               .seed = seed / 2,
                               .variant = static_cast<Variant>(seed % 2)});
                const Step& step = search.step();
                while (!search.finished()) {
                    search.next();
                    QCOMPARE(step.conflicts, std::ssize(clashes(SquareSet(step.node.queens))));
                }
                QCOMPARE(step.kind, Kind::Solution);
                QCOMPARE(step.conflicts, 0);
                QCOMPARE(step.node.emptyRows, 0U);
            }
        }
    }

    void minConflictsGivesUpWhereNoSolutionExists() {
        for (const auto& [n, variant] : {std::pair(2, Variant::Greedy),
                                         {3, Variant::Greedy},
                                         {2, Variant::Textbook},
                                         {3, Variant::Textbook}}) {
            Search search({.n = n, .strategy = Strategy::MinConflicts, .variant = variant});
            while (!search.finished())
                search.next();
            QCOMPARE(search.step().kind, Kind::Done);
            QCOMPARE(search.step().restarts, MinConflicts::maxRestarts);
        }
    }

    void theTextbookRepairScoresFirstAndNeverMakesThingsWorse() {
        int stays = 0;
        for (std::uint32_t seed = 0; seed < 30; ++seed) {
            Search search({.n = 8,
                           .strategy = Strategy::MinConflicts,
                           .seed = seed,
                           .variant = Variant::Textbook});
            search.next();
            QCOMPARE(search.step().node.emptyRows, 0U);
            while (!search.finished()) {
                const Step before = search.step();
                search.next();
                const Step& step = search.step();
                QCOMPARE(step.kind == Kind::Move, before.kind == Kind::Score);
                if (step.kind != Kind::Move)
                    continue;
                QVERIFY(before.square == (Square{step.square.row, step.from}));
                QVERIFY(step.conflicts <= before.conflicts);
                stays += step.from == step.square.col ? 1 : 0;
            }
        }
        QVERIFY(stays > 0);
    }

    void bruteForceIsMeasuredToItsLimit() {
        const int n = largestNFor(Strategy::BruteForce);
        Index index({.n = n, .mode = Mode::All, .strategy = Strategy::BruteForce});
        const Tally total = ParallelIndexer(index).run(2).tally;
        // 15 + 15² + … + 15¹⁵
        QCOMPARE(total.placements, 469'172'025'408'063'615);
        QCOMPARE(total.solutions, 2'279'184);
        QVERIFY(total.steps < largestStep);
        const Step last = index.seek(Goal::step(total.steps - n - 1))->step();
        QCOMPARE(last.kind, Kind::Clash);
        QCOMPARE(last.node.queens[0] + last.node.queens[n - 1], 2 * (n - 1));
        QCOMPARE(feasible({.n = n + 1, .strategy = Strategy::BruteForce}).n, n);
    }

    void listingLooksAheadWhenTheStrategyDoes() {
        Problem problem{.n = 24, .mode = Mode::All};
        problem.blocked.setRow(23, firstBits(24));
        for (const Strategy strategy :
             {Strategy::ForwardChecking, Strategy::FewestOptions, Strategy::ArcConsistency}) {
            problem.strategy = strategy;
            QVERIFY(solutionsOf(problem).empty());
        }
    }

    void aSeedGivesTheSameRunEverywhere() {
        // SplitMix64's published first output for seed 0 begins 0xe220a839.
        QCOMPARE(Random(0).below(1 << 16), 0xe220);
        const Problem problem{
            .n = 8, .strategy = Strategy::MinConflicts, .seed = 1, .variant = Variant::Greedy};
        QVERIFY(solutionsOf(problem) == std::vector{Queens::of({4, 0, 3, 5, 7, 1, 6, 2})});
    }

    void lookingAheadEqualsDrawing() {
        const Random start(7);
        Random drawing = start;
        for (int draws = 0; draws < 20; ++draws)
            QCOMPARE(start.after(draws).below(1'000'000), drawing.below(1'000'000));
    }

    void checksLargeBoards() {
        QVERIFY(isSolution(std::array{1, 3, 0, 2}));
        QVERIFY(!isSolution(std::array{1, 3, 0, 1}));
        QVERIFY(!isSolution(std::array{0, 1}));
        QVERIFY(!isSolution(std::array{1, 0}));
        QVERIFY(!isSolution(std::array{none}));
    }
};

NQ_TEST(SearchTest)
#include "search_test.moc"
