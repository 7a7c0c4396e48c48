// What a lecturer does: slides, files, presenting and exporting.
#include "app/algorithms/statement.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/notes_view.h"
#include "app/widgets/number_box.h"
#include "app/window/presenter.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QGuiApplication>
#include <QListView>
#include <QMenuBar>
#include <QMimeData>
#include <QRegularExpression>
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

/// The title and the place of what the audience sees, once it is there.
QString onStage(WindowDriver& app) {
    const auto& presenter = app.find<Presenter>();
    const Race& race = app.window->findChild<RaceTab*>()->race();
    for (int round = 0; round < 3; ++round) {
        app.settle();
        if (!waitUntil([&] {
                return !presenter.busy() && presenter.stage() &&
                       !app.workspace().prediction.busy() && race.idle() &&
                       (app.window->commands().screen() != Screen::Race || race.measured());
            }))
            return {};
        QCoreApplication::processEvents();
    }
    return presenter.stage()->title + " | " + presenter.stage()->moment.sentence.text;
}

QString titlesOf(WindowDriver& app) {
    QStringList titles;
    for (const Slide& slide : app.workspace().lecture.slides())
        titles << slide.title;
    return titles.join(u' ');
}

/// Page Down, so many times, and all that it shows.
QStringList give(WindowDriver& app, qsizetype pictures) {
    QStringList shown{onStage(app)};
    while (shown.size() < pictures) {
        app.press("PgDown");
        shown << onStage(app);
    }
    return shown;
}

QStringList stagesOf(const std::vector<Slide>& slides) {
    QStringList all;
    for (const Slide& slide : slides) {
        for (const Stage& stage : Stage::allOf(slide, {}))
            all << stage.title + " | " + stage.moment.sentence.text;
    }
    return all;
}

} // namespace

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
        QVERIFY(waitUntil([&] { return app.find<RaceTab>().race().measured(); }));
        app.press("Right Right Right");
        QVERIFY(waitUntil([&] { return app.find<RaceTab>().race().clock() == 3; }));
        app.press("Ctrl+Shift+E Ctrl+1 Alt+2");
        app.addSlide("Eight");
        app.press("Ctrl+3");
        app.click("A queen in the corner");
        app.addSlide("Puzzle");
        for (int move = 0; move < 7; ++move)
            app.press("Alt+Up");
        app.press("B B Alt+Down Ctrl+S");
        app.chooseFile(app.path("lecture"));
        const std::vector<Slide> prepared = app.workspace().lecture.slides();

        app.relaunch();
        app.window->runFile().open(app.path("lecture.nqueens"));
        QCOMPARE(titlesOf(app), "Puzzle Start Lines <b>Tree</b> Six Steps Race Eight");
        QVERIFY(app.workspace().lecture.slides() == prepared && !app.window->isWindowModified());
        const QStringList expected = stagesOf(prepared);
        QCOMPARE(expected.size(), 20);
        app.press("F5");
        QVERIFY(app.window->isFullScreen() && !app.window->menuBar()->isVisible());
        QCOMPARE(give(app, expected.size()), expected);
        QVERIFY(app.find<Presenter>().stage()->panels == std::vector{Panel::Tree});
        app.press("PgDown");
        for (auto picture = expected.rbegin(); picture != expected.rend();
             ++picture, app.press("PgUp"))
            QCOMPARE(onStage(app), *picture);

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
        QCOMPARE(app.workspace().lecture.place(), 0);
        const QStringList expected = stagesOf(app.workspace().lecture.slides());
        app.press("F5");
        QCOMPARE(give(app, expected.size()), expected);
        for (const char* blanks : {".", "B"}) {
            app.press(blanks);
            QCOMPARE(app.find<Presenter>().grab().toImage().pixelColor(50, 50), Qt::black);
            app.press("PgUp");
            QCOMPARE(onStage(app), expected.last());
        }
        QVERIFY(expected.last().contains("Solved"));
        app.press("G");
        app.type("9");
        app.press("Return");
        QVERIFY(onStage(app).startsWith("The whole search is a tree"));
    }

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
        QCOMPARE(titlesOf(app), "Three One Two");
        app.click(strip.viewport(), strip.visualRect(strip.model()->index(2, 0)).center());
        QVERIFY(app.step() == 2 && app.workspace().problem().n == 4);
        app.press("Up Del");
        QCOMPARE(titlesOf(app), "Three Two");
        app.press("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z");
        QCOMPARE(titlesOf(app), "One Two Two");
        app.press("Ctrl+Y");
        QCOMPARE(titlesOf(app), "One Two Three");
        QVERIFY(waitUntil([&] {
            return !strip.model()->index(0, 0).data(Qt::DecorationRole).value<QPixmap>().isNull();
        }));
    }

    void pageDownAnswersAQuestionBeforeItGoesOn() {
        WindowDriver app({.n = 6});
        app.press("Right Right Right Right P");
        app.addSlide("Ask");
        app.press("F5");
        QCOMPARE(onStage(app), "Ask | This calls place(2). Which line runs next?");
        QVERIFY(app.workspace().moment().counters.contains("0 taken back"));
        app.press("PgDown");
        QCOMPARE(onStage(app), "Ask | This calls place(2). Which line runs next?");
        const Sentence answer = app.find<Presenter>().stage()->moment.sentence;
        QVERIFY2(answer.reason.startsWith("The answer: line 7", Qt::CaseInsensitive),
                 qPrintable(answer.reason));
        QVERIFY(Stage::allOf(app.workspace().lecture.slides().at(0), {}).at(1).moment.sentence ==
                answer);
        app.press("PgUp");
        QCOMPARE(onStage(app), "Ask | This calls place(2). Which line runs next?");
        QVERIFY(app.find<Presenter>().stage()->moment.sentence != answer);
    }

    void pageUpBringsAQuestionBack() {
        WindowDriver app({.n = 5});
        Lecture& lecture = app.workspace().lecture;
        lecture.add({.problem = {.n = 6}, .first = 5, .last = 12, .predicts = true});
        lecture.add({.problem = {.n = 4}, .title = "Next"});
        const QStringList forward = stagesOf(lecture.slides());
        lecture.setPlace(0);
        app.press("F5");
        QCOMPARE(give(app, forward.size()), forward);

        // Backwards, a question comes without its answer.
        QStringList questionsOnce = forward;
        questionsOnce.erase(std::unique(questionsOnce.begin(), questionsOnce.end()),
                            questionsOnce.end());
        QVERIFY(questionsOnce.size() < forward.size());
        QStringList backward{onStage(app)};
        while (backward.size() < questionsOnce.size()) {
            app.press("PgUp");
            backward.prepend(onStage(app));
        }
        QCOMPARE(backward, questionsOnce);
        QCOMPARE(give(app, forward.size()), forward);
    }

    void aRaceIsAddedWholeAndEndsOnItsWinner() {
        WindowDriver app({.n = 8});
        app.press("Ctrl+4");
        QVERIFY(waitUntil([&] { return app.find<RaceTab>().race().measured(); }));
        app.addSlide("Race");
        const QStringList expected = stagesOf(app.workspace().lecture.slides());
        QCOMPARE(expected.last(), "Race | Arc consistency wins, with 20 placements.");
        app.press("F5");
        QCOMPARE(give(app, expected.size()), expected);
    }

    void aQuestionComesWithWhatItTakesToAnswerIt() {
        QStringList answers;
        for (const Stage& stage : Stage::allOf({.first = 11, .last = 18, .predicts = true}, {})) {
            QCOMPARE(stage.panels.empty(), !stage.moment.sentence.text.contains(
                                               QRegularExpression("hich line|What is in")));
            answers << stage.moment.sentence.reason;
        }
        QVERIFY(answers.contains("The answer: the queen in row 0, or in row 2"));
    }

    void aLongRaceStopsWhileItsQuickRacersRun() {
        const std::vector<Count> ticks = Slide{.first = 0, .last = 1'485'548}.ticks();
        QCOMPARE(ticks.back(), 1'485'548);
        QCOMPARE(std::ranges::count_if(ticks, [](Count tick) { return tick < 113; }), 4);
    }

    void aRangeByLineGivesNothingAway() {
        WindowDriver app({.n = 6});
        app.press("Right Right Right L");
        app.addSlide("Lines");
        app.press("Right Right Ctrl+Shift+E");
        QCOMPARE(app.workspace().player.moment().step.number(), 5);
        QCOMPARE(app.workspace().lecture.slides().at(0).last, 4);
    }

    void aSavedPuzzleOpensAsItself() {
        WindowDriver app;
        app.press("Ctrl+3");
        app.click("A queen in the corner");
        const Position puzzle = app.find<PuzzlesPage>().puzzle().position();
        app.press("Ctrl+S");
        app.chooseFile(app.path("puzzle"));
        app.press("Ctrl+S");
        app.relaunch();
        app.window->runFile().open(app.path("puzzle.nqueens"));
        QCOMPARE(app.workspace().lecture.size(), 1);
        QVERIFY(app.find<PuzzlesPage>().isVisible() &&
                app.find<PuzzlesPage>().puzzle().given() == puzzle);
    }

    void homeworkIsWrittenFromItsDialog() {
        WindowDriver app;
        app.trigger(Command::Homework);
        app.find<NumberBox>("The number of variants").setValue(3);
        app.click("Write…");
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
        drop(app, dataPath("saved_runs/version-1.nqueens"));
        QCOMPARE(app.workspace().lecture.slides().at(0).title, "Mine");
        app.click("Save");
        app.chooseFile(app.path("mine.nqueens"));
        QCOMPARE(SavedRun::load(app.path("mine.nqueens")).slides.at(0).title, "Mine");
        QVERIFY(app.workspace().snapshot() ==
                SavedRun::load(dataPath("saved_runs/version-1.nqueens")));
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
        app.press("Alt+5 F5 Alt+2 PgDown");
        QCOMPARE(onStage(app), " | Place a queen on row 0, column 0.");
        QVERIFY(app.find<Presenter>().stage()->panels == std::vector{Panel::Code});
        app.press("Ctrl+4");
        QVERIFY(onStage(app).contains("The clock stands") && app.window->isFullScreen());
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

NQ_TEST(LecturingTest)
#include "lecturing_test.moc"
