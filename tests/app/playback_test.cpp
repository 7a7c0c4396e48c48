#include "app/playback/narration.h"
#include "app/playback/player.h"
#include "app/playback/wording.h"
#include "tests/support/naive.h"
#include "tests/support/wait.h"

#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

/// Every place of a run, by plain stepping.
std::vector<Moment> momentsOf(const Problem& problem, bool byLine) {
    const Rules rules(problem);
    std::vector<Moment> moments;
    for (Search search(problem);; search.next()) {
        for (int line = 0; line < (byLine ? scriptOf(search.step(), rules).size() : 1); ++line)
            moments.emplace_back(rules, search.step(), byLine ? std::optional(line) : std::nullopt);
        if (search.finished())
            return moments;
    }
}

Sentence sentenceAt(const Problem& problem, Count step) {
    Index index(problem);
    return Narrator::tell(index.rules(), index.seek(Goal::step(step))->step());
}

struct Rig {
    Timeline timeline;
    Player player{timeline};
    std::vector<Moment> moments;

    Rig(const Problem& problem, bool byLine) {
        timeline.start(problem);
        player.setByLine(byLine);
        moments = momentsOf(problem, player.playhead().byLine());
    }

    bool shows(const Moment& expected) {
        return waitUntil([this] { return player.idle(); }) &&
               player.moment().step() == expected.step() &&
               player.moment().cursor() == expected.cursor() &&
               Narrator::tell(player.moment()) == Narrator::tell(expected);
    }

    /// Goes to a random step, and returns its place among the moments.
    std::ptrdiff_t goAnywhere(Random& random) {
        player.goToStep(moments[random.below(static_cast<int>(moments.size()))].step().number());
        if (!waitUntil([this] { return player.idle() && timeline.complete(); }))
            qFatal("The player never settled");
        return std::ranges::find(moments, player.moment().cursor(), &Moment::cursor) -
               moments.begin();
    }

    /// The nearest moment in a direction that fits, or else the last one that way.
    template <class Fits>
    const Moment& nearest(std::ptrdiff_t from, Direction direction, Fits fits) const {
        for (std::ptrdiff_t next = from + static_cast<int>(direction);
             next >= 0 && next < std::ssize(moments); next += static_cast<int>(direction)) {
            from = next;
            if (fits(moments[next]))
                break;
        }
        return moments[from];
    }
};

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void forwardsBackwardsAndSeekingAgree() {
        Random random(1);
        for (int round = 0; round < 60; ++round) {
            Rig rig(round < 4 ? Problem{.n = 6, .strategy = allStrategies[round]}
                              : randomProblem(random, 6),
                    round % 2 == 0);
            for (const Moment& moment : rig.moments) {
                QVERIFY(rig.shows(moment));
                rig.player.step(Direction::Forward);
            }
            for (auto moment = rig.moments.rbegin(); moment != rig.moments.rend(); ++moment) {
                QVERIFY(rig.shows(*moment));
                rig.player.step(Direction::Backward);
            }
            QVERIFY(rig.shows(rig.moments.at(rig.goAnywhere(random))));
        }
    }

    void keyPressesThatOutrunTheWorkerAreNotLost() {
        for (const bool byLine : {false, true}) {
            Rig rig({.n = 8, .mode = Mode::All}, byLine);
            for (int presses = 0; presses < 1000; ++presses)
                rig.player.step(Direction::Forward);
            QVERIFY(rig.shows(rig.moments[1000]));
            for (int presses = 0; presses < 3; ++presses)
                rig.player.goToSolution(Direction::Forward);
            QVERIFY(waitUntil([&] { return rig.player.idle(); }));
            QCOMPARE(rig.player.moment().tally().solutions,
                     rig.moments[1000].tally().solutions + 3);
        }
    }

    void stepOverAndOutEqualWalking() {
        Random random(2);
        for (int round = 0; round < 200; ++round) {
            Rig rig(randomProblem(random, 6), round % 2 == 0);
            for (const Direction direction : {Direction::Forward, Direction::Backward}) {
                const std::ptrdiff_t from = rig.goAnywhere(random);
                const int out = random.below(2);
                const int depth = rig.moments[from].instruction().depth - out;
                out == 1 ? rig.player.stepOut(direction) : rig.player.stepOver(direction);
                QVERIFY(rig.shows(rig.nearest(from, direction, [=](const Moment& moment) {
                    return moment.instruction().depth <= depth;
                })));
            }
        }
    }

    void theSearchForBreakpointsMissesNone() {
        Random random(3);
        for (int round = 0; round < 400; ++round) {
            Rig rig(randomProblem(random, 7), true);
            const int n = rig.timeline.problem().n;
            const auto statement =
                static_cast<Statement>(random.below(Names<Statement>::list.size()));
            const Square square{random.below(n), random.below(n)};
            Breakpoints breakpoints{{statement}, {}};
            breakpoints.squares.add(square);
            const auto hits = [&](const Moment& moment) {
                const Statement here = moment.instruction().statement;
                return here == statement ||
                       (here == Statement::Put && moment.step().square == square);
            };
            const Direction direction = round % 2 == 0 ? Direction::Forward : Direction::Backward;
            const std::ptrdiff_t from = rig.goAnywhere(random);
            const Moment& expected = rig.nearest(from, direction, hits);

            Finder finder(rig.timeline);
            std::optional<Cursor> found;
            finder.find(rig.player.moment(), direction,
                        Target::anyOf(breakpoints, rig.timeline.rules()),
                        [&](std::optional<Cursor> cursor) { found = cursor; });
            QVERIFY(waitUntil([&] { return !finder.busy(); }));
            QCOMPARE(found.has_value(), hits(expected) && &expected != &rig.moments[from]);
            QVERIFY(!found || (found->step == expected.cursor().step &&
                               found->line == expected.cursor().line.value_or(0)));
        }
    }

    void playStopsAtABreakpointAtEverySpeed() {
        for (const double speed : {50.0, 300.0, 1e9}) {
            for (const bool byLine : {false, true}) {
                Rig rig({.n = 4, .mode = Mode::All}, byLine);
                rig.player.setSpeed(speed);
                rig.player.setBreakpoints({{Statement::RemoveRising}, {}});
                for (const Count step : {10, 18}) {
                    rig.player.play();
                    QVERIFY(waitUntil([&] { return !rig.player.playing(); }));
                    QCOMPARE(rig.player.moment().step().number(), step);
                    QVERIFY(rig.player.brokeAt() == Statement::RemoveRising);
                }
            }
        }
    }

    void playKeepsTheStepThatIsStillBeingSought() {
        Timeline timeline;
        Player player(timeline);
        timeline.start({.n = 13, .mode = Mode::All});
        player.goToStep(60'000'000);
        QCOMPARE(player.wantedStep(), 60'000'000);
        player.play();
        QVERIFY(waitUntil([&] { return player.moment().step().number() > 1; }));
        QVERIFY(player.moment().step().number() >= 60'000'000);
    }

    void playGoesOnWhileABreakpointIsSoughtInVain() {
        Timeline timeline;
        Player player(timeline);
        timeline.start({.n = 24, .mode = Mode::All});
        player.setBreakpoints({{Statement::Launch}, {}});
        player.play();
        QVERIFY(waitUntil([&] { return player.moment().step().number() > 1; }));
        QVERIFY(player.searchProgress().has_value());
    }

    void pausingStopsFollowingAGrowingEnd() {
        Timeline timeline;
        Player player(timeline);
        timeline.start({.n = 24, .mode = Mode::All});
        player.goToEnd();
        QVERIFY(waitUntil([&] { return player.wantedStep() > pageSize; }));
        player.pause();
        const Count step = player.wantedStep();
        QVERIFY(waitUntil([&] { return timeline.lastStep() > step + pageSize; }));
        QCOMPARE(player.wantedStep(), step);
    }

    void theCounterAnswersBeforeTheRunIsMeasured() {
        Timeline timeline;
        timeline.setRestAfter(std::chrono::hours(1));
        timeline.start({.n = 15, .mode = Mode::All, .strategy = Strategy::ForwardChecking});
        QVERIFY(waitUntil([&] { return timeline.totalSolutions().has_value(); }));
        QCOMPARE(*timeline.totalSolutions(), 2'279'184);
        QVERIFY(!timeline.complete());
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
            for (const Moment& moment : momentsOf(problem, applies(problem, Feature::Debugger))) {
                const auto [text, reason, tone] = Narrator::tell(moment);
                const QString both = text + reason;
                QVERIFY2(!text.isEmpty() && !reason.isEmpty() && !both.contains(u'%') &&
                             !both.contains(u'|') && !both.contains("(s)") && !both.contains("-1"),
                         qPrintable(both));
            }
        }
    }

    void theSpeedScaleHasItsFixedPoints() {
        const SpeedScale scale(19'178'647'472);
        QCOMPARE(scale.speedAt(0), 0.5);
        QCOMPARE(scale.speedAt(0.5), 50.0);
        QCOMPARE(scale.speedAt(1), 19'178'647'472 / 5.0);
        QCOMPARE(SpeedScale(32).speedAt(1), 1000.0);
        QCOMPARE(scale.positionOf(scale.speedAt(0.8)), 0.8);
    }

    void numbersReadWell() {
        QCOMPARE(roughly(19'178'647'472), "19 billion");
        QCOMPARE(roughly(999'999), "1 million");
        QCOMPARE(roughly(3.14e17), "3.1 × 10¹⁷");
        QCOMPARE(roughly(9.96e17), "1 × 10¹⁸");
        QCOMPARE(roughly(9.96e14), "1 × 10¹⁵");
        QCOMPARE(roughDuration(0.2), "1 second");
        QCOMPARE(Wording::tries(4'000'000'001), "4,000,000,001 tries");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(grouped(1'234'567), "1.234.567");
        QLocale::setDefault(QLocale::English);
    }
};

QTEST_GUILESS_MAIN(PlaybackTest)
#include "playback_test.moc"
