// The Watch page's transport, board and sentences, through the real window.
#include "app/pages/watch/gallery_view.h"
#include "app/pages/watch/steps_view.h"
#include "app/pages/watch/tree_canvas.h"
#include "app/widgets/fields.h"
#include "app/widgets/scrubber.h"
#include "app/widgets/variables_view.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QFile>
#include <QSlider>
#include <QTest>
#include <Qt>

using namespace nq;
using namespace nq::test;

class TransportTest : public QObject {
    Q_OBJECT

private slots:
    void firstLaunchIsFourQueensPaused() {
        WindowDriver app;
        app.relaunch();
        app.awaitMeasured();
        QVERIFY(app.workspace().problem() == (Problem{.n = 4, .mode = Mode::First}));
        QVERIFY(!app.player().playing());
        QCOMPARE(app.text("Position"), "Step 1 of 32");
        QVERIFY(app.text("Explanation").startsWith("Start with an empty 4 × 4 board."));
    }

    void stepWorksBeforePlay() {
        WindowDriver app;
        app.click("Step Forward");
        app.press("Right Right");
        QCOMPARE(app.text("Explanation"), "The queen in row 0 attacks row 1, column 1. Same ↘ "
                                          "diagonal, row − col: 1 − 1 = 0 − 0 = 0");
        const BoardScene& scene = app.board().scene();
        QVERIFY(scene.queens.squares() == (std::vector<Square>{{0, 0}}));
        QVERIFY(scene.refused.squares() == (std::vector<Square>{{1, 0}}));
        QVERIFY(scene.attacks == (std::vector<BoardScene::Attack>{{{0, 0}, {1, 1}, true}}));
        const auto& sets = app.find<VariablesView>().rows();
        QVERIFY(sets[0].lookedUp == 1 && sets[1].lookedUp == 0 && !sets[2].lookedUp);
        QCOMPARE(app.text("Counters"),
                 "3 tries  ·  1 placed  ·  0 taken back  ·  0 solutions so far");
        QVERIFY(
            app.board().describe({2, 0}).contains("Attacked by the queen in row 0. Same column"));
    }

    void stepsPastTheEndAreNotOwed() {
        WindowDriver app({.n = 8});
        app.awaitMeasured();
        app.press("End Right Right Right Right Right Left");
        QCOMPARE(app.text("Position"), "Step 982 of 983");
        app.press("Home Left Left Right");
        QCOMPARE(app.step(), 2);
    }

    void rapidChangesLeaveExactlyTheLastRun() {
        WindowDriver app({.n = 16, .mode = Mode::All});
        app.player().setSpeed(1000);
        app.press("Space");
        Random random(1);
        auto& size = app.find<NumberBox>();
        for (int change = 0; change < 200; ++change) {
            size.setValue(1 + random.below(maxN));
            QTest::keyClick(app.window.get(), Qt::Key_A,
                            random.below(2) == 0 ? Qt::ShiftModifier : Qt::NoModifier);
            QCOMPARE(app.board().scene().n, size.value());
            if (size.value() > 6)
                QCoreApplication::processEvents();
            if (!app.player().playing())
                app.press("Space");
        }
        size.setValue(30);
        size.setValue(6);
        QTest::keyClick(app.window.get(), Qt::Key_A);
        QCOMPARE(app.step(), 1);
        QVERIFY(app.player().playing());
        QVERIFY(waitUntil([&] { return !app.player().playing(); }));
        QCOMPARE(app.text("Position"), "Step 1,052 of 1,052");
        QCOMPARE(app.text("Counters"),
                 "894 tries  ·  152 placed  ·  152 taken back  ·  4 solutions");
        QVERIFY(waitUntil([&] { return app.timeline().solutionMarks().size() == 4; }));
        QCOMPARE(app.player().speed(), 1000.0);
    }

    void aFasterSliderPlaysFaster() {
        // Steps for each frame shown, which does not depend on how busy the machine is.
        WindowDriver app({.n = 12, .mode = Mode::All});
        app.awaitMeasured();
        auto& slider = app.find<QSlider>();
        const auto stepsInTenMoves = [&] {
            const Count from = app.step();
            int moves = 0;
            const QObject scope;
            connect(&app.player(), &Player::moved, &scope, [&] { ++moves; });
            return waitUntil([&] { return moves >= 10; }) ? app.step() - from : 0;
        };
        slider.setValue(slider.maximum() / 2);
        QCOMPARE(app.text("Speed"), "50 steps/s");
        app.press("Space");
        const Count slow = stepsInTenMoves();
        app.click(&slider, QPoint(slider.width() - 2, slider.height() / 2));
        QCOMPARE(app.text("Speed"), "2.2 million steps/s");
        QVERIFY(stepsInTenMoves() > 100 * slow);
        slider.setValue(0);
        QCOMPARE(app.text("Speed"), "0.5 steps/s");
    }

    void playsBothWaysAndStartsAgain() {
        WindowDriver app;
        app.awaitMeasured();
        app.player().setSpeed(1000);
        app.press("End Space");
        QCOMPARE(app.step(), 1);
        QVERIFY(waitUntil([&] { return !app.player().playing(); }));
        QVERIFY(app.board().scene().solved);
        app.press("Shift+Space");
        QVERIFY(waitUntil([&] { return !app.player().playing(); }));
        QCOMPARE(app.step(), 1);
        app.press("End");
        app.click("Replay");
        QVERIFY(app.step() == 1 && app.player().playing());
    }

    void closingInTheMiddleOfALargeRunEndsIt() {
        WindowDriver app({.n = 32, .mode = Mode::All});
        app.press("Space");
        QVERIFY(waitUntil([&] { return app.step() > 1; }));
        app.player().goToStep(noLimit / 2);
        QVERIFY(waitUntil([&] { return app.player().searchProgress().has_value(); }));
        const std::weak_ptr<const Trace> trace = app.timeline().trace();
        QVERIFY(app.window->close());
        app.window.reset();
        QVERIFY(trace.expired());
    }

    void aHugeRunGrowsRestsAndGoesOn() {
        WindowDriver app;
        app.timeline().setRestAfter(std::chrono::milliseconds(400));
        app.workspace().setProblem({.n = 24, .mode = Mode::All});
        app.press("Right");
        QCOMPARE(app.step(), 2);
        QVERIFY(waitUntil([&] {
            return app.text("Status").startsWith("Counting the steps is paused. Estimated: ");
        }));
        QVERIFY(app.text("Position").startsWith("Step 2 of at least "));
        const Count known = app.timeline().lastStep();
        app.click("Go on");
        QVERIFY(waitUntil([&] { return app.timeline().lastStep() > known; }));
        app.click("Stop");
        QCOMPARE(app.timeline().state(), Timeline::State::Resting);
    }

    void goesToStepsAndSolutionsPastThirtyTwoBits() {
        WindowDriver app({.n = 16, .mode = Mode::All});
        app.awaitMeasured();
        app.press("Ctrl+G");
        app.type("19178647473");
        app.press("Return");
        QVERIFY(app.shows("not a whole number from 1 to 19,178,647,472"));
        app.press("Ctrl+A");
        app.type("4,294,967,297");
        app.press("Return");
        QVERIFY(app.step() == 4'294'967'297 &&
                app.text("Explanation").contains("attacks row 10, column 10."));
        app.press("N");
        QVERIFY(app.text("Explanation").startsWith("Solution 2,598,347:"));
        app.press("Shift+N");
        QVERIFY(app.text("Explanation").startsWith("Solution 2,598,346:"));

        auto& scrubber = app.find<Scrubber>();
        app.click(&scrubber, QPoint(scrubber.width() - 1, scrubber.height() / 2));
        QCOMPARE(app.step(), 19'178'647'472);
        app.click("Steps");
        app.click(app.find<StepsView>(), 10'000'000'000);
        QCOMPARE(app.step(), 10'000'000'001);
        app.press("Alt+4");
        app.click(app.find<GalleryView>(), 14'772'511);
        QVERIFY(app.text("Explanation").startsWith("Solution 14,772,512:"));
    }

    void keysWorkWhereverTheFocusIsUnlessTyping() {
        WindowDriver app({.n = 8});
        for (int tabs = 0; tabs < 45; ++tabs) {
            app.press("Tab Right");
            QCOMPARE(app.step(), tabs + 2);
        }
        app.find<NumberBox>().setFocus();
        app.type("2");
        app.press("Left");
        app.type("1");
        QCOMPARE(app.step(), 46);
        app.press("Return Right");
        QCOMPARE(app.workspace().problem().n, 12);
        QCOMPARE(app.step(), 2);
        app.type("40");
        app.press("Return");
        QCOMPARE(app.find<NumberBox>().text(), "12");
    }

    void remembersChoicesAndSurvivesDamagedSettings() {
        WindowDriver app;
        app.press("] ] A L + S Alt+3");
        app.trigger(Language::Java);
        app.trigger(Command::DarkTheme);
        const double speed = app.player().speed();
        app.relaunch();
        QVERIFY(app.workspace().problem() == (Problem{.n = 6, .mode = Mode::All}));
        QVERIFY(app.player().playhead().byLine());
        QVERIFY(app.findIfAny<StepsView>() != nullptr && app.findIfAny<TreeCanvas>() != nullptr);
        QCOMPARE(app.player().speed(), speed);
        QCOMPARE(app.workspace().codeOptions().language, Language::Java);
        QCOMPARE(&theme(), &Theme::dark());

        app.window.reset();
        QVERIFY(QFile::resize(Settings::path(), 100));
        app.relaunch();
        QVERIFY(app.workspace().problem() == Problem());

        app.window.reset();
        QVERIFY(QFile::remove(Settings::path()));
        QFile file(app.path("nqueens/nqueens.ini"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("[General]\nn=900\nmode=\xff\xfe\nspeed=nan\ntextPercent=-5\ngeometry=@"
                   "ByteArray(\\x1\\xd9)\n"
                   "splitters=@Variant(\\0\\0\\0\\t)\nstrategy=@Invalid()\n[[[\n");
        file.close();
        app.relaunch();
        QVERIFY(app.workspace().problem() == Problem());
        QCOMPARE(app.player().speed(), Player::defaultSpeed);
        QCOMPARE(Appearance::current().textPercent, 100);
    }

    void minConflictsExplainsWhatDoesNotApply() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.choose("Strategy", "Min-conflicts");
        QCOMPARE(app.workspace().problem().mode, Mode::First);
        QVERIFY(app.text("Status").contains("cannot list all solutions"));
        const QAction* all = app.actions()[Command::AllSolutions];
        QVERIFY(!all->isEnabled() && all->toolTip().contains("cannot list all solutions"));
        app.find<NumberBox>("Seed").setValue(7);
        app.awaitMeasured();
        app.press("End");
        QCOMPARE(app.workspace().problem().seed, 7U);
        QVERIFY(app.board().scene().solved);
    }
};

NQ_TEST(TransportTest)
#include "transport_test.moc"
