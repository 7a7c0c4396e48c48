// What a lecturer does: bookmarks, files, presenting and exporting.
#include "app/algorithms/statement.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/notes_view.h"
#include "app/pages/watch/tree_canvas.h"
#include "app/window/bookmark_menu.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>
#include <Qt>

using namespace nq;
using namespace nq::test;

namespace {

void drop(WindowDriver& app, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Newer versions of Qt take a QPointF here, and deprecate the QPoint of older ones.
    constexpr bool takesFractions =
        std::is_constructible_v<QDragEnterEvent, QPointF, Qt::DropActions, QMimeData*,
                                Qt::MouseButtons, Qt::KeyboardModifiers>;
    QDragEnterEvent enter(std::conditional_t<takesFractions, QPointF, QPoint>(50, 10),
                          Qt::CopyAction, &data, {}, {});
    QDropEvent dropped({50, 10}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(app.window.get(), &enter);
    QCoreApplication::sendEvent(app.window.get(), &dropped);
    app.settle();
}

} // namespace

class LecturingTest : public QObject {
    Q_OBJECT

private slots:
    void aLectureByKeyboardAlone() {
        WindowDriver app;
        app.press("Right Right");
        app.bookmark("<b>A refusal</b>");
        app.press("N");
        app.bookmark("Solved");
        app.press("] ] A N");
        app.bookmark("Six");
        QVERIFY(app.window->isWindowModified());
        app.press("Ctrl+S");
        app.chooseFile(app.path("lecture"));
        QVERIFY(!app.window->isWindowModified());

        app.relaunch();
        app.window->runFile().recentMenu().actions().at(0)->trigger();
        QVERIFY(waitUntil([&] { return app.step() == 198; }));
        app.press("F5 Shift+B Shift+B");
        QVERIFY(app.window->isFullScreen() && !app.window->menuBar()->isVisible());
        QCOMPARE(app.text("Caption"), "<b>A refusal</b>");
        app.press("PgDown PgDown PgUp");
        QCOMPARE(app.step(), 4);
        QCOMPARE(app.text("Caption"), "<b>A refusal</b>");
        QVERIFY(app.findIfAny<CodeView>() == nullptr);
        app.press("Alt+2");
        QVERIFY(app.findIfAny<CodeView>() != nullptr && app.findIfAny<TreeCanvas>() == nullptr);
        app.press("Alt+3 B");
        QVERIFY(app.findIfAny<CodeView>() == nullptr && app.findIfAny<TreeCanvas>() != nullptr);
        QCOMPARE(app.text("Caption"), "Solved");
        app.press("Esc");
        QVERIFY(!app.window->isFullScreen() && app.findIfAny<CodeView>() != nullptr);

        app.press("Ctrl+E Down Down Return");
        app.chooseFile(app.path("slides"));
        QVERIFY(waitUntil([&] { return app.text("Status").startsWith("Exported"); }));
        QCOMPARE(readFile(app.path("slides.pdf")).count("/Type /Page\n"), 3);
    }

    void unsavedBookmarksAreNeverDroppedWithoutAsking() {
        WindowDriver app;
        app.bookmark("Mine");
        QVERIFY(!app.window->close());
        app.click("Cancel");
        drop(app, dataPath("saved_runs/version-1.nqueens"));
        QCOMPARE(app.workspace().bookmarks.all().at(0).caption, "Mine");
        app.click("Save");
        app.chooseFile(app.path("mine.nqueens"));
        QCOMPARE(SavedRun::load(app.path("mine.nqueens")).bookmarks.at(0).caption, "Mine");
        QVERIFY(app.workspace().snapshot() ==
                SavedRun::load(dataPath("saved_runs/version-1.nqueens")));
    }

    void bookmarksSurviveAnUnusedSeedAndAStepPastTheEnd() {
        WindowDriver app;
        SavedRun run;
        run.bookmarks = {{{.n = 4, .seed = 9}, 99, "Past the end"}, {{.n = 8}, 10, "Eight"}};
        app.workspace().restore(run);
        app.awaitMeasured();
        app.press("B");
        QCOMPARE(app.text("Status"), "This run ends at step 32.");
        app.press("B");
        QCOMPARE(app.text("Status"), "Bookmark 2 of 2: Eight");
        app.press("B");
        QCOMPARE(app.text("Status"), "No bookmark comes after this step.");
    }

    void aDetourLosesNeitherThePlaceNorTheBreakpoints() {
        WindowDriver app;
        SavedRun run;
        run.problem.n = 8;
        run.breakpoints.lines = {Statement::RemoveRising};
        run.breakpoints.squares.add({7, 7});
        run.bookmarks = {{{.n = 8}, 1, "One"},
                         {{.n = 5, .strategy = Strategy::MinConflicts}, 2, "Two"},
                         {{.n = 6}, 3, "R&D"}};
        app.workspace().restore(run);
        app.press("B");
        QVERIFY(app.player().breakpoints().empty());
        QVERIFY(SavedRun::fromJson(app.workspace().snapshot().toJson()).breakpoints ==
                run.breakpoints);
        app.press("[ B");
        QCOMPARE(app.text("Status"), "Bookmark 3 of 3: R&D");

        auto* menu = app.window->findChild<BookmarkMenu*>();
        menu->popup({});
        QCOMPARE(menu->actions().constLast()->text(), "&3  R&&D");
        app.press("1");
        QCOMPARE(app.text("Status"), "Bookmark 1 of 3: One");
        QVERIFY(app.player().breakpoints() == run.breakpoints);
    }

    void whateverStepIsAskedForCanBeSavedAndOpened() {
        WindowDriver app({.n = 30, .mode = Mode::All});
        app.player().goToStep(noLimit);
        QCOMPARE(SavedRun::fromJson(app.workspace().snapshot().toJson()).step, largestStep);
    }

    void presentingLeavesTheWindowItsSize() {
        const QSize usual(1024, 640);
        WindowDriver app({.n = 8}, usual);
        const QByteArray geometry = app.window->saveGeometry();
        app.press("F5 Alt+2 Ctrl+3 Ctrl+1 Alt+3 Esc");
        QVERIFY(waitUntil([&] { return !app.window->isFullScreen(); }));
        QCOMPARE(app.window->size(), usual);
        app.press("F5");
        QVERIFY(app.window->close());
        QCOMPARE(Settings::load().geometry, geometry);
    }

    void presentingKeepsThePageAndGivesTheTabsBack() {
        WindowDriver app;
        app.press("Alt+5 F5 Alt+2");
        QVERIFY(app.findIfAny<CodeView>() != nullptr);
        app.press("Ctrl+4");
        QVERIFY(app.window->isFullScreen() &&
                app.findIfAny<BoardView>("Fewest options") != nullptr);
        app.press("Esc Ctrl+1");
        QVERIFY(!app.window->isFullScreen());
        QVERIFY(app.findIfAny<NotesView>() != nullptr && app.findIfAny<CodeView>() == nullptr);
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
        drop(app, dataPath("solver/positions/data/grids.txt"));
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

QTEST_MAIN(LecturingTest)
#include "lecturing_test.moc"
