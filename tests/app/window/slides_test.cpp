// Making and editing slides, and going from one to another outside a presentation.
#include "app/algorithms/statement.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QListView>
#include <QTest>

using namespace nq;
using namespace nq::test;

class SlidesTest : public QObject {
    Q_OBJECT

private slots:
    void slidesAreEditedWithUndo() {
        WindowDriver app;
        app.addSlide("One");
        app.press("Right");
        app.addSlide("Two");
        app.press("Ctrl+D F2");
        app.type("Three");
        app.press("Return ] Ctrl+U");
        QCOMPARE(app.workspace().lecture.current()->problem.n, 5);
        auto& strip = app.find<QListView>("Slides");
        QVERIFY(strip.model()->moveRow({}, 2, {}, 0));
        QCOMPARE(app.slideTitles(), "Three One Two");
        app.click(strip.viewport(), strip.visualRect(strip.model()->index(2, 0)).center());
        QVERIFY(app.step() == 2 && app.workspace().problem().n == 4);
        app.press("Up Del");
        QCOMPARE(app.slideTitles(), "Three Two");
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(app.slideTitles(), "One Two Two");
        app.press("Ctrl+Y");
        QCOMPARE(app.slideTitles(), "One Two Three");
        QVERIFY(waitUntil([&] {
            return !strip.model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull();
        }));
    }

    void aRangeByLineGivesNothingAway() {
        WindowDriver app({.n = 6});
        app.press("Right Right Right L");
        app.addSlide("Lines");
        app.press("Right Right Ctrl+Shift+E");
        QCOMPARE(app.workspace().player.moment().step.number(), 5);
        QCOMPARE(app.workspace().lecture.slides().at(0).last, 4);
    }

    void slidesSurviveAnUnusedSeedAndAStepPastTheEnd() {
        WindowDriver app;
        SavedRun run;
        run.slides = {{{.n = 4, .seed = 9}, 99, 99, "Past the end"}, {{.n = 8}, 10, 10, "Eight"}};
        app.workspace().restore(run);
        app.awaitMeasured();
        app.press("B");
        QCOMPARE(app.text("Status"), "This run ends at step 32.");
        app.press("B");
        QCOMPARE(app.text("Status"), "Slide 2 of 2: Eight");
        app.press("B");
        QCOMPARE(app.text("Status"), "No slide comes after this one.");
    }

    void aDetourLosesNeitherThePlaceNorTheBreakpoints() {
        WindowDriver app;
        SavedRun run;
        run.problem.n = 8;
        run.breakpoints.lines = {Statement::RemoveRising};
        run.breakpoints.squares.add({7, 7});
        run.slides = {{{.n = 8}, 1, 1, "One"},
                      {{.n = 5, .strategy = Strategy::MinConflicts}, 2, 2, "Two"},
                      {{.n = 6}, 3, 3, "R&D"}};
        app.workspace().restore(run);
        app.press("B B");
        QVERIFY(app.player().breakpoints().empty());
        QVERIFY(SavedRun::fromJson(app.workspace().snapshot().toJson()).breakpoints ==
                run.breakpoints);
        app.press("[ B");
        QCOMPARE(app.text("Status"), "Slide 3 of 3: R&D");
        app.press("Shift+B Shift+B");
        QCOMPARE(app.text("Status"), "Slide 1 of 3: One");
        QVERIFY(app.player().breakpoints() == run.breakpoints);
    }
};

NQ_TEST(SlidesTest)
#include "slides_test.moc"
