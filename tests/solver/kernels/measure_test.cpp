#include "solver/kernels/measure.h"
#include "solver/names.h"
#include "solver/parallel_indexer.h"
#include "solver/random.h"
#include "solver/search.h"
#include "solver/subtree_sizer.h"
#include "tests/solver/kernels/each_target.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <thread>

using namespace nq;

namespace {

/// Compares squares one by one, and so shares no bit trick with the kernels.
void searchNaively(const OpenRows& rows, std::vector<Square>& queens, SubtreeCounts& counts) {
    const auto depth = std::ssize(queens);
    if (depth == rows.count) {
        ++counts.solutions;
        return;
    }
    for (Mask free = rows.free[depth]; free != 0;) {
        const Square square{rows.row[depth], takeLowest(free)};
        if (std::ranges::any_of(queens, [&](Square queen) { return attacks(queen, square); }))
            continue;
        ++counts.placements;
        queens.push_back(square);
        searchNaively(rows, queens, counts);
        queens.pop_back();
    }
}

SubtreeCounts naiveCounts(const OpenRows& rows) {
    std::vector<Square> queens;
    SubtreeCounts counts;
    searchNaively(rows, queens, counts);
    return counts;
}

void addRow(OpenRows& rows, int row, Mask free) {
    rows.row[rows.count] = row;
    rows.free[rows.count++] = free;
}

OpenRows rowsLeftBy(const Queens& queens) {
    Sets sets;
    for (const Square queen : queens.squares())
        sets.add(queen);
    OpenRows rows;
    for (int row = 0; row < queens.size(); ++row) {
        if (queens[row] == none)
            addRow(rows, row, firstBits(queens.size()) & ~sets.taken(row));
    }
    return rows;
}

OpenRows emptyBoard(int n) {
    return rowsLeftBy(Queens(n));
}

/// Some of the squares, at most `size`.
Mask randomSubset(Mask squares, int size, Random& random) {
    while (std::popcount(squares) > size)
        squares &= ~bit(random.below(maxN));
    return squares;
}

/// Places queens at random, in the top rows or in any, until `emptyRows` remain or one is stuck.
OpenRows randomSubtree(int n, int emptyRows, bool fromTop, Random& random) {
    Queens queens(n);
    OpenRows rows = emptyBoard(n);
    while (rows.count > emptyRows) {
        const int i = fromTop ? 0 : random.below(rows.count);
        if (rows.free[i] == 0)
            return randomSubtree(n, emptyRows, fromTop, random);
        queens.put({rows.row[i], lowest(randomSubset(rows.free[i], 1, random))});
        rows = rowsLeftBy(queens);
    }
    return rows;
}

/// Some rows of one solution are given, so that the search has more than dead ends.
Position randomStart(int n, int emptyRows, Random& random) {
    MinConflicts board(n, random.below(1000));
    while (!board.solved() && !board.gaveUp())
        board.move();
    Position start{n, {}, {}};
    const Mask empty = randomSubset(firstBits(n), emptyRows, random);
    for (int row = 0; row < n; ++row) {
        if (!has(empty, row))
            start.queens.add({row, board.columns()[row]});
        else if (random.below(2) == 0)
            start.blocked.add({row, random.below(n)});
    }
    return start;
}

} // namespace

class MeasureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addRowForEachTarget(); }
    void init() { test::useTargetOfRow(); }

    void noRowsAreOneSolution() { QCOMPARE(measureRows({}, 0), (SubtreeCounts{0, 1})); }

    void emptyBoardsMatchTheReference() {
        for (const auto& totals : test::referenceTable("totals-all.tsv").first(12)) {
            const SubtreeCounts expected{totals["placements"].toLongLong(),
                                         totals["solutions"].toLongLong()};
            QCOMPARE(measureRows(emptyBoard(totals["n"].toInt()), noLimit), expected);
        }
    }

    void subtreesBelowPrefixesAndAroundPinnedQueens() {
        Random random(1);
        for (const bool fromTop : {true, false}) {
            for (const int n : {9, 13, 15, 16, 17, 24, 31, 32}) {
                for (int emptyRows = 1; emptyRows <= (n > 17 ? 13 : 9); ++emptyRows) {
                    const OpenRows rows = randomSubtree(n, emptyRows, fromTop, random);
                    QCOMPARE(measureRows(rows, noLimit), naiveCounts(rows));
                }
            }
        }
    }

    void arbitraryMasksAndGaps() {
        Random random(2);
        for (int round = 0; round < 500; ++round) {
            const Mask columns = firstBits(1 + random.below(maxN));
            OpenRows rows;
            for (Mask left = randomSubset(~Mask{0}, 1 + random.below(6), random); left != 0;)
                addRow(rows, takeLowest(left), randomSubset(columns, random.below(9), random));
            QCOMPARE(measureRows(rows, noLimit), naiveCounts(rows));
        }
    }

    void diagonalsReachFromCornerToCorner() {
        for (const int n : {16, 17, 32}) {
            OpenRows rows;
            addRow(rows, 0, firstBits(n));
            addRow(rows, n - 1, firstBits(n));
            QCOMPARE(measureRows(rows, noLimit), naiveCounts(rows));
        }
    }

    void everyNodeMayHaveAChildInEveryPass() {
        // Rows so far apart that diagonals hardly matter fill the kernel's arrays to the brim.
        for (const int width : {16, 32}) {
            OpenRows rows;
            for (const int row : {0, 10, 20, 31})
                addRow(rows, row, row == 31 ? firstBits(2) : firstBits(width));
            QCOMPARE(measureRows(rows, noLimit), naiveCounts(rows));
        }
    }

    void fillsAllThirtyTwoRows() {
        // Odd columns and then even ones, with the swaps that n = 6k + 2 needs, make a solution.
        constexpr std::array solution{1, 3, 5, 7, 9,  11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31,
                                      2, 0, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30, 4};
        Random random(3);
        OpenRows rows;
        for (int row = 0; row < maxN; ++row)
            addRow(rows, row, bit(solution[row]) | randomSubset(~Mask{0}, 2, random));
        const SubtreeCounts expected = naiveCounts(rows);
        QVERIFY(expected.solutions > 0);
        QCOMPARE(measureRows(rows, noLimit), expected);
    }

    void everyKindOfSearchMeasuresAsItSteps() {
        using enum Strategy;
        Random random(4);
        for (int n = 1; n <= maxN; ++n) {
            for (Problem problem : {Problem{.strategy = ForwardChecking},
                                    {.strategy = FewestOptions},
                                    {.strategy = ArcConsistency},
                                    {.mistake = Mistake::NoDiag},
                                    {.mistake = Mistake::NoAnti},
                                    {.strategy = BruteForce}}) {
                const int emptyRows = problem.strategy == BruteForce ? 3
                                      : problem.makesMistake()       ? 5
                                                                     : 10;
                if (n > largestNFor(problem.strategy))
                    continue;
                problem = problem.startingFrom(randomStart(n, emptyRows, random));
                problem.mode = Mode::All;
                const SubtreeSizer sizer{Rules(problem)};
                // The subtrees of the top two levels.
                std::array<std::optional<Tally>, 2> sizes;
                for (Search search(problem); !search.finished(); search.next()) {
                    const Step& step = search.step();
                    if (step.kind == Kind::Place && step.depth <= 2)
                        sizes[step.depth - 1] = sizer.sizeBelow(step.node);
                    else if (step.kind == Kind::Remove && step.depth < 2)
                        QVERIFY2(
                            sizes[step.depth] == step.branch,
                            qPrintable(QString("%1, n = %2").arg(nameOf(problem.strategy)).arg(n)));
                }
            }
        }
    }

    void lookingAheadFillsWholeBatchesAndAllRows() {
        const auto counts = [](int n, Lookahead lookahead) {
            const SubtreeCounts all = measureAhead(emptyBoard(n), noLimit, lookahead).value();
            return std::pair(all.placements, all.solutions);
        };
        QVERIFY(counts(10, Lookahead::ForwardChecking) == (std::pair<Count, Count>(27'832, 724)));
        QVERIFY(counts(10, Lookahead::FewestOptions) == (std::pair<Count, Count>(19'744, 724)));
        QVERIFY(counts(10, Lookahead::ArcConsistency) == (std::pair<Count, Count>(9'808, 724)));
        for (const Lookahead lookahead :
             {Lookahead::ForwardChecking, Lookahead::FewestOptions, Lookahead::ArcConsistency}) {
            QVERIFY(!measureAhead(emptyBoard(maxN), 20'000, lookahead));
            QCOMPARE(counts(6, lookahead).second, 4);
        }
    }

    void finishesWithinAnExactBudget() {
        const SubtreeCounts expected = naiveCounts(emptyBoard(8));
        QCOMPARE(measureRows(emptyBoard(8), expected.placements), expected);
    }

    void givesUpOnAHugeTreeAndLeavesNothingBehind() {
        for (const int n : {16, 32}) {
            QVERIFY(!measureRows(emptyBoard(n), 0));
            QVERIFY(!measureRows(emptyBoard(n), 100'000));
            QCOMPARE(measureRows(emptyBoard(7), noLimit), naiveCounts(emptyBoard(7)));
        }
    }

    void threadsDoNotDisturbEachOther() {
        std::array<std::optional<SubtreeCounts>, 4> results;
        std::vector<std::jthread> threads;
        threads.reserve(results.size());
        for (auto& result : results)
            threads.emplace_back([&result] { result = measureRows(emptyBoard(11), noLimit); });
        threads.clear();
        for (const auto& result : results)
            QCOMPARE(result, measureRows(emptyBoard(11), noLimit));
    }
};

NQ_TEST(MeasureTest)
#include "measure_test.moc"
