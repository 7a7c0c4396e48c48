#include "app/base/files.h"
#include "app/lecture/homework.h"
#include "app/pages/text_source.h"
#include "app/widgets/fields.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QFileInfo>
#include <QListWidget>
#include <QTest>

using namespace nq;
using namespace nq::test;

class HomeworkWindowTest : public QObject {
    Q_OBJECT

    static void setCourse(WindowDriver& app) {
        app.trigger(Command::ColumnsFirst);
        app.trigger(Command::CountFromOne);
    }

    static bool comesToShow(WindowDriver& app, const QString& text) {
        return waitUntil([&] { return app.shows(text); });
    }

    static void openToMark(WindowDriver& app, const QString& name) {
        app.trigger(Command::MarkHomework);
        app.click("Open…");
        app.chooseFile(app.path(name));
    }

private slots:
    void homeworkIsSetAndMarkedInTheCoursesCoordinates() {
        WindowDriver app({.n = 8});
        setCourse(app);
        Files::write(app.path("week-key.json"), "mine");
        app.trigger(Command::Homework);
        QVERIFY(app.shows("columns first, counting from 1"));
        app.find<NumberBox>("Seed").setValue(1);
        app.press("Return");
        app.chooseFile(app.path("week"));
        QVERIFY(comesToShow(app, "week-key.json already exists"));
        QVERIFY(!QFileInfo::exists(app.path("week.pdf")));
        app.click("Yes");
        QVERIFY(waitUntil([&] { return app.text("Status").startsWith("Wrote"); }));

        // The file decides, and no longer the window.
        app.trigger(Command::ColumnsFirst);
        openToMark(app, "week.pdf");
        app.press("Tab");
        app.type("5 2 4 6 8 3 1 7");
        QVERIFY(comesToShow(app, "Right: this answers"));
        const BoardScene& board = app.find<BoardView>("The answer’s board").scene();
        QVERIFY(board.solved && board.queens.contains({4, 0}));
        app.press("Backspace");
        app.type("1");
        QVERIFY(comesToShow(app, "column 8, row 1 share a row"));
        app.type("x");
        QVERIFY(comesToShow(app, "No verdict"));
    }

    void aTableOfAnswersIsMarkedShownAndSaved() {
        WindowDriver app;
        QVERIFY(
            (Homework{.exercise = Exercise::Continue, .n = 6, .variants = 2, .seed = 1, .steps = 2}
                 .write(app.path("steps.pdf"), {})));
        const std::vector<WrittenStep> steps =
            HomeworkFile::load(app.path("steps.pdf")).variant(2).steps;
        Files::write(
            app.path("form.csv"),
            ("Name,Variant,Answer\n=Ann,2,\"" + steps[0].text({}) + "\"\nBob,9,x\n").toUtf8());
        openToMark(app, "steps-key.json");
        app.click("Mark a table of answers…");
        app.chooseFile(app.path("form.csv"));
        QVERIFY(comesToShow(app, "0 right, 1 wrong, 1 with no verdict.") &&
                comesToShow(app, "Step 2 is missing"));
        QVERIFY(app.find<QListWidget>("Marks of the class")
                    .item(1)
                    ->text()
                    .startsWith("Bob: No verdict. The variant is “9”"));
        app.click("Save CSV…");
        app.chooseFile(app.path("marks.csv"));
        QVERIFY(Files::read(app.path("marks.csv"), 1 << 20).contains("\r\n'=Ann,2,wrong,2,"));
    }

    void stepsAreMarkedByTheVariantsNumber() {
        WindowDriver app;
        QVERIFY(
            (Homework{.exercise = Exercise::Continue, .n = 6, .variants = 2, .seed = 1, .steps = 3}
                 .write(app.path("steps.pdf"), {})));
        const std::vector<WrittenStep> steps =
            HomeworkFile::load(app.path("steps.pdf")).variant(2).steps;
        openToMark(app, "steps-key.json");
        app.type("2");
        app.press("Return Tab");
        app.type(steps[0].text({}) + "; " + steps[1].text({}));
        QVERIFY(comesToShow(app, "Step 3 is missing"));
        app.press("Return");
        app.type(steps[2].text({}));
        QVERIFY(comesToShow(app, "Right: these are"));
    }

    void anotherFileIsRefused() {
        WindowDriver app;
        Files::write(app.path("other.json"), "{}");
        openToMark(app, "other.json");
        QVERIFY(comesToShow(app, "It is not a homework’s file"));
    }

    void aPastedPositionIsReadInTheCoordinates() {
        WindowDriver app;
        setCourse(app);
        app.trigger(PageKind::Puzzles);
        app.trigger(Command::ReadPosition);
        app.press("Ctrl+A");
        app.type("2 -1 -1 -1");
        QVERIFY(comesToShow(app, "each column’s queen, counted from 1: 1 board with n = 4"));
        app.click("Use this position");
        QVERIFY(app.board().scene().queens.contains({1, 0}));
        QCOMPARE(app.board().scene().coordinates.firstNumber, 1);
        QVERIFY(app.text("Verdict").contains("column 1, row 2"));
    }

    void aProgramsOutputIsReadInTheCoordinates() {
        WindowDriver app;
        setCourse(app);
        app.trigger(PageKind::Code);
        app.trigger(Command::SecondView);
        app.find<TextSource>().setFocus();
        app.type("2 4 1 3");
        app.press("Return");
        app.type("3 1 4 2");
        QVERIFY(comesToShow(app, "each column’s queen, counted from 1"));
        QVERIFY(app.shows("Right: 2 solutions"));
    }
};

NQ_TEST(HomeworkWindowTest)
#include "homework_window_test.moc"
