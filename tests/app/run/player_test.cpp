#include "app/algorithms/statement.h"
#include "app/run/player.h"
#include "tests/support/moments.h"
#include "tests/support/naive.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QLocale>
#include <QSignalSpy>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

/// A run whose steps cannot be reached from the time that it is `broken`.
class BrittleTrace : public ComputedTrace {
public:
    explicit BrittleTrace(const Problem& solved)
        : ComputedTrace(std::make_shared<Index>(solved), {}) {}

    std::unique_ptr<Walker> start() const override {
        if (broken)
            throw std::bad_alloc();
        return ComputedTrace::start();
    }

    std::atomic<bool> broken = false;
};

} // namespace

struct Rig {
    Timeline timeline;
    Player player{timeline};
    std::vector<Moment> moments;

    Rig(const Problem& problem, bool byLine) : timeline(ComputedTrace::of(problem)) {
        player.setByLine(byLine);
        moments = momentsOf(*timeline.trace(), player.playhead().byLine());
    }

    bool shows(const Moment& expected) {
        return waitUntil([this] { return player.idle(); }) &&
               player.moment().step == expected.step &&
               player.moment().cursor() == expected.cursor() &&
               player.moment().sentence == expected.sentence;
    }

    /// Goes to a random step, and returns its place among the moments.
    std::ptrdiff_t goAnywhere(Random& random) {
        player.goToStep(moments[random.below(static_cast<int>(moments.size()))].step.number());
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

class PlayerTest : public QObject {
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
            QCOMPARE(rig.player.moment().tally.solutions, rig.moments[1000].tally.solutions + 3);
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
                const Instruction here = moment.instruction();
                const bool runs = moment.byLine()
                                      ? here.statement == statement && !here.resumed
                                      : std::ranges::count(moment.script.lines, statement,
                                                           &Instruction::statement) > 0;
                return runs || (here.statement == Statement::Put && moment.step.square == square);
            };
            const Direction direction = round % 2 == 0 ? Direction::Forward : Direction::Backward;
            const std::ptrdiff_t from = rig.goAnywhere(random);
            const Moment& expected = rig.nearest(from, direction, hits);

            TargetFinder finder(rig.timeline);
            std::optional<Cursor> found;
            finder.find(rig.player.moment(), direction,
                        Target::anyOf(breakpoints, rig.timeline.trace()),
                        [&](std::optional<Cursor> cursor) { found = cursor; });
            QVERIFY(waitUntil([&] { return !finder.busy(); }));
            QCOMPARE(found.has_value(), hits(expected) && &expected != &rig.moments[from]);
            QVERIFY(!found || (found->step == expected.cursor().step &&
                               (!expected.byLine() || found->line == expected.line)));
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
                    QCOMPARE(rig.player.moment().step.number(), step);
                    QVERIFY(rig.player.brokeAt() == Statement::RemoveRising);
                }
            }
        }
    }

    void playKeepsTheStepThatIsStillBeingSought() {
        Timeline timeline(ComputedTrace::of({.n = 13, .mode = Mode::All}));
        Player player(timeline);
        player.goToStep(60'000'000);
        QCOMPARE(player.wantedStep(), 60'000'000);
        player.play();
        QVERIFY(waitUntil([&] { return player.moment().step.number() > 1; }));
        QVERIFY(player.moment().step.number() >= 60'000'000);
    }

    void playGoesOnWhileABreakpointIsSoughtInVain() {
        Timeline timeline(ComputedTrace::of({.n = 24, .mode = Mode::All}));
        Player player(timeline);
        player.setBreakpoints({{Statement::Launch}, {}});
        player.play();
        QVERIFY(waitUntil([&] { return player.moment().step.number() > 1; }));
        QVERIFY(player.searchProgress().has_value());
    }

    void pausingStopsFollowingAGrowingEnd() {
        Timeline timeline(ComputedTrace::of({.n = 24, .mode = Mode::All}));
        Player player(timeline);
        player.goToEnd();
        QVERIFY(waitUntil([&] { return player.wantedStep() > pageSize; }));
        player.pause();
        const Count step = player.wantedStep();
        QVERIFY(waitUntil([&] { return timeline.lastStep() > step + pageSize; }));
        QCOMPARE(player.wantedStep(), step);
    }

    void theSpeedScaleHasItsFixedPoints() {
        const SpeedScale scale(19'178'647'472);
        QCOMPARE(scale.speedAt(0), 0.5);
        QCOMPARE(scale.speedAt(0.5), 50.0);
        QCOMPARE(scale.speedAt(1), 19'178'647'472 / 5.0);
        QCOMPARE(SpeedScale(32).speedAt(1), 1000.0);
        QCOMPARE(scale.positionOf(scale.speedAt(0.8)), 0.8);
    }

    void solutionsAreCountedWithoutMeasuring() {
        const auto counted = [](int n) {
            return ComputedTrace::of(
                       {.n = n, .mode = Mode::All, .strategy = Strategy::ForwardChecking})
                ->countSolutions(false, {});
        };
        QCOMPARE(counted(15), std::optional<Count>(2'279'184));
        QVERIFY(!counted(8) && !counted(19));
    }

    void aFailedSearchLeavesNoCommandWaiting() {
        const std::vector<std::function<void(Player&)>> commands{
            [](Player& player) { player.goToSolution(Direction::Forward); },
            [](Player& player) { player.goToStep(9000); }};
        for (const auto& command : commands) {
            const auto trace = std::make_shared<BrittleTrace>(Problem{.n = 8, .mode = Mode::All});
            Timeline timeline(trace, Detail::Length);
            Player player(timeline);
            QVERIFY(waitUntil([&] { return timeline.complete() && timeline.step(2) != nullptr; }));
            const QSignalSpy notices(&player, &Player::noticed);
            trace->broken = true;
            command(player);
            player.goToSolution(Direction::Forward);
            QVERIFY(waitUntil([&] { return player.idle(); }));
            QCOMPARE(notices.last().at(0).toString(), "There is not enough memory for this.");
            QCOMPARE(player.wantedStep(), 1);

            trace->broken = false;
            player.goToSolution(Direction::Forward);
            QVERIFY(waitUntil([&] { return player.idle(); }));
            QCOMPARE(player.wantedStep(), 983);
        }
    }
};

NQ_TEST(PlayerTest)
#include "player_test.moc"
