#include "solver/estimate.h"
#include "solver/parallel_indexer.h"
#include "solver/tree_outline.h"
#include "tests/support/naive.h"
#include "tests/support/suite.h"

#include <QTest>

#include <algorithm>

using namespace nq;
using namespace nq::test;

namespace {

std::vector<Step> stepThrough(const Problem& problem) {
    Search search(problem);
    std::vector<Step> steps{search.step()};
    while (!search.finished()) {
        search.next();
        steps.push_back(search.step());
    }
    return steps;
}

Problem anyProblem(Random& random) {
    if (random.below(8) > 0)
        return randomProblem(random, 9);
    return {.n = 1 + random.below(9),
            .strategy = Strategy::MinConflicts,
            .variant = static_cast<Variant>(random.below(2))};
}

Count numberOf(const std::optional<Search>& search) {
    return search ? search->step().number() : 0;
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

private slots:
    void seekingEqualsStepping() {
        Random random(1);
        for (int round = 0; round < 200; ++round) {
            Index index(anyProblem(random));
            const std::vector<Step> steps = stepThrough(index.problem());
            if (round % 2 == 0)
                QVERIFY(ParallelIndexer(index).run(3) == (Extent{steps.back().tally, true}));
            for (int i = 0; i < 20; ++i) {
                const Step& step = steps[random.below(static_cast<int>(steps.size()))];
                QVERIFY(index.seek(Goal::step(step.number()))->step() == step);
            }
            QVERIFY(!index.seek(Goal::step(steps.back().number() + 1)));
        }
    }

    void findsGoalsInBothDirections() {
        Random random(2);
        for (int round = 0; round < 300; ++round) {
            Index index(anyProblem(random));
            const int n = index.problem().n;
            const std::vector<Step> steps = stepThrough(index.problem());
            SquareSet square;
            square.add({random.below(n), random.below(n)});
            for (const Goal& goal : {Goal::anySolution(), Goal::queenOn(square, index.problem())}) {
                const auto from = steps.begin() + random.below(static_cast<int>(steps.size()));
                const auto next = std::find_if(from, steps.end(), goal.reached);
                Search search = *index.seek(Goal::step(from->number()));
                QCOMPARE(index.walk(search, goal), next != steps.end());
                QVERIFY(search.step() == (next == steps.end() ? steps.back() : *next));

                const auto last =
                    std::find_if(std::reverse_iterator(from), steps.rend(), goal.reached);
                QCOMPARE(numberOf(seekLast(index, goal, from->number())),
                         last == steps.rend() ? 0 : last->number());
            }
        }
    }

    void theOutlineHoldsExactlyThePlacements() {
        Random random(3);
        for (int round = 0; round < 100; ++round) {
            Index index(randomProblem(random, 7));
            const std::vector<Step> steps = stepThrough(index.problem());
            const Count limit = 1 + random.below(static_cast<int>(steps.size()));
            const TreeOutline tree = outline(index, limit, [](const Branch&) { return true; });
            QCOMPARE(std::ssize(tree) - 1, steps[limit - 1].tally.placements);
            Count refused = std::ssize(tree.front().refusals);
            for (const Branch& branch : std::span(tree).subspan(1)) {
                const Step& placed = steps[branch.firstStep - 1];
                QCOMPARE(placed.kind, Kind::Place);
                QVERIFY(placed.node.queens == branch.queens);
                QCOMPARE(tree[branch.parent].level, branch.level - 1);
                if (branch.complete)
                    QVERIFY(steps[branch.lastStep() - 1].branch == branch.below);
                else
                    QCOMPARE(branch.lastStep(), limit);
                refused += std::ssize(branch.refusals);
            }
            QCOMPARE(refused, steps[limit - 1].tally.tries - steps[limit - 1].tally.placements);
        }
    }

    void aStoppedIndexerCarriesOn() {
        Index index({.n = 14, .mode = Mode::All});
        ParallelIndexer indexer(index);
        Extent extent;
        int rests = 0;
        for (; !extent.complete; ++rests) {
            const Count before = extent.tally.steps;
            extent = indexer.run(2, [](const Extent&) { return true; });
            QVERIFY(extent.tally.steps > before);
            QVERIFY(index.seek(Goal::step(extent.tally.steps))->step().tally == extent.tally);
        }
        QVERIFY(rests > 1);
        QCOMPARE(extent.tally.steps, 405'625'548);
    }

    void aFullIndexForgetsButStaysRight() {
        const Problem problem{.n = 13, .mode = Mode::All, .strategy = Strategy::ForwardChecking};
        Index roomy(problem);
        Index cramped(problem, 8);
        QVERIFY(ParallelIndexer(roomy).run(1) == ParallelIndexer(cramped).run(2));
        QVERIFY(roomy.remembered() > 8);
        QVERIFY(cramped.remembered() < 8);
        QVERIFY(roomy.seek(Goal::solution(2000))->step() ==
                cramped.seek(Goal::solution(2000))->step());
    }

    void estimatesTheLengthOfARun() {
        const Rules rules({.n = 16, .mode = Mode::All});
        const double ratio = estimateBelow(rules, rules.root(), 20'000).steps / 19'178'647'472.0;
        QVERIFY(ratio > 0.9 && ratio < 1.1);
    }
};

NQ_TEST(IndexTest)
#include "index_test.moc"
