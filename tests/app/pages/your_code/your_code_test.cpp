// The Your code page, through the real window.
#include "app/base/files.h"
#include "app/pages/output/output_page.h"
#include "app/pages/watch/nodes_view.h"
#include "app/widgets/code_editor.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/your_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QScopeGuard>
#include <QSpinBox>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

QString rightProgram() {
    return readFile(dataPath("app/programs/students/sets.txt"));
}

} // namespace

class YourCodeTest : public QObject {
    Q_OBJECT

private slots:
    void aWrongProgramOpensAtItsFaultAndCanBeMended() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, rightProgram().replace("; pos.remove(r+c)", ""));
        QVERIFY(!app.find<YourCodePage>().judge().busy() &&
                app.find<YourCodePage>().judge().verdicts().empty());
        app.click("Run");
        QVERIFY(settles(app));
        QCOMPARE(app.text("Finding"), "“pos” still holds the 3 that an earlier branch added. Line "
                                      "13 changed it, and line 11 uses it now.");
        auto& editor = app.find<CodeEditor>();
        QCOMPARE(editor.highlights().faulty, 13);
        QCOMPARE(editor.highlights().running, 11);
        QVERIFY(app.text("Variables").contains("pos = {") &&
                app.shows("For n = 4. Wrong: 2 solutions are missing."));
        QVERIFY(does(app, "Left"));
        QCOMPARE(editor.highlights().running, 10);

        paste(app, rightProgram());
        QCOMPARE(editor.highlights().faulty, 0);
        QVERIFY(app.shows("has changed since this run"));
        QVERIFY(does(app, "Ctrl+Return"));
        QVERIFY(app.shows("Right for every n from 1 to 8. For n = 4 it makes 16 placements; the "
                          "textbook search makes 16."));
        app.click("6 ✓");
        QVERIFY(settles(app) && app.board().scene().n == 6);
    }

    void aRecordingStepsByMoveAndByLineAndStopsAtBreakpoints() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, rightProgram());
        QVERIFY(does(app, "Ctrl+Return"));
        QVERIFY(does(app, "L Right Right"));
        QVERIFY(app.text("Finding").startsWith("A queen goes on row 1, column 2."));
        QVERIFY(does(app, "L Right"));
        QVERIFY(app.text("Finding").startsWith("Line 15 calls bt(2)."));
        QVERIFY(does(app, "O"));
        QVERIFY(app.text("Finding").startsWith("Back in bt(1): bt(2) has returned."));

        Player& player = app.find<YourCodePage>().workspace().player;
        emit app.find<CodeEditor>().lineNumberClicked(9);
        player.setSpeed(50);
        app.press("L Space");
        QVERIFY(waitUntil([&] { return !player.playing(); }));
        QVERIFY(app.find<CodeEditor>().highlights().running == 9 && app.board().scene().solved);
        app.click("Tree");
        QVERIFY(waitUntil([&] { return app.find<NodesView>().tree().size() > 10; }));
        app.click("Output");
        QVERIFY(does(app, "End"));
        QVERIFY(app.find<QPlainTextEdit>("Output").toPlainText().startsWith("[['.Q..', '...Q'"));
        QCOMPARE(app.step(), 1);
    }

    void withNoBoardTheLinesStillWork() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, "def totalNQueens(n):\n    note = '<b>known</b>'\n    return [1, 0, 0, 2, 10, "
                   "4, 40, 92][n - 1]\n");
        QVERIFY(does(app, "Ctrl+Return") && does(app, "L Right"));
        QCOMPARE(app.text("Board variable"), "No variable of this program is shown as the board.");
        QCOMPARE(app.text("Finding"), "Line 2 sets note. note = \"<b>known</b>\"");
        const auto& tree = app.find<NodesView>();
        QVERIFY(waitUntil([&] {
            return tree.spokenValue() ==
                   "1 call. Each node shows the value of “n”. Under way: totalNQueens(4).";
        }));
    }

    void aFaultInATestIsShownWithItsValues() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, readFile(dataPath("app/programs/samples/helper-walk.py")));
        QVERIFY(does(app, "Ctrl+Return"));
        QCOMPARE(app.find<CodeEditor>().highlights().faulty, 5);
        QCOMPARE(app.text("Values in the line"), "Line 5:  a > 0 → false");
        QVERIFY(app.shows("A change at or near line 5 makes all"));
    }

    void theLaunchIsShownChangedAndKept() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, readFile(dataPath("app/programs/samples/menu.py")));
        QVERIFY(
            waitUntil([&] { return app.shows("Starts the program for n = 1 to 8, with n as"); }));
        QVERIFY(does(app, "Ctrl+Return") && app.shows("It asks for more input"));
        app.click("Change");
        app.find<QPlainTextEdit>("Input").setPlainText("1\n{n}\n2");
        app.find<QSpinBox>("The largest n").setValue(5);
        app.choose("Wanted", "All solutions");
        app.press("Return");
        QVERIFY(settles(app) && app.shows("Right for every n from 1 to 5."));
        app.relaunch();
        app.press("Ctrl+2");
        QVERIFY(waitUntil([&] {
            return app.shows("n = 1 to 5, with the input “1 ↵ {n} ↵ 2”. Wants all solutions.");
        }));
        app.click("Change");
        app.click("Guess Again");
        QVERIFY(settles(app) && app.shows("It asks for more input"));
    }

    void copiedTextIsRepairedInOneClick() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, "```python\n" + rightProgram().replace("    ", "\u00a0   ") + "```");
        QVERIFY(does(app, "Ctrl+Return"));
        QVERIFY(app.text("Finding").startsWith("Line 1 is a Markdown fence"));
        app.press("Return");
        QVERIFY(settles(app) && app.shows("Right for every n"));
        QCOMPARE(app.find<CodeEditor>().text(), rightProgram().trimmed());
    }

    void withNoConfinementItAsksFirst() {
        NQ_NEEDS_TOOL("python3")
        qputenv("NQ_LANDLOCK_VERSION", "0");
        const QScopeGuard reset([] { qunsetenv("NQ_LANDLOCK_VERSION"); });
        WindowDriver app;
        paste(app, rightProgram());
        QVERIFY(does(app, "Ctrl+Return") && app.shows("can read, change and delete your files"));
        QVERIFY(does(app, "Return") && app.text("Finding").startsWith("See where"));
        app.press("Ctrl+Return");
        app.click("Run It");
        QVERIFY(settles(app) && app.shows("Right for every n"));
        paste(app, rightProgram() + "# From a stranger");
        QVERIFY(does(app, "Ctrl+Return") && app.shows("can read, change and delete your files"));
    }

    void anotherDraftHasNoVerdicts() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, rightProgram());
        QVERIFY(does(app, "Ctrl+Return"));
        app.trigger(Command::NewDraft);
        app.click("Problem");
        QVERIFY(app.find<YourCodePage>().judge().verdicts().empty() &&
                app.text("Finding").startsWith("See where"));
    }

    void theProgramIsCopiedAndSaved() {
        WindowDriver app;
        paste(app, rightProgram());
        QGuiApplication::clipboard()->clear();
        app.trigger(Command::CopyCode);
        QCOMPARE(QGuiApplication::clipboard()->text(), rightProgram());
        app.press("Ctrl+S");
        app.chooseFile(app.path("mine"));
        QCOMPARE(QString(readFile(app.path("mine.py"))), rightProgram());
    }

    void stopEndsAProgramThatWouldNot() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, "import signal\nsignal.pause()\n");
        app.click("Run");
        app.click("Stop");
        QVERIFY(!app.find<YourCodePage>().judge().busy() &&
                app.text("Finding").startsWith("Stopped."));
    }

    void theEditorIndentsAndItsTextSurvives() {
        WindowDriver app;
        app.press("Ctrl+2");
        app.type("if n:");
        app.press("Return");
        app.type("go on");
        app.press("Return Backspace");
        app.relaunch();
        app.press("Ctrl+2");
        QCOMPARE(app.find<CodeEditor>().toPlainText(), "if n:\n    go on\n");
    }

    void anOpenedFileIsFollowedButNotRun() {
        WindowDriver app;
        const QString path = app.path("mine.js");
        Files::write(path, "const n = 4;\r\n");
        app.press("Ctrl+2 Ctrl+O");
        app.chooseFile(path);
        auto& editor = app.find<CodeEditor>();
        QCOMPARE(editor.toPlainText(), "const n = 4;\n");
        for (const QByteArray text : {"const n = 5;", "const n = 6;"}) {
            Files::write(path, text);
            QVERIFY(waitUntil([&] { return editor.toPlainText() == text; }));
        }
        editor.undo();
        QCOMPARE(editor.toPlainText(), "const n = 5;");
        QVERIFY(app.text("Finding").startsWith("See where"));
    }

    void pastedOutputIsDiagnosedAndLeadsToItsMistake() {
        WindowDriver app;
        QGuiApplication::clipboard()->setText(
            readFile(dataPath("app/reader/data/forgot-anti.json")));
        app.press("Ctrl+2 Ctrl+V");
        QVERIFY(waitUntil([&] { return app.shows("Every conflict is on a ↙ diagonal"); }));
        QVERIFY(app.shows("7 boards with n = 4") &&
                app.shows("Wrong: 5 boards are not solutions."));
        QVERIFY(app.find<AnswerList>().itemText(0).startsWith(
            "Board 2, line 1: The queens on row 1, column 3"));
        app.click("Watch this mistake run");
        QVERIFY(app.workspace().problem() ==
                (Problem{.n = 4, .mode = Mode::All, .mistake = Mistake::NoAnti}));

        app.press("Ctrl+2 Ctrl+A");
        app.type("1 3 0 2");
        QVERIFY(waitUntil([&] {
            return app.shows("Only one solution is there. The output does not show why.");
        }));
        QVERIFY(app.shows("choose One solution"));
        QVERIFY(app.find<AnswerList>().itemText(0).startsWith("Missing"));
    }

    void aTextWithTwoReadingsOffersBoth() {
        WindowDriver app;
        QGuiApplication::clipboard()->setText("n = 8\nTotal: 92\nTested 15720 placements");
        app.press("Ctrl+2 Ctrl+V");
        QVERIFY(waitUntil([&] { return app.shows("depends on what the text means"); }));
        app.choose("What the text means", "The count is 92, on line 2");
        QVERIFY(waitUntil([&] { return app.shows("Right: 92 solutions."); }));
        app.choose("What the text means", "The count is 15,720, on line 3");
        QVERIFY(waitUntil([&] { return app.shows("Wrong: n = 8 has 92 solutions"); }));
    }
};

NQ_TEST(YourCodeTest)
#include "your_code_test.moc"
