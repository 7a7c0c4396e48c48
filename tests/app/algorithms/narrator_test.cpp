// What each strategy says of its steps, and marks on the board.
#include "app/algorithms/algorithm.h"
#include "tests/support/moments.h"
#include "tests/support/naive.h"

#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

Sentence sentenceAt(const Problem& problem, Count step) {
    return momentAt(problem, step).sentence;
}

BoardScene sceneAt(const Problem& problem, Count step) {
    return momentAt(problem, step).board;
}

} // namespace

class NarratorTest : public QObject {
    Q_OBJECT

private slots:
    void theTableHoldsEveryStrategyInOrder() {
        QVERIFY(std::ranges::equal(algorithms(), allStrategies, {}, &Algorithm::strategy));
    }

    void sentencesTellTheTruth() {
        const Problem four{.n = 4, .mode = Mode::All};
        QCOMPARE(sentenceAt(four, 10).text, "Dead end: remove the queen from row 1, column 2.");
        QCOMPARE(sentenceAt(four, 33).reason, "This branch held 1 solution");
        QCOMPARE(sentenceAt(four, 80).text, "Done: the search found 2 solutions.");
        QCOMPARE(sentenceAt(four, 80).reason, "It took 60 tries, 16 placements and 16 backtracks");
        QCOMPARE(sentenceAt({.n = 2}, 10).text, "Done: no arrangement of 2 queens exists.");
        QCOMPARE(sentenceAt({.n = 3}, 25).text, "Done: no arrangement of 3 queens exists.");
        QCOMPARE(sentenceAt({.n = 1}, 3).text, "Solved: the only queen has nobody to attack.");
        QCOMPARE(sentenceAt({.n = 1}, 3).reason, "It took 1 try, 1 placement and 0 backtracks");
        QCOMPARE(sentenceAt({.n = 4, .strategy = Strategy::ForwardChecking}, 4).text,
                 "Row 2 has no free square left.");
    }

    void noSentenceShowsItsScaffolding() {
        Random random(4);
        for (int round = 0; round < 100; ++round) {
            const Problem problem =
                round < 5 ? Problem{.n = round + 1, .strategy = Strategy::MinConflicts}
                          : randomProblem(random, 5);
            for (const Moment& moment :
                 momentsOf(*ComputedTrace::of(problem), applies(problem, Feature::Debugger))) {
                const auto [text, reason, tone] = moment.sentence;
                const QString both = text + reason;
                QVERIFY2(!text.isEmpty() && !reason.isEmpty() && !both.contains(u'%') &&
                             !both.contains(u'|') && !both.contains("(s)") && !both.contains("-1"),
                         qPrintable(both));
            }
        }
    }

    void aRefusalShowsEveryAttackerAndTheNamedOneStrongest() {
        const BoardScene scene = sceneAt({.n = 4}, 8);
        QVERIFY(scene.attacks ==
                (std::vector<BoardScene::Attack>{{{0, 0}, {2, 2}, true}, {{1, 2}, {2, 2}, false}}));
        QVERIFY(scene.refused.squares() == (std::vector<Square>{{1, 0}, {1, 1}, {2, 0}, {2, 1}}));
        QVERIFY(sceneAt({.n = 4}, 11).explored.squares() == (std::vector<Square>{{1, 2}}));
    }

    void aMistakeShowsTheAttackThatItMissed() {
        QVERIFY(sceneAt({.n = 4, .mistake = Mistake::NoDiag}, 4).attacks ==
                (std::vector<BoardScene::Attack>{{{0, 0}, {1, 1}, true}}));
    }

    void forwardCheckingShowsWhatItStrikesOut() {
        const Problem problem{.n = 4, .strategy = Strategy::ForwardChecking};
        const BoardScene scene = sceneAt(problem, 3);
        QVERIFY(scene.struck.squares() == (std::vector<Square>{{2, 1}, {2, 3}, {3, 2}}));
        QVERIFY(scene.options.squares() == (std::vector<Square>{{3, 1}}));
        QCOMPARE(sceneAt(problem, 4).activeRow, 2);
    }

    void aScanStopsAtTheFirstQueen() {
        QCOMPARE(scanFor({3, 2}, Queens::of({1, 3, 0, none})).size(), 6);
        QCOMPARE(scanFor({3, 0}, Queens::of({1, 3, 0, none})).size(), 1);
    }
};

QTEST_GUILESS_MAIN(NarratorTest)
#include "narrator_test.moc"
