// What the window takes in and gives out: opened, dropped, saved and copied.
#include "app/base/files.h"
#include "app/lecture/homework_file.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/widgets/fields.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListView>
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
        app.click("Clear");
        app.press("Ctrl+1");
        app.relaunch();
        app.window->runFile().open(app.path("puzzle.nqueens"));
        QCOMPARE(app.lecture().size(), 0);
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
        QCOMPARE(app.lecture().slides().at(0).title, "Mine");
        app.click("Save");
        app.chooseFile(app.path("mine.nqueens"));
        QCOMPARE(SavedRun::load(app.path("mine.nqueens")).slides.at(0).title, "Mine");
        QVERIFY(app.snapshot() == SavedRun::load(dataPath("saved_runs/version-1.nqueens")));
    }

    void whateverStepIsAskedForCanBeSavedAndOpened() {
        WindowDriver app({.n = 30, .mode = Mode::All});
        app.player().goToStep(noLimit);
        QCOMPARE(SavedRun::fromJson(app.snapshot().toJson()).place.step, largestStep);
    }

    void aDamagedFileChangesNothing() {
        WindowDriver app({.n = 6});
        Files::write(app.path("cut.nqueens"), "{\"format\": ");
        app.press("Right Ctrl+O");
        app.chooseFile(app.path("cut.nqueens"));
        QVERIFY(app.shows("damaged, or not a saved run"));
        QVERIFY(app.workspace().problem().n == 6 && app.step() == 2);
    }

    void oneOpenTakesEachKindOfFileOnAnyPage() {
        WindowDriver app;
        const auto open = [&](const QString& name, const QByteArray& bytes) {
            Files::write(app.path(name), bytes);
            app.press("Ctrl+2 Ctrl+O");
            app.chooseFile(app.path(name));
        };
        open("renamed.txt", readFile(dataPath("saved_runs/version-1.nqueens")));
        QVERIFY(app.lecture().size() == 2 && app.place().page == PageKind::Watch);
        open("mine.py", "def solve(n): pass\n");
        QCOMPARE(app.place().text, "def solve(n): pass\n");
        open("week.json", Task::named("subsets")->toFile());
        QVERIFY(app.place().text.contains("def subsets") && app.place().task.hasTests());
        open("printed.txt", "[1, 3, 0, 2]\n[2, 0, 3, 1]\n");
        QVERIFY(waitUntil([&] { return app.shows("Right: 2 solutions."); }));
        open("week-key.json", HomeworkFile{.n = 4, .variants = {{{4}}}}.json());
        QVERIFY(app.shows("week-key.json: n = 4"));
    }

    void saveAndUndoAreAboutWhatIsInUse() {
        WindowDriver app;
        app.addSlide("One");
        app.press("Ctrl+2");
        app.type("x");
        const auto nameOf = [&](Command command) {
            return app.actions()[command]->text().remove(u'&');
        };
        QCOMPARE(nameOf(Command::Save), "Save the Program");
        app.press("Ctrl+Z");
        QVERIFY(app.place().text.isEmpty() && app.lecture().size() == 1);
        app.find<QListView>("Slides").setFocus();
        QCOMPARE(nameOf(Command::Save), "Save the Lecture");
        app.press("Ctrl+Z");
        QCOMPARE(app.lecture().size(), 0);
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
