// What the window takes in and gives out: opened, dropped, saved and copied.
#include "app/pages/puzzles/puzzles_page.h"
#include "app/widgets/number_box.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QTest>

using namespace nq;
using namespace nq::test;

class InAndOutTest : public QObject {
    Q_OBJECT

private slots:
    void aSavedPuzzleOpensAsItself() {
        WindowDriver app;
        app.press("Ctrl+3");
        app.click("A queen in the corner");
        const Position puzzle = app.find<PuzzlesPage>().puzzle().position();
        app.press("Ctrl+S");
        app.chooseFile(app.path("puzzle"));
        app.press("Ctrl+S");
        app.relaunch();
        app.window->runFile().open(app.path("puzzle.nqueens"));
        QCOMPARE(app.workspace().lecture.size(), 1);
        QVERIFY(app.find<PuzzlesPage>().isVisible() &&
                app.find<PuzzlesPage>().puzzle().given() == puzzle);
    }

    void homeworkIsWrittenFromItsDialog() {
        WindowDriver app;
        app.trigger(Command::Homework);
        app.find<NumberBox>("The number of variants").setValue(3);
        app.press("Return");
        app.chooseFile(app.path("week"));
        QVERIFY(waitUntil([&] { return app.text("Status").startsWith("Wrote"); }));
        for (const QString name : {"week.pdf", "week-key.pdf"})
            QCOMPARE(readFile(app.path(name)).count("/Type /Page\n"), 3);
    }

    void unsavedSlidesAreNeverDroppedWithoutAsking() {
        WindowDriver app;
        app.addSlide("Mine");
        QVERIFY(!app.window->close());
        app.click("Cancel");
        app.drop(dataPath("saved_runs/version-1.nqueens"));
        QCOMPARE(app.workspace().lecture.slides().at(0).title, "Mine");
        app.click("Save");
        app.chooseFile(app.path("mine.nqueens"));
        QCOMPARE(SavedRun::load(app.path("mine.nqueens")).slides.at(0).title, "Mine");
        QVERIFY(app.workspace().snapshot() ==
                SavedRun::load(dataPath("saved_runs/version-1.nqueens")));
    }

    void whateverStepIsAskedForCanBeSavedAndOpened() {
        WindowDriver app({.n = 30, .mode = Mode::All});
        app.player().goToStep(noLimit);
        QCOMPARE(SavedRun::fromJson(app.workspace().snapshot().toJson()).step, largestStep);
    }

    void aDamagedFileChangesNothing() {
        WindowDriver app({.n = 6});
        app.press("Right Ctrl+O");
        app.chooseFile(dataPath("reference/variations.tsv"));
        QVERIFY(app.shows("damaged, or not a saved run"));
        QVERIFY(app.workspace().problem().n == 6 && app.step() == 2);
    }

    void aDroppedAnswerIsChecked() {
        WindowDriver app;
        app.drop(dataPath("app/reader/data/grids.txt"));
        QVERIFY(waitUntil([&] { return app.shows("Right: 2 solutions."); }));
    }

    void copiesTheBoard() {
        WindowDriver app;
        app.press("Right Ctrl+Shift+C");
        const QImage copied = QGuiApplication::clipboard()->image();
        const BoardGeometry where = BoardGeometry::fit(copied.rect(), 4, 56);
        const auto isQueen = [&](Square square) {
            return copied.pixelColor(where.rectOf(square).center().toPoint() + QPoint(0, 20)) ==
                   theme().queen;
        };
        QVERIFY(isQueen({0, 0}) && !isQueen({0, 1}) && !isQueen({1, 0}));
    }
};

NQ_TEST(InAndOutTest)
#include "in_and_out_test.moc"
