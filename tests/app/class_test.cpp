// What a lecturer does: bookmarks, files, presenting, exporting; and accessibility.
#include "app/views/watch/code_view.h"
#include "app/views/watch/tree_canvas.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

void bookmark(WindowDriver& app, const QString& caption) {
    app.press("Ctrl+B");
    app.type(caption);
    app.press("Return");
}

void drop(WindowDriver& app, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({50, 10}, Qt::CopyAction, &data, {}, {});
    QDropEvent dropped({50, 10}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(app.window.get(), &enter);
    QCoreApplication::sendEvent(app.window.get(), &dropped);
    app.settle();
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void aLectureByKeyboardAlone() {
        WindowDriver app;
        app.press("Right Right");
        bookmark(app, "<b>A refusal</b>");
        app.press("N");
        bookmark(app, "Solved");
        app.press("] ] A N");
        bookmark(app, "Six");
        QVERIFY(app.window->isWindowModified());
        app.press("Ctrl+S");
        app.chooseFile(app.path("lecture"));
        QVERIFY(!app.window->isWindowModified());

        app.relaunch();
        app.window->runFile().recentMenu()->actions().at(0)->trigger();
        QVERIFY(waitUntil([&] { return app.step() == 198; }));
        app.press("F5 Shift+B Shift+B");
        QVERIFY(app.window->isFullScreen() && !app.window->menuBar()->isVisible());
        QCOMPARE(app.text("Caption"), "<b>A refusal</b>");
        app.press("PgDown PgDown PgUp");
        QCOMPARE(app.step(), 4);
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
        bookmark(app, "Mine");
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
        QCOMPARE(app.text("Status"), "Bookmark: Past the end");
        app.press("B");
        QCOMPARE(app.text("Status"), "Bookmark: Eight");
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
        QCOMPARE(QGuiApplication::clipboard()->image(), app.board().picture());
    }

    void everyScreenFitsASmallWindowAndNamesItsControls() {
        WindowDriver app({.n = 32, .mistake = Mistake::NoDiag}, {1024, 640});
        for (const QString keys :
             {"P", "Alt+2 Alt+5", "Alt+3", "Ctrl+2", "Alt+2", "Ctrl+3", "Alt+2", "Ctrl+E"}) {
            app.press(keys);
            QCoreApplication::processEvents();
            QVERIFY2(app.window->size() == QSize(1024, 640), qPrintable(keys));
            for (QWidget* widget : app.window->findChildren<QWidget*>()) {
                const bool isPartOfABox = widget->objectName().startsWith("qt_");
                if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 ||
                    isPartOfABox)
                    continue;
                const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(widget);
                QVERIFY2(!face->text(QAccessible::Name).isEmpty() &&
                             face->role() != QAccessible::NoRole,
                         widget->metaObject()->className());
            }
        }
    }

    void noTwoCommandsOfAScreenShareAKey() {
        Commands commands;
        for (const Screen screen : {Screen::Watch, Screen::Presentation, Screen::YourBoard,
                                    Screen::CheckAnswer, Screen::Race, Screen::Growth}) {
            commands.setScreen(screen);
            QSet<QKeySequence> taken;
            for (const QAction* action : commands.all()) {
                for (const QKeySequence& key :
                     action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                    QVERIFY2(!key.toString().isEmpty() && !taken.contains(key),
                             qPrintable(action->text()));
                    taken << key;
                }
            }
        }
    }

    void screenReadersGetTheSquaresAndTheSentence() {
        WindowDriver app;
        app.press("Right");
        const QAccessibleInterface* sentence =
            QAccessible::queryAccessibleInterface(&app.find<Canvas>("Explanation"));
        QVERIFY(sentence->text(QAccessible::Name).startsWith("Place a queen on row 0, column 0."));

        const QAccessibleInterface* board = QAccessible::queryAccessibleInterface(&app.board());
        QCOMPARE(board->childCount(), 16);
        QCOMPARE(board->child(0)->text(QAccessible::Name), "Row 0, column 0: a queen");
        QVERIFY(board->child(5)
                    ->text(QAccessible::Description)
                    .startsWith("Attacked by the queen in row 0."));
        QCOMPARE(board->indexOfChild(board->child(7)), 7);
    }

    void textGrowsEverywhere() {
        WindowDriver app;
        const int sentence = app.find<Canvas>("Explanation").height();
        const int button = app.find<QComboBox>("Strategy").height();
        app.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
        QVERIFY(waitUntil([&] {
            return app.find<Canvas>("Explanation").height() > sentence &&
                   app.find<QComboBox>("Strategy").height() > button;
        }));
        app.press("Ctrl+= Ctrl+= Ctrl+= Ctrl+= Ctrl+=");
        QCOMPARE(app.window->size(), QSize(1366, 850));
        app.press("Ctrl+0");
        QCOMPARE(Appearance::current().textPercent, 100);
    }
};

QTEST_MAIN(ClassTest)
#include "class_test.moc"
