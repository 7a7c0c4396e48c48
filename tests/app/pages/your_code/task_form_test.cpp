// Tasks on the Your code page: the line, the form, the tests and the link.
#include "app/base/files.h"
#include "app/course/starters.h"
#include "app/judge/tasks/task.h"
#include "app/lecture/link.h"
#include "app/pages/your_code/test_button.h"
#include "app/widgets/code_editor.h"
#include "app/window/link_sharing.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/your_code.h"

#include <QJsonDocument>
#include <QLabel>
#include <QLineEdit>

using namespace nq;
using namespace nq::test;

class TaskFormTest : public QObject {
    Q_OBJECT

    static BackgroundJudge& judgeOf(WindowDriver& app) { return app.find<YourCodePage>().judge(); }

    static QString hintIn(WindowDriver& app) {
        for (const QLabel* label : app.window->findChildren<QLabel*>()) {
            if (label->accessibleName() == "Hint" && label->isVisible())
                return label->text();
        }
        return "no label";
    }

private slots:
    void aPastedAnswerIsJudgedAndAnyTestCanBePlayed() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, Starter::solutionsIn(Language::Python)
                       .front()
                       .text.replace("found.append(path[:])",
                                     "len(path) < 3 and found.append(path[:])"));
        QVERIFY(
            waitUntil([&] { return app.shows("By the function's name, the task is “Subsets”."); }));
        QVERIFY(does(app, "Ctrl+Return") && app.shows("For subsets([1, 2, 3]). Wrong:") &&
                app.shows("The item [1, 2, 3] is missing."));
        auto& tests = app.find<TestButton>();
        QCOMPARE(tests.text(), "Test 9 ✗ · 8 of 21 tests pass");
        emit tests.menu()->aboutToShow();
        tests.menu()->actions().at(4)->trigger();
        QVERIFY(settles(app) && app.shows("For subsets([1, 2]). Right:"));
    }

    void aModelAnswerMakesATaskThatIsSavedAndOpened() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, "def twice(n):\n    return 2 * n\n");
        QVERIFY(waitUntil([&] { return app.shows("Give it a call"); }));
        app.click("Change");
        app.find<QLineEdit>("Call 1").setFocus();
        app.press("Ctrl+A");
        app.type("twice(1)");
        app.press("Tab Tab");
        app.type("twice(10000000000000000000)");
        QVERIFY(does(app, "Return") && app.shows("Calls twice for 2 tests."));
        app.click("Change");
        app.click("Expect This Program's Results");
        QCOMPARE(app.find<QLineEdit>("Expected 2").text(), "20000000000000000000");
        app.click("Save…");
        app.chooseFile(app.path("twice.json"));
        app.click("Cancel");

        paste(app, "def twice(n):\n    return int(2.0 * n) + n // 10\n");
        QCOMPARE(app.find<YourCodePage>().drafts().current().task().tests.size(), 2);
        app.click("Change");
        app.click("Open…");
        app.chooseFile(app.path("twice.json"));
        QVERIFY(settles(app) && app.shows("and not 20000000000000000000."));
        const Task task = judgeOf(app).judgement().launch.task;
        app.relaunch();
        app.press("Ctrl+2");
        QVERIFY(app.find<YourCodePage>().drafts().current().task() == task);
    }

    void aLinkCarriesItsTaskWithAProgramOrAlone() {
        const SavedRun link{
            {.page = PageKind::Code, .text = "def f(n): pass", .task = calling("f(1)", "[1e999]")}};
        QVERIFY(Link::parse(Link::fragmentOf(link)) == link);
        WindowDriver app;
        const DraftManager& drafts = app.window->findChild<YourCodePage*>()->drafts();
        app.window->links().open(Link::fragmentOf(link));
        QVERIFY(drafts.current().task() == link.place.task);
        app.window->links().open("#page=code&task=sudoku&lang=java");
        QCOMPARE(drafts.current().text, skeletonOf(*Task::named("sudoku"), Language::Java));
        paste(app, "def solveSudoku(grid):\n    pass\n");
        QCOMPARE(drafts.current().task().name, "sudoku");
    }

    void aLookAtAnotherSizeDoesNotEndTheSearchForTheLine() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, samples()["helper-walk.py"].source.text);
        bool hasLooked = false;
        connect(&judgeOf(app), &BackgroundJudge::changed, app.window.get(), [&] {
            if (judgeOf(app).summary().contains("Looking for the line") &&
                !std::exchange(hasLooked, true))
                judgeOf(app).record(6);
        });
        QVERIFY(does(app, "Ctrl+Return") && hasLooked);
        const RunAnalysis& shown = judgeOf(app).shown()->analysis();
        QVERIFY(shown.verdict.n == 6 && shown.fault.value().line == 5);
        QVERIFY(does(app, "Ctrl+Return"));
        QVERIFY(judgeOf(app).saved().json()["fault"]["certain"].toBool());
    }

    void aStoredListThatChangesLaterIsNotMarkedAsRight() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, Starter::solutionsIn(Language::Python).front().text.replace("path[:]", "path"));
        QVERIFY(does(app, "Ctrl+Return"));
        const ProgramTrace& trace = *judgeOf(app).shown();
        QStringList said;
        for (Count step = 1; step <= trace.stepOf(INT_MAX - 1); ++step)
            said << trace.sentence(trace.stepAt(step)).reason;
        QCOMPARE(said.filter("That is result"),
                 QStringList({"That is result 1 of 2", "That is result 2 of 2"}));
    }

    void theRepairIsToldOnlyWhenAskedTwice() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, readFile(dataPath("app/programs/bugs/combination-sum-a.py")));
        QVERIFY(does(app, "Ctrl+Return"));
        QVERIFY(
            judgeOf(app).summary().contains("A change at or near line 12 passes all 21 tests."));
        const Page::FrameMaker slide = app.find<YourCodePage>().frameMaker({.place = Place()});
        QCOMPARE(slide({}).trace->listing.faultyLine, 12);
        QCOMPARE(hintIn(app), "");
        app.click("Give me a hint");
        QCOMPARE(hintIn(app), "Something on that line is one too large, or one too small.");
        app.click("Show the repair");
        QVERIFY2(hintIn(app).contains(QRegularExpression("^On line 12, replace .* with “idx”")),
                 qPrintable(hintIn(app)));
        QVERIFY(
            !QJsonDocument(judgeOf(app).saved().json()).toJson().contains("On line 12, replace"));
        QVERIFY(does(app, "Ctrl+Return"));
        QCOMPARE(hintIn(app), "");
    }

    void eachPossibleTaskIsOfferedWithOneClick() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, readFile(dataPath("app/programs/students/sets.txt"))
                       .replace("return res", "return res[:1 if n < 7 else 3]")
                       .replace("res.append(", "keep(res, ")
                       .prepend("keep = list.append\n"));
        QVERIFY(does(app, "Ctrl+Return"));
        QCOMPARE(judgeOf(app).judgement().state(), SizeVerdict::State::Undecided);
        app.click("Judge it as one solution");
        QVERIFY(settles(app));
        QCOMPARE(judgeOf(app).judgement().state(), SizeVerdict::State::Right);
        QVERIFY(!judgeOf(app).judgement().launch.isGuess);
    }
};

NQ_TEST(TaskFormTest)
#include "task_form_test.moc"
