// A lecture is given with a clicker, and shows what its export shows.
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/notes_view.h"
#include "app/run/blocking_seek.h"
#include "tests/support/presenting.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTest>
#include <Qt>

using namespace nq;
using namespace nq::test;

class LecturingTest : public QObject {
    Q_OBJECT

private slots:
    void aLectureIsPreparedGivenAndSentHome() {
        NQ_NEEDS_TOOL("pdftotext")
        WindowDriver app;
        app.addSlide("Start");
        app.press("Right Right Ctrl+Shift+E Alt+2 N");
        app.addSlide("<b>Tree</b>");
        app.press("Alt+1 Home Right L");
        app.addSlide("Lines");
        app.press("L Right L Ctrl+Shift+E L ] ] A N Alt+4");
        app.addSlide("Six");
        app.press("Alt+3 Right");
        app.addSlide("Steps");
        app.press("] ] Shift+A Ctrl+4");
        app.addSlide("Race");
        QVERIFY(waitUntil([&] { return app.find<RacePage>().race().measured(); }));
        app.press("Right Right Right");
        QVERIFY(waitUntil([&] { return app.find<RacePage>().race().clock() == 3; }));
        app.press("Ctrl+Shift+E Ctrl+1 Alt+2");
        app.addSlide("Eight");
        app.press("Ctrl+3");
        app.click("A queen in the corner");
        app.addSlide("Puzzle");
        for (int move = 0; move < 7; ++move)
            app.press("Alt+Up");
        app.press("Shift+PgDown Shift+PgDown Alt+Down Ctrl+S");
        app.chooseFile(app.path("lecture"));
        const std::vector<Slide> prepared = app.lecture().slides();

        app.relaunch();
        app.window->runFile().open(app.path("lecture.nqueens"));
        QCOMPARE(app.slideTitles(), "Puzzle Start Lines <b>Tree</b> Six Steps Race Eight");
        QVERIFY(app.lecture().slides() == prepared && !app.window->isWindowModified());
        const QStringList expected = framesOf(prepared);
        QCOMPARE(expected.size(), 20);
        app.press("F5");
        QVERIFY(app.window->isFullScreen() && !app.window->menuBar()->isVisible());
        QCOMPARE(give(app, expected.size()), expected);
        QVERIFY(app.find<Presenter>().frame()->panels == std::vector{Panel::Tree});
        app.press("PgDown");
        for (auto picture = expected.rbegin(); picture != expected.rend();
             ++picture, app.press("PgUp"))
            QCOMPARE(presented(app), *picture);

        app.press("Esc Ctrl+E Return");
        app.chooseFile(app.path("slides"));
        QVERIFY(waitUntil([&] {
            return QFile::exists(app.path("slides.pdf")) &&
                   QApplication::activeModalWidget() == nullptr;
        }));
        const QStringList pages =
            QString(runProgram("pdftotext", {"-raw", app.path("slides.pdf"), "-"}).output)
                .split(u'\f', Qt::SkipEmptyParts);
        QCOMPARE(pages.size(), expected.size());
        for (qsizetype page = 0; page < pages.size(); ++page) {
            for (const QString& part : expected[page].split(" | "))
                QVERIFY2(pages[page]
                             .normalized(QString::NormalizationForm_KC)
                             .simplified()
                             .contains(part),
                         qPrintable(pages[page]));
        }
        QVERIFY(pages[4].contains("def place(row):") && pages[12].contains("leads to a solution"));
    }

    void theExampleIsGivenAsItIsExported() {
        WindowDriver app;
        app.trigger(Command::ExampleLecture);
        QCOMPARE(app.lecture().index(), 0);
        const QStringList expected = framesOf(app.lecture().slides());
        app.press("F5");
        QCOMPARE(give(app, expected.size()), expected);
        for (const char* blanks : {".", "B"}) {
            app.press(blanks);
            QCOMPARE(app.find<Presenter>().grab().toImage().pixelColor(50, 50), Qt::black);
            app.press("PgUp");
            QCOMPARE(presented(app), expected.last());
        }
        QVERIFY(expected.last().contains("Solved"));
        app.press("G");
        app.type("9");
        app.press("Return");
        QVERIFY(presented(app).startsWith("The whole search is a tree"));
    }

    void pageDownAnswersAQuestionBeforeItGoesOn() {
        WindowDriver app({.n = 6});
        app.press("Right Right Right Right P");
        app.addSlide("Ask");
        app.press("F5");
        QCOMPARE(presented(app), "Ask | This calls place(2). Which line runs next?");
        QVERIFY(app.workspace().moment().counters.contains("0 taken back"));
        app.press("PgDown");
        QCOMPARE(presented(app), "Ask | This calls place(2). Which line runs next?");
        const Sentence answer = app.find<Presenter>().frame()->moment.sentence;
        QVERIFY2(answer.reason.startsWith("The answer: line 7", Qt::CaseInsensitive),
                 qPrintable(answer.reason));
        QVERIFY(SlideFrame::allOf(app.lecture().slides().at(0), {}).at(1).moment.sentence ==
                answer);
        app.press("PgUp");
        QCOMPARE(presented(app), "Ask | This calls place(2). Which line runs next?");
        QVERIFY(app.find<Presenter>().frame()->moment.sentence != answer);
    }

    void aQuestionHidesTheReasonAndTheAttack() {
        const std::vector<SlideFrame> frames = SlideFrame::allOf(
            {.place = Place{.problem = {.n = 4}, .step = 4}, .text = "Why?", .answer = "So."}, {});
        const Moment& asked = frames.at(0).moment;
        QVERIFY(asked.sentence.reason.isEmpty() && asked.board.attacks.empty() &&
                !asked.trueClause);
        const Moment& told = frames.at(1).moment;
        QVERIFY(told.sentence.reason.startsWith("Same ↘") && !told.board.attacks.empty());
    }

    void aWindowThatShowedASlideShowsTheOneAtWhichYouLeft() {
        WindowDriver app({.n = 4});
        app.addSlide("Four");
        app.press("]");
        app.addSlide("Five");
        app.press("F5 Esc");
        QCOMPARE(app.lecture().index(), 0);
        QCOMPARE(app.find<WatchPage>().place().problem.n, 4);
    }

    void pageUpBringsAQuestionBack() {
        WindowDriver app({.n = 5});
        Lecture& lecture = app.lecture();
        lecture.add({.place = Place{.problem = {.n = 6}, .step = 5, .predicts = true}, .last = 12});
        lecture.add({.place = Place{.problem = {.n = 4}}, .title = "Next"});
        const QStringList forward = framesOf(lecture.slides());
        lecture.setIndex(0);
        app.press("F5");
        QCOMPARE(give(app, forward.size()), forward);

        // Backwards, a question comes without its answer.
        QStringList questionsOnce = forward;
        questionsOnce.erase(std::unique(questionsOnce.begin(), questionsOnce.end()),
                            questionsOnce.end());
        QVERIFY(questionsOnce.size() < forward.size());
        QStringList backward{presented(app)};
        while (backward.size() < questionsOnce.size()) {
            app.press("PgUp");
            backward.prepend(presented(app));
        }
        QCOMPARE(backward, questionsOnce);
        QCOMPARE(give(app, forward.size()), forward);
    }

    void bothQuestionsOfOneStepAreAsked() {
        const std::vector<Question> questions = questionsFrom(*ComputedTrace::of({}), 1, {});
        const auto first = std::ranges::adjacent_find(
            questions, {}, [](const Question& each) { return each.moment.step.number(); });
        QVERIFY(first != questions.end());
        const Count step = first->moment.step.number();
        WindowDriver app;
        app.lecture().add({.place = Place{.step = 1, .predicts = true}, .last = step});
        const QStringList frames = framesOf(app.lecture().slides());
        const QString earlier = " | " + first[0].moment.sentence.text;
        const QString later = " | " + first[1].moment.sentence.text;
        QCOMPARE(frames.last(4), (QStringList{earlier, earlier, later, later}));
        app.press("F5");
        QCOMPARE(give(app, frames.size()), frames);
        app.press("PgUp PgUp");
        QCOMPARE(presented(app), earlier);
    }

    void aRaceIsAddedWholeAndEndsOnItsWinner() {
        WindowDriver app({.n = 8});
        app.press("Ctrl+4");
        QVERIFY(waitUntil([&] { return app.find<RacePage>().race().measured(); }));
        app.addSlide("Race");
        const QStringList expected = framesOf(app.lecture().slides());
        QCOMPARE(expected.last(), "Race | Arc consistency wins, with 20 placements.");
        app.press("F5");
        QCOMPARE(give(app, expected.size()), expected);
    }

    void aQuestionComesWithWhatItTakesToAnswerIt() {
        QStringList answers;
        for (const SlideFrame& frame :
             SlideFrame::allOf({.place = Place{.step = 11, .predicts = true}, .last = 18}, {})) {
            QCOMPARE(frame.panels.empty(), !frame.moment.sentence.text.contains(
                                               QRegularExpression("hich line|What is in")));
            answers << frame.moment.sentence.reason;
        }
        QVERIFY(answers.contains("The answer: the queen in row 0, or in row 2"));
    }

    void aLongRaceStopsWhileItsQuickRacersRun() {
        const std::vector<Count> ticks =
            Slide{.place = Place{.step = 0}, .last = 1'485'548}.ticks();
        QCOMPARE(ticks.back(), 1'485'548);
        QCOMPARE(std::ranges::count_if(ticks, [](Count tick) { return tick < 113; }), 4);
    }

    void presentingLeavesTheWindowItsSize() {
        const QSize usual(1024, 640);
        WindowDriver app({.n = 8}, usual);
        const QByteArray geometry = app.window->saveGeometry();
        app.press("F5 Alt+1 Ctrl+3 Ctrl+1 Alt+2 Esc");
        QVERIFY(waitUntil([&] { return !app.window->isFullScreen(); }));
        QCOMPARE(app.window->size(), usual);
        app.window->showMaximized();
        app.press("F5 Esc");
        QVERIFY(app.window->isMaximized());
        app.window->showNormal();
        app.press("F5");
        QVERIFY(app.window->close());
        QCOMPARE(Settings::load().geometry, geometry);
    }

    void presentingKeepsThePageAndGivesTheTabsBack() {
        WindowDriver app;
        app.press("Alt+5 F5 Alt+1 PgDown");
        QCOMPARE(presented(app), " | Place a queen on row 0, column 0.");
        QVERIFY(app.find<Presenter>().frame()->panels == std::vector{Panel::Code});
        app.press("Ctrl+4");
        QVERIFY(presented(app).contains("This is turn") && app.window->isFullScreen());
        app.press("Esc");
        QVERIFY(!app.window->isFullScreen());
        QVERIFY(app.findIfAny<NotesView>() != nullptr && app.findIfAny<CodeView>() == nullptr);
    }
};

NQ_TEST(LecturingTest)
#include "lecturing_test.moc"
