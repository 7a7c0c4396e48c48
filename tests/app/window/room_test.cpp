// A lecture in a room with a laptop and a projector, which two-screens.json describes.
#include "app/lecture/export/export.h"
#include "app/lecture/slide_painter.h"
#include "app/pages/watch/notes_view.h"
#include "app/teaching/slide_list.h"
#include "tests/support/presenting.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/your_code.h"

#include <QApplication>
#include <QCheckBox>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScopeGuard>

#ifdef QT_DBUS_LIB
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#include <QDBusVirtualObject>
#endif

using namespace nq;
using namespace nq::test;

namespace {

SlideView* audiencesSlide() {
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (auto* slide = qobject_cast<SlideView*>(window); slide != nullptr && slide->isVisible())
            return slide;
    }
    return nullptr;
}

void presentOn(WindowDriver& app, const QString& words) {
    for (const QAction* menu : app.window->menuBar()->actions()) {
        for (const QAction* item : menu->menu()->actions()) {
            for (QAction* choice :
                 item->text() == "Present On" ? item->menu()->actions() : QList<QAction*>()) {
                if (choice->text().contains(words))
                    return choice->trigger();
            }
        }
    }
    QFAIL("No such screen");
}

void addThreeSlides(WindowDriver& app) {
    app.lecture().load(
        {{.place = Place{.step = 2}, .last = 3, .title = "One"},
         {.place = Place{.problem = {.n = 6}, .step = 5, .byLine = true, .panel = Panel::Code},
          .last = 9,
          .title = "Two"},
         {.place = Place{.step = 32}, .last = 32, .title = "Three"}});
}

QString shownOnSlide(WindowDriver& app) {
    presented(app);
    return app.text("Slide");
}

} // namespace

#ifdef QT_DBUS_LIB
/// Stands in for the desktop.
class ScreenSaverService : public QDBusVirtualObject {
public:
    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection&) override {
        QMetaObject::invokeMethod(this, [=, this] {
            inhibitor = message.member() == "Inhibit" && message.signature() == "ss"
                            ? message.service()
                            : QString();
        });
        return true;
    }

    QString inhibitor;
};
#endif

class PaintCounter : public QObject {
public:
    bool eventFilter(QObject*, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int paints = 0;
};

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QCOMPARE(QGuiApplication::screens().size(), 2); }

    // First, since the address of the bus is read only once.
    void theScreensaverStaysOffWhileItLasts() {
#ifdef QT_DBUS_LIB
        NQ_NEEDS_TOOL("dbus-daemon")
        const QTemporaryDir folder;
        QProcess daemon;
        daemon.start("dbus-daemon", {"--session", "--nofork", "--print-address",
                                     "--address=unix:dir=" + folder.path()});
        const auto end = qScopeGuard([&] {
            QDBusConnection::disconnectFromBus("desktop");
            daemon.terminate();
            daemon.waitForFinished();
        });
        QVERIFY(daemon.waitForReadyRead());
        const QByteArray address = daemon.readLine().trimmed();
        qputenv("DBUS_SESSION_BUS_ADDRESS", address);
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        ScreenSaverService service;
        QVERIFY(desktop.registerService("org.freedesktop.ScreenSaver") &&
                desktop.registerVirtualObject("/org/freedesktop/ScreenSaver", &service));
        WindowDriver app;
        app.press("F5");
        QVERIFY(waitUntil([&] { return !service.inhibitor.isEmpty(); }));
        QVERIFY(desktop.interface()->isServiceRegistered(service.inhibitor));
        app.press("Esc");
        QVERIFY(waitUntil(
            [&] { return !desktop.interface()->isServiceRegistered(service.inhibitor); }));
        desktop.unregisterObject("/org/freedesktop/ScreenSaver");
#else
        QSKIP("This build has no Qt D-Bus.");
#endif
    }

    void theProjectorGetsTheSlideAndTheLaptopTheNext() {
        WindowDriver app({}, {1024, 640});
        addThreeSlides(app);
        app.press("F5");
        QVERIFY(presented(app).startsWith("One"));
        SlideView* audience = audiencesSlide();
        QVERIFY(audience != nullptr && audience->isFullScreen() &&
                audience->screen()->name() == "projector");
        QVERIFY(app.window->isFullScreen() && app.window->screen()->name() == "laptop");
        QCOMPARE(audience->spokenValue(), app.text("Slide"));
        QVERIFY(app.text("Next slide").startsWith("Two") &&
                app.text("What comes next") == "Next, slide 2: Two");
        app.click("Next");
        app.click("Next");
        QVERIFY(presented(app).startsWith("Two") && audience->spokenValue().startsWith("Two") &&
                app.text("Next slide").startsWith("Three"));
        app.press(".");
        QVERIFY(shownOnSlide(app).startsWith("Two"));
        QCOMPARE(audience->grab().toImage().pixelColor(50, 50), Qt::black);
        app.press("Esc");
        QVERIFY(audiencesSlide() == nullptr && !app.window->isFullScreen());
        QCOMPARE(app.window->size(), QSize(1024, 640));
    }

    void theScreenIsChosenAndRemembered() {
        WindowDriver app({}, {1024, 640});
        addThreeSlides(app);
        presentOn(app, "laptop");
        app.press("F5");
        QVERIFY(audiencesSlide()->screen()->name() == "laptop" &&
                app.window->screen()->name() == "projector");
        audiencesSlide()->close();
        QVERIFY(waitUntil([&] { return !app.window->state().isPresenting(); }));
        QCOMPARE(app.window->screen()->name(), "laptop");

        presentOn(app, "Window");
        app.relaunch();
        app.press("F5 Right");
        QCOMPARE(presented(app), " | Place a queen on row 0, column 0.");
        QVERIFY(audiencesSlide() == nullptr && !app.window->isFullScreen() &&
                app.findIfAny<Canvas>("Next slide") == nullptr);
    }

    void theArrowsWalkTheSlidesFromWhereTheyStart() {
        WindowDriver app;
        addThreeSlides(app);
        const QStringList expected = framesOf(app.lecture().slides());
        app.press("Shift+PgDown Shift+PgDown Shift+F5");
        QVERIFY(presented(app).startsWith("Two"));
        app.press("Esc F5");
        for (const QString& picture : expected) {
            QCOMPARE(presented(app), picture);
            app.press("Right");
        }
        app.press("Left");
        QCOMPARE(presented(app), expected[expected.size() - 2]);
        // The window is as it was, and the arrows go on past the end of a slide.
        app.press("Esc");
        QVERIFY(app.place() == *app.lecture().slides()[1].place);
        app.press("L Right Right Right Right Right Right");
        QVERIFY(app.lecture().index() == 1 && app.step() == 11);
    }

    void thePageIsNotPaintedOverThePresentation() {
        WindowDriver app;
        addThreeSlides(app);
        PaintCounter page;
        for (QWidget* part : app.window->centralWidget()->findChildren<QWidget*>())
            part->installEventFilter(&page);
        app.press("Ctrl+L");
        QVERIFY(waitUntil([&] { return page.paints > 0; }));
        app.actions()[Command::Present]->trigger();
        page.paints = 0;
        presented(app);
        app.press("Ctrl+PgDown");
        give(app, 3);
        QCOMPARE(page.paints, 0);
        app.press("Esc");
        QVERIFY(waitUntil([&] { return page.paints > 0; }));
    }

    void oneKeyEndsADetourAtTheVeryLine() {
        WindowDriver app;
        addThreeSlides(app);
        app.press("Shift+PgDown Shift+PgDown Shift+F5 Right Right Right");
        const QString before = shownOnSlide(app);
        const Cursor place = app.player().moment().cursor();
        QVERIFY(!app.player().moment().isEvent() &&
                !app.actions()[Command::EndDetour]->isEnabled());
        for (const char* detour :
             {"[ Right Right", "] [ Right", "End", "Ctrl+4 Right", "Ctrl+3", "A N"}) {
            app.press(detour);
            QVERIFY2(shownOnSlide(app).contains("Backspace goes back"), detour);
            QCOMPARE(app.lecture().index(), 1);
            app.press("Backspace");
            QCOMPARE(shownOnSlide(app), before);
            QVERIFY(app.player().moment().cursor() == place);
        }
    }

    void aDetourToTheEditorHasAWayBack() {
        WindowDriver app;
        addThreeSlides(app);
        app.press("Shift+PgDown Shift+PgDown Shift+F5 Right");
        const QString before = shownOnSlide(app);
        for (const bool byKey : {true, false}) {
            app.press("Ctrl+2");
            QVERIFY(waitUntil([&] { return app.findIfAny<Presenter>() == nullptr; }));
            QVERIFY(app.findIfAny<SlideStrip>() == nullptr);
            app.find<CodeEditor>().setFocus();
            app.press("Ctrl+A X Y Backspace");
            QCOMPARE(app.find<CodeEditor>().toPlainText().toLower(), "x");
            byKey ? app.press("Shift+F5") : app.click("Back to the slide (Shift+F5)");
            QVERIFY(waitUntil([&] { return app.findIfAny<Presenter>() != nullptr; }));
            QCOMPARE(shownOnSlide(app), before);
        }
    }

    void aQuestionIsAnsweredByTheNextPress() {
        WindowDriver app;
        for (const bool isAlone : {true, false}) {
            app.press("Ctrl+1 Ctrl+B");
            app.find<QPlainTextEdit>("Text").setPlainText("How many <b>queens</b>\nfit?");
            app.find<QPlainTextEdit>("Answer").setPlainText("Four.");
            app.find<QCheckBox>().setChecked(isAlone);
            app.press("Return");
        }
        app.press("Right Ctrl+Shift+E F5");
        const std::vector<Slide> slides = app.lecture().slides();
        QVERIFY(!slides[0].place && SavedRun::fromJson(app.snapshot().toJson()).slides == slides);
        QStringList shown;
        for (const Slide& slide : slides) {
            for (const SlideFrame& frame : SlideFrame::allOf(slide, {})) {
                shown << shownOnSlide(app);
                QVERIFY(shown.last().contains("How many <b>queens</b>\nfit?") &&
                        shown.last().contains(frame.moment.sentence.text));
                QCOMPARE(shown.last().contains("Four."), frame.showsAnswer);
                app.press("PgDown");
            }
        }
        QVERIFY(shown.size() == 5 && !shown[0].contains("Four.") && !shown[2].contains("Four."));
        for (; !shown.isEmpty(); app.press("PgUp"))
            QCOMPARE(shownOnSlide(app), shown.takeLast());
    }

    void aRecordingIsASlideThatNeverRuns() {
        NQ_NEEDS_TOOL("python3")
        NQ_NEEDS_TOOL("pdftotext")
        WindowDriver app;
        app.addSlide("Ours");
        paste(app, Challenge::withId("bug-3")->starterIn(Language::Python));
        QVERIFY(does(app, "Ctrl+Return") && does(app, "Left"));
        app.addSlide("A mistake that many of you made");
        QVERIFY(does(app, "Right Ctrl+Shift+E"));
        app.trigger(Command::Save);
        app.chooseFile(app.path("week.nqueens"));
        app.trigger(Command::NewDraft);
        app.relaunch();

        const QString reader = QStandardPaths::findExecutable("pdftotext");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "");
        app.window->runFile().open(app.path("week.nqueens"));
        const QStringList expected = framesOf(app.lecture().slides());
        QVERIFY(expected.size() == 3 && expected.last().contains("still holds"));
        app.press("F5");
        QCOMPARE(give(app, expected.size()), expected);
        QVERIFY(app.text("Slide").contains("slide 2 of 2"));
        app.press("Ctrl+Return");
        QCOMPARE(presented(app), expected.last());
        QVERIFY(audiencesSlide()->frame()->trace->listing.faultyLine > 0);
        app.press("Ctrl+1");
        QVERIFY(presented(app).contains("Start with"));
        app.press("Backspace");
        QCOMPARE(presented(app), expected.last());
        QVERIFY(exportTo(app.path("week.pdf"),
                         {.type = FileType::Pdf, .slides = app.lecture().slides()}));
        const QString pages = runProgram(reader, {app.path("week.pdf"), "-"}).output;
        QVERIFY2(pages.contains("still holds") && pages.contains("cols.add(col)"),
                 qPrintable(pages));
    }

    void aSlideShowsWhatWasOnScreen() {
        WindowDriver app;
        app.press("Right Right Alt+5");
        app.find<NotesView>().scrollToParagraph(4);
        app.addSlide("Notes");
        app.press("Alt+1 S");
        app.addSlide("Two panels");
        app.press("Alt+0");
        app.trigger(Command::ShowCalls);
        app.addSlide("Board");
        app.press("F5");
        presented(app);
        const std::optional<SlideFrame>& frame = app.find<Presenter>().frame();
        QVERIFY(frame->panels == std::vector{Panel::Notes} && frame->notesFrom == 4 &&
                frame->notes.contains("Why it works"));
        app.press("PgDown");
        presented(app);
        QVERIFY((frame->panels == std::vector{Panel::Code, Panel::Tree}));
        app.press("PgDown");
        presented(app);
        QVERIFY(frame->panels.empty() && !frame->moment.calls.empty());
        const auto pictureOf = [](const SlideFrame& shown) {
            QImage image(1280, 720, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintSlide(painter, image.size(), shown, Theme::light());
            return image;
        };
        SlideFrame withNoCalls = *frame;
        withNoCalls.moment.calls.clear();
        QCOMPARE(pictureOf(*frame), pictureOf(withNoCalls));
    }

    void theCoordinatesAreSetOnceForALecture() {
        WindowDriver app;
        addThreeSlides(app);
        app.press("Ctrl+3");
        app.trigger(Command::CountFromOne);
        app.trigger(Command::ColumnsFirst);
        app.press("F5");
        QCOMPARE(presented(app), "One | Place a queen on column 1, row 1.");
        for (const Slide& slide : app.lecture().slides())
            QVERIFY((slide.place->codeOptions.coordinates == Coordinates{true, 1}));
    }
};

NQ_TEST(RoomTest)
#include "room_test.moc"
