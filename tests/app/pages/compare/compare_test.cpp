// The race and the growth chart, through the real window.
#include "app/pages/compare/growth_tab.h"
#include "app/pages/compare/race_tab.h"
#include "app/pages/compare/race_table.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QTest>

using namespace nq;
using namespace nq::test;

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void aRaceEndsWithTheReferenceFigures() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.click("Compare");
        const Race& race = app.find<RaceTab>().race();
        app.press("End");
        QVERIFY(waitUntil([&] { return race.measured() && race.idle(); }));
        const QList<QStringList> cells = app.find<RaceTable>().cells();
        QCOMPARE(cells[1], (QStringList{"Backtracking", "2,056", "15,720", "7.6", "92", "3rd"}));
        QCOMPARE(cells[2][1], "1,724");
        QCOMPARE(cells[3][1] + cells[3][5], "1,3601st");

        app.press("Home Right Right Right");
        QVERIFY(waitUntil([&] { return race.idle(); }));
        auto& board = app.find<BoardView>("Fewest options");
        app.click(&board, board.boardGeometry().board().center());
        QCOMPARE(app.workspace().problem().strategy, Strategy::FewestOptions);
        QCOMPARE(app.player().moment().tally.placements, 3);
    }

    void aLongRaceFollowsItsEndAndCanBeStopped() {
        WindowDriver app({.n = 20, .mode = Mode::All});
        app.press("Ctrl+4 End");
        const Race& race = app.find<RaceTab>().race();
        const Count known = race.lastTick();
        QVERIFY(waitUntil([&] { return race.clock() > known; }));
        QVERIFY(app.text("Status").startsWith("Measuring…"));
        app.press("Esc");
        QVERIFY(app.text("Status").startsWith("Measuring rests."));
        app.click("Go on");
        QVERIFY(!race.resting());
    }

    void aRaceNamesItsStartAndAlwaysHasTwoLanes() {
        Problem problem{.n = 6};
        problem.pinned.add({0, 1});
        WindowDriver app(problem);
        app.press("Ctrl+4");
        QCOMPARE(app.text("Starting position"), "1 given, 0 blocked");
        app.click("Backtracking");
        app.click("Forward checking");
        const auto& lanes = app.find<RaceTab>().race().lanes();
        QCOMPARE(lanes.size(), 2U);
        QCOMPARE(lanes.front().problem().strategy, Strategy::Backtracking);
        app.click("Back to the empty board");
        QVERIFY(lanes.front().problem().startsEmpty());
    }

    void growthIsMeasuredCopiedAndOpened() {
        WindowDriver app({.mode = Mode::All});
        app.press("Ctrl+4 Alt+2");
        const Growth& growth = app.find<GrowthTab>().growth();
        QVERIFY(waitUntil([&] { return growth.table().size() > 36; }));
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

QTEST_MAIN(CompareTest)
#include "compare_test.moc"
