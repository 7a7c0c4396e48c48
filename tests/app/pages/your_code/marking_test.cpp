// Marking a class in the real window.
#include "app/pages/marking/mark_list.h"
#include "app/pages/marking/marking_page.h"
#include "app/pages/your_code/draft_button.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/dialogs.h"
#include "tests/support/class_folder.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/your_code.h"

#include <QJsonDocument>
#include <QLineEdit>

using namespace nq;
using namespace nq::test;

class MarkingTest : public QObject {
    Q_OBJECT

    static void pressMark(WindowDriver& app) {
        QVERIFY(waitUntil([&] { return app.shows("Students: "); }));
        app.click("Mark");
    }

    static bool isMarked(WindowDriver& app) {
        const ClassMarking& marking = app.find<MarkingPage>().marking();
        return waitUntil([&] { return !marking.busy(); });
    }

    /// The headings, and the names under them.
    static QStringList listed(WindowDriver& app) {
        const MarkList& list = app.find<MarkList>();
        QStringList items;
        for (Count item = 0; item < list.itemCount(); ++item)
            items << list.itemText(item).section(": ", 0, 0);
        return items;
    }

    static QString savedCsv(WindowDriver& app) {
        app.click("Save CSV…");
        app.chooseFile(app.path("marks.csv"));
        return Files::readText(app.path("marks.csv"), 1 << 20).utf8;
    }

private slots:
    void initTestCase() {
        NQ_NEEDS_TOOL("python3")
#ifndef Q_OS_LINUX
        QSKIP("These programs are run confined.");
#endif
    }

    void aDroppedFolderIsGroupedOpenedAndSaved() {
        WindowDriver app;
        const QByteArray starter = "from search import count\nprint(count(4), 'solutions')\n";
        putFiles(app.path("class"),
                 {{"=ann.py", countingSearch(true) + "print(count(4), 'solutions')\n"},
                  {"bob/main.py", starter},
                  {"bob/search.py", countingSearch(false)},
                  {"s10.py", "print(queens\n"},
                  {"s9.py", "print(queens\n"},
                  {"<b>notes.txt", "Sorry"},
                  {".DS_Store", ""}});
        putFiles(app.path(""), {{"private.py", countingProgram(true)}});
        QFile::link(app.path("private.py"), app.path("class/link.py"));
        app.drop(app.path("class"));
        pressMark(app);
        QVERIFY(isMarked(app));
        QCOMPARE(app.text("Class"), "Marked class: 6 of 6. 1 right, 3 wrong, 2 with no verdict. "
                                    "Each program's aim is guessed.");
        QStringList items = listed(app);
        QVERIFY(items.takeAt(3).endsWith(" (1)"));
        QCOMPARE(items.join(u'|'), "Fails with an error (2)|s9.py|s10.py|bob|No verdict (2)|"
                                   "<b>notes.txt|link.py|Right (1)|=ann.py");

        app.click(app.find<MarkList>(), 4);
        QVERIFY(waitUntil([&] { return app.findIfAny<YourCodePage>() != nullptr; }));
        auto& page = app.find<YourCodePage>();
        QCOMPARE(app.find<CodeEditor>().highlights().faulty, 4);
        QCOMPARE(app.find<DraftButton>().accessibleName(), "Draft: bob/search.py");
        QVERIFY(page.drafts().current().file.path.isEmpty());
        QVERIFY(settles(app));
        QCOMPARE(app.find<CodeEditor>().highlights().faulty, 4);
        QVERIFY(page.judge().shown()->faultStep == page.workspace().player.wantedStep());
        QVERIFY(!QJsonDocument(page.judge().saved().json()).toJson().contains("bob"));
        app.trigger(Command::SaveRecording);
        app.chooseFile(app.path("fault.nqueens"));
        QVERIFY(!Files::read(app.path("fault.nqueens"), 1 << 20).contains("bob"));
        app.press("F5 Ctrl+2");
        QCOMPARE(app.find<DraftButton>().accessibleName(), "Draft: The program");
        QVERIFY(!app.shows("bob") && !app.shows("main.py"));
        app.press("F5");

        app.click("Back to the class's results");
        QVERIFY(savedCsv(app).contains("\r\n'=ann.py,right,4,,,"));
        app.click("Close");
        QVERIFY(app.findIfAny<MarkList>() == nullptr);

        const DraftStore store(app.path("nqueens"));
        page.drafts().keep();
        QVERIFY(store.list().drafts.empty());
        app.find<CodeEditor>().appendPlainText("# The lecturer's own try");
        app.relaunch();
        QCOMPARE(store.list().drafts.at(0).name, "A submission");
        QCOMPARE(store.list().drafts.at(0).project.start, "main.py");
    }

    void aDroppedZipBecomesFeedbackAndSlides() {
#if !NQ_HAS_ZIP
        QSKIP("This build has no libzip.");
#endif
        WindowDriver app;
        const QByteArray signedCode =
            "\"\"\"By Zoë\"\"\"\n# Zoë, number 4711\n" + countingProgram(false);
        putFiles(app.path("week"),
                 {{"Zoë_1_assignsubmission_file/q.py", signedCode},
                  {"Bob_2_assignsubmission_file/q.py", "author = 'Bob'\n" + countingProgram(false)},
                  {"Cy_3_assignsubmission_file/q.py", countingProgram(true)}});
        putFiles(app.path(""), {{"model.py", countingProgram(true)}});
        zipFolder(app.path("week"));
        app.drop(app.path("week.zip"));
        QVERIFY(waitUntil(
            [&] { return app.shows("week.zip looks like a download of Moodle. Students: 3."); }));
        app.click("A model answer…");
        app.chooseFile(app.path("model.py"));
        QVERIFY(waitUntil([&] { return app.findIfAny<NumberBox>("The largest n") != nullptr; }));
        app.find<NumberBox>("The largest n").setValue(6);
        app.click("Run");
        QVERIFY(
            waitUntil([&] { return app.shows("judged by the same task: what model.py does."); }));
        pressMark(app);
        QVERIFY(isMarked(app));
        QVERIFY(savedCsv(app).contains(",Cy,6,6\r\n"));

        app.choose("Order", "By tests passed");
        QCOMPARE(listed(app), (QStringList{"Bob", "Zoë", "Cy"}));
        app.find<QLineEdit>("Search the results").setFocus();
        app.type("zo");
        QCOMPARE(listed(app), QStringList{"Zoë"});

        app.click("Make slides of the faults");
        QVERIFY(waitUntil([&] { return app.lecture().size() == 1; }));
        const Slide slide = app.lecture().slides().front();
        QCOMPARE(slide.title, "Accepts an attacked square (2 of 3 programs)");
        const QString saved = SavedRun{.slides = {slide}}.toJson();
        QVERIFY(!saved.contains("Zoë") && !saved.contains("# Z") && !saved.contains("'Bob'"));
        QCOMPARE(slide.place->recording->replay({})->faultStep, slide.place->step);
        app.lecture().markSaved();

        app.click("Write feedback…");
        app.chooseFile(app.path(""));
        QVERIFY(waitUntil([&] {
            return QFileInfo::exists(app.path("week feedback/Zoë/recording.nqueens")) &&
                   app.findIfAny<QDialog>() == nullptr;
        }));
        QVERIFY(Files::read(app.path("week feedback/Cy/feedback.html"), 1 << 20)
                    .contains("Your program is right."));
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "");
        app.drop(app.path("week feedback/Zoë/recording.nqueens"));
        QVERIFY(settles(app));
        QVERIFY2(app.text("Finding").contains("attacks it"), qPrintable(app.text("Finding")));
        QCOMPARE(app.find<CodeEditor>().highlights().faulty, 6);
    }

    void aModelOfAnotherProblemGetsItsCallsInTheForm() {
        WindowDriver app;
        const QByteArray model = "def twice(n):\n    return 2 * n\n";
        putFiles(app.path(""), {{"model.py", model},
                                {"class/ann.py", model},
                                {"class/bob.py", "def twice(n):\n    return n * n\n"}});
        app.drop(app.path("class"));
        app.click("A model answer…");
        app.chooseFile(app.path("model.py"));
        QVERIFY(waitUntil([&] { return app.findIfAny<QLineEdit>("Call 1") != nullptr; }));
        app.find<QLineEdit>("Call 1").setText("twice(3)");
        app.click("Run");
        QVERIFY(waitUntil([&] { return app.shows("judged by the same task"); }));
        pressMark(app);
        QVERIFY(isMarked(app));
        QCOMPARE(app.text("Class").trimmed(),
                 "Marked class: 2 of 2. 1 right, 1 wrong, 0 with no verdict.");
    }

    void aNotebookOpensOnYourCode() {
        WindowDriver app;
        const QByteArray notebook =
            R"({"cells": [{"cell_type": "code", "source": ["a = 1\n", "b = 2"]}]})";
        putFiles(app.path(""), {{"mine.ipynb", notebook}});
        app.drop(app.path("mine.ipynb"));
        QCOMPARE(app.find<CodeEditor>().text(), "# Notebook cell 1\na = 1\nb = 2\n");
        QVERIFY(app.find<YourCodePage>().drafts().current().file.path.isEmpty());
    }

    void stopKeepsARowForEach() {
        WindowDriver app;
        putFiles(app.path("class"),
                 {{"a.txt", "Sorry"}, {"b.py", "import time\ntime.sleep(99)\n"}});
        app.trigger(Command::MarkPrograms);
        app.click("Choose a folder…");
        app.chooseFile(app.path("class"));
        pressMark(app);
        const MarkList& list = app.find<MarkList>();
        QVERIFY(waitUntil([&] { return list.itemCount() > 0; }));
        QVERIFY(app.text("Class").startsWith("Marking class: 1 of 2 done."));
        app.click("Stop Marking");
        QCOMPARE(listed(app).join(u'|'), "No verdict (1)|a.txt|Not marked (1)|b.py");
        QVERIFY(savedCsv(app).contains("b.py,,,,,Marking was stopped"));
    }

    void anEmptyFolderIsRefused() {
        WindowDriver app;
        QDir().mkpath(app.path("class"));
        app.drop(app.path("class"));
        QVERIFY(waitUntil([&] { return app.shows("There is nothing to mark in class."); }));
    }

    void aKindThatIsNotOfferedIsNotSaved() {
        WindowDriver app;
        QString chosen;
        const auto saveAs = [&](const QString& name) {
            Dialogs::askForFileToSave(app.window.get(), {}, "board.png",
                                      {{"PNG", "png"}, {"SVG", "svg"}},
                                      [&](const QString& path, int) { chosen = path; });
            QVERIFY(waitUntil([&] { return app.find<QDialog>().isActiveWindow(); }));
            app.chooseFile(app.path(name));
        };
        saveAs("lecture.v2");
        QCOMPARE(std::exchange(chosen, {}), app.path("lecture.v2.png"));
        saveAs("fig.JPG");
        QVERIFY(chosen.isEmpty());
        QVERIFY(app.shows("cannot be saved as .jpg. It can be saved as: .png, .svg"));
    }
};

NQ_TEST(MarkingTest)
#include "app/lecture/saved_run.h"
#include "app/widgets/fields.h"
#include "marking_test.moc"
