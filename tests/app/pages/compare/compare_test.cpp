// The race and the growth chart, through the real window.
#include "app/pages/compare/growth_page.h"
#include "app/pages/compare/race_page.h"
#include "app/run/blocking_seek.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QFile>
#include <QGuiApplication>
#include <QLabel>
#include <QTest>

using namespace nq;
using namespace nq::test;

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void aRaceEndsWithTheReferenceFigures() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.click("Compare");
        const Race& race = app.find<RacePage>().race();
        app.press("End");
        QVERIFY(waitUntil([&] { return race.measured() && race.idle(); }));
        QCOMPARE(app.text("Backtracking: placed"), "2,056 queens placed");
        QCOMPARE(app.text("Backtracking: checked"), "15,720 squares checked");
        QCOMPARE(app.text("Backtracking: result"), "Finished 4th, with 92 solutions");
        QCOMPARE(app.text("Forward checking: placed"), "1,724 queens placed");
        QCOMPARE(app.text("Fewest options: placed"), "1,360 queens placed");
        QVERIFY(app.text("Arc consistency: checked").startsWith("at least "));
        QVERIFY(app.text("Outcome").startsWith("Arc consistency wins, with 768 placements."));

        app.press("Home Right Right Right");
        QVERIFY(waitUntil([&] { return race.idle(); }));
        auto& board = app.find<BoardView>("Fewest options");
        app.click(&board, board.boardGeometry().board().center());
        QCOMPARE(app.workspace().problem().strategy, Strategy::FewestOptions);
        QCOMPARE(app.player().moment().tally.placements, 3);
    }

    void theCaptionsOfARaceFollowTheCoordinates() {
        WindowDriver app({.n = 6});
        app.trigger(Command::ColumnsFirst);
        app.click("Compare");
        QStringList texts;
        for (const QLabel* label : app.find<RacePage>().findChildren<QLabel*>())
            texts << label->text();
        for (const QAction* entry : app.find<RacePage>().findChildren<QAction*>())
            texts << entry->toolTip();
        QCOMPARE(texts.count("Backs up once any column has no free square."), 2);
        QCOMPARE(texts.filter(" row"), QStringList());
    }

    void compareOpensOnARaceWorthWatchingAndLeavesTheRunAlone() {
        WindowDriver app({.n = 4});
        app.press("Right Right Ctrl+4");
        const Race& race = app.find<RacePage>().race();
        app.click("Brute force");
        QVERIFY(waitUntil([&] { return race.measured(); }));
        QCOMPARE(race.lastTick(), 1'485'548);
        app.press("[ A Ctrl+1");
        QCOMPARE(race.lanes().front().problem().n, 7);
        QVERIFY(app.workspace().problem() == Problem{.n = 4});
        QCOMPARE(app.player().moment().step.number(), 3);
    }

    void aRaceThatHasNotStartedIsExportedWhole() {
        WindowDriver app({.n = 6});
        app.press("Ctrl+4");
        QVERIFY(waitUntil([&] { return app.find<RacePage>().race().measured(); }));
        app.press("Ctrl+E Return");
        app.chooseFile(app.path("race"));
        QVERIFY(waitUntil([&] { return QFile::exists(app.path("race.pdf")); }));
    }

    void aScatteredBoardDoesNotJumpTheClock() {
        const SharedTrace trace = ComputedTrace::of(
            {.n = 8, .strategy = Strategy::MinConflicts, .variant = Variant::Textbook});
        QCOMPARE(stepAtTick(*trace, 7, {}).tally.placements, 0);
        QCOMPARE(stepAtTick(*trace, 8, {}).tally.placements, 8);
    }

    void growthOpensWithTheLadder() {
        WindowDriver app({.n = 8});
        app.press("Ctrl+4 Alt+2");
        const Growth& growth = app.find<GrowthPage>().growth();
        QVERIFY(waitUntil(
            [&] { return pointOf(growth.table(), Strategy::BruteForce, 13) != nullptr; }));
        QVERIFY(app.find<GrowthChart>().spokenValue().startsWith(
            "All arrangements: 4,426,165,368. One in each row, nⁿ: 16,777,216. And in each column, "
            "n!: "
            "40,320. "
            "Brute force: 1,485,548. Backtracking: 113. Forward checking: 88. Fewest options: 75. "
            "Arc consistency: 20."));
        app.press("] ] ] ]");
        QVERIFY(app.find<GrowthChart>().spokenValue().contains("Brute force: 161,280,554,226."));
    }

    void aLongRaceFollowsItsEndAndCanBeStopped() {
        WindowDriver app({.n = 20, .mode = Mode::All});
        app.press("Ctrl+4 End");
        const Race& race = app.find<RacePage>().race();
        const Count known = race.lastTick();
        QVERIFY(waitUntil([&] { return race.clock() > known; }));
        QVERIFY(app.text("Status").startsWith("Counting the steps…"));
        app.press("Esc");
        QVERIFY(app.text("Status").startsWith("Counting the steps is paused."));
        app.click("Go on");
        QVERIFY(!race.resting());
    }

    void aRaceNamesItsStartAndAlwaysHasTwoLanes() {
        Problem problem{.n = 6};
        problem.pinned.add({0, 1});
        WindowDriver app(problem);
        app.press("Ctrl+4");
        QCOMPARE(app.text("Starting position"), "Given queens: 1. Blocked squares: 0.");
        app.click("Backtracking");
        app.click("Forward checking");
        app.click("Fewest options");
        const auto& lanes = app.find<RacePage>().race().lanes();
        QCOMPARE(lanes.size(), 2U);
        QCOMPARE(lanes.front().problem().strategy, Strategy::Backtracking);
        app.click("Back to the empty board");
        QVERIFY(lanes.front().problem().startsEmpty());
    }

    void growthIsMeasuredCopiedAndOpened() {
        WindowDriver app({.mode = Mode::All});
        app.press("Ctrl+4 Alt+2");
        const Growth& growth = app.find<GrowthPage>().growth();
        QVERIFY(waitUntil([&] { return growth.table().size() > 54; }));
        app.press("Esc");
        app.click("Copy as CSV");
        QVERIFY(
            QGuiApplication::clipboard()->text().contains("\nall,forward-checking,8,1724,exact\n"));
        auto& chart = app.find<GrowthChart>();
        app.click(&chart, chart.chartLayout().pointOf(8, 2056));
        QCOMPARE(chart.spokenValue(), "Backtracking, n = 8: 2,056");
        QVERIFY(app.workspace().problem() == (Problem{.n = 8, .mode = Mode::All}));
    }

    void growthEstimatesWhatItHasNoTimeFor() {
        GrowthTable table;
        computeGrowth(Mode::All, std::chrono::milliseconds(5), {},
                      [&](const GrowthPoint& point) { table.push_back(point); });
        const GrowthPoint& eighteen = *std::ranges::find(table, 18, &GrowthPoint::n);
        QCOMPARE(eighteen.basis, GrowthPoint::Basis::Estimate);
        QVERIFY(std::abs(eighteen.value / 59'365'844'490 - 1) < .2);
    }
};

NQ_TEST(CompareTest)
#include "compare_test.moc"
