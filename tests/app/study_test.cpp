// Try it, Predict and Compare, through the real window.
#include "app/views/compare/growth_tab.h"
#include "app/views/compare/race_tab.h"
#include "app/views/compare/race_table.h"
#include "app/views/try_it/answer_list.h"
#include "app/views/try_it/check_tab.h"
#include "app/views/try_it/puzzle_tab.h"
#include "app/views/watch/gallery_view.h"
#include "app/views/watch/nodes_view.h"
#include "app/views/watch/steps_view.h"
#include "solver/positions/completions.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

QString verdict(WindowDriver& app) {
    const Puzzle& puzzle = app.find<PuzzleTab>().puzzle();
    return waitUntil([&] { return !puzzle.busy(); }) ? app.text("Verdict") : QString();
}

bool comesToShow(WindowDriver& app, const QString& text) {
    return waitUntil([&] { return app.shows(text); });
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private slots:
    void placesMovesBlocksAndUndoes() {
        WindowDriver app;
        app.click("Try it");
        QVERIFY(verdict(app).startsWith("This can be completed in 92 ways."));
        app.click(Square{0, 0});
        QVERIFY(verdict(app).startsWith("This can be completed in 4 ways."));
        app.click(Square{2, 2});
        QCOMPARE(verdict(app),
                 "Two queens attack each other. Same ↘ diagonal, r − c: 2 − 2 = 0 − 0 = 0");
        app.click("Watch the search from here");
        QVERIFY(app.shows("row 0, column 0 and on row 2, column 2"));
        app.press("Return");

        const BoardGeometry where = app.board().boardGeometry();
        QTest::mousePress(&app.board(), Qt::LeftButton, {},
                          where.rectOf({2, 2}).center().toPoint());
        QTest::mouseRelease(&app.board(), Qt::LeftButton, {},
                            where.rectOf({1, 2}).center().toPoint());
        QVERIFY(verdict(app).startsWith("This cannot be completed."));
        app.press("H");
        QVERIFY(verdict(app).contains("has to go"));
        app.press("Up Up Left Left Down Right Right Shift+Right Shift+Right");
        QVERIFY(verdict(app).startsWith("This can be completed in 1 way."));
        app.click(Square{2, 7}, Qt::RightButton);
        QVERIFY(verdict(app).startsWith("This cannot be completed."));
        app.press("Ctrl+Z");
        QVERIFY(verdict(app).startsWith("This can be completed in 1 way."));
        app.press("Ctrl+Y");
        QVERIFY(app.board().scene().blocked.contains({2, 7}));
    }

    void hintsFinishAGeneratedPuzzle() {
        WindowDriver app;
        app.press("Ctrl+2 Ctrl+N");
        QVERIFY(verdict(app).startsWith("This can be completed in 1 way."));
        for (int queens = app.board().scene().queens.size(); queens < 8; ++queens) {
            app.click("Hint");
            QVERIFY(verdict(app).startsWith("Hint: put a queen"));
            app.click(app.board().scene().focus->square);
        }
        Index index({.n = 8, .mode = Mode::All});
        const Count number =
            index.seek(Goal::board(byRow(8, app.board().scene().queens)))->step().tally.solutions;
        QCOMPARE(
            verdict(app),
            QString("Solved! Well done. It is solution %1 in the order of the search").arg(number));
    }

    void anEmptyBoardIsNotAskedForAQueen() {
        WindowDriver app;
        app.press("Ctrl+2");
        app.find<PuzzleTab>().puzzle().setUp({3, {}, {}});
        QVERIFY(verdict(app).endsWith("choose another size"));
    }

    void everyPresetCanBeSolved() {
        for (const Puzzle::Preset& preset : Puzzle::presets())
            QVERIFY2(countCompletions(preset.position).count > 0, qPrintable(preset.name));
    }

    void watchesTheSearchFromNaucksPuzzle() {
        WindowDriver app({.mode = Mode::All});
        app.press("Ctrl+2");
        app.click("Nauck's puzzle of 1850: b4 and d5");
        QVERIFY(verdict(app).startsWith("This can be completed in 2 ways."));
        app.click("Watch the search from here");
        app.awaitMeasured();
        QCOMPARE(app.timeline().known().solutions, 2);
        QVERIFY(app.text("Explanation").startsWith("Start with 2 pinned queens."));
        QVERIFY(app.workspace().listing().program().contains("if \"Q\" in start[row]:"));
        app.click("Back to the empty board");
        QVERIFY(app.workspace().problem() == (Problem{.n = 8, .mode = Mode::All}));
    }

    void aPastedPositionChangesNothingUntilItIsRead() {
        WindowDriver app;
        QGuiApplication::clipboard()->setText("b4 d5");
        app.press("Ctrl+2 Ctrl+V");
        QVERIFY(comesToShow(app, "Give n."));
        app.click("Use this position");
        QVERIFY(app.find<PuzzleTab>().puzzle().position().queens.empty());
        app.choose("Board size", "n = 8");
        QVERIFY(comesToShow(app, "Read as chess squares"));
        app.click("Use this position");
        QVERIFY(verdict(app).startsWith("This can be completed in 2 ways."));
    }

    void aWrongAnswerIsDiagnosedAndLeadsToItsMistake() {
        WindowDriver app;
        QGuiApplication::clipboard()->setText(
            readFile(dataPath("solver/positions/data/forgot-anti.json")));
        app.press("Ctrl+2 Alt+2 Ctrl+V");
        QVERIFY(comesToShow(app, "Every conflict is on a ↙ diagonal"));
        QVERIFY(app.shows("7 boards with n = 4") &&
                app.shows("Wrong: 5 boards are not solutions."));
        QVERIFY(app.find<AnswerList>().itemText(0).startsWith(
            "Board 2, line 1: The queens on row 1, column 3"));
        app.click("Watch this mistake run");
        QVERIFY(app.workspace().problem() ==
                (Problem{.n = 4, .mode = Mode::All, .mistake = Mistake::NoAnti}));

        app.press("Ctrl+2 Ctrl+A");
        app.type("1 3 0 2");
        QVERIFY(comesToShow(app, "Only one solution is there. The output does not show why."));
        QVERIFY(app.shows("choose One solution"));
        QVERIFY(app.find<AnswerList>().itemText(0).startsWith("Missing"));
    }

    void questionsPointAtTheirAnswers() {
        Random random(1);
        std::set<Question::Type> asked;
        for (int round = 0; round < 200; ++round) {
            const Rules rules(randomProblem(random, 6));
            const std::vector<NaiveStep> trace = naiveTrace(rules.problem());
            for (Search search(rules.problem()); !search.finished(); search.next()) {
                const std::optional<Question> question = questionAfter(rules, search.step());
                if (!question)
                    continue;
                asked.insert(question->type);
                const auto answer =
                    std::find_if(trace.begin() + search.step().number(), trace.end(),
                                 [&](const NaiveStep& step) {
                                     return step.kind == Kind::Place ||
                                            (step.kind == Kind::Reject &&
                                             question->type != Question::Type::NextQueen);
                                 });
                QCOMPARE(question->answerStep, answer - trace.begin() + 1);
                QCOMPARE(question->square.row, answer->square.row);
                QVERIFY(question->type == Question::Type::Resume ||
                        question->square == answer->square);
            }
        }
        QCOMPARE(asked.size(), 3U);
    }

    void predictAsksExplainsAndGivesNothingAway() {
        WindowDriver app;
        app.awaitMeasured();
        app.player().setSpeed(1000);
        app.press("P Space");
        QVERIFY(waitUntil([&] { return !app.player().playing(); }));
        QCOMPARE(app.step(), 2);
        QVERIFY(app.text("Question").startsWith("Where does the next queen go?"));
        QVERIFY(app.board().scene().attacked.empty() &&
                !app.board().describe({1, 1}).contains("Attacked"));
        QVERIFY(waitUntil([&] { return app.find<NodesView>().tree().size() == 2; }));
        app.press("Alt+2 Alt+5");
        QCOMPARE(app.find<StepsView>().itemCount(), 2);
        QCOMPARE(app.find<GalleryView>().itemCount(), 0);

        app.click(Square{1, 1});
        QVERIFY(app.text("Question").contains("No: row 0 attacks it. Same ↘ diagonal"));
        QCOMPARE(app.board().scene().attacks.size(), 1U);
        app.press("Down Right Return");
        QVERIFY(waitUntil([&] {
            return app.text("Question").startsWith("Which queen attacks row 2, column 2?");
        }));
        QVERIFY(app.board().scene().refused.contains({2, 1}));
        app.click(Square{1, 2});
        QVERIFY(waitUntil(
            [&] { return app.text("Question").startsWith("Where does the search resume"); }));
        app.click(Square{0, 3});
        QVERIFY(app.text("Question").contains("No: a queen placed later"));
        app.click(Square{1, 0});
        QCOMPARE(app.step(), 11);
        app.press("End");
        QVERIFY(app.text("Question").startsWith("Final score: 1 of 3."));
    }

    void aRaceEndsWithTheReferenceFigures() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.click("Compare");
        const Race& race = app.find<RaceTab>().race();
        app.press("End");
        QVERIFY(waitUntil([&] { return race.measured() && race.idle(); }));
        const QList<QStringList> cells = app.find<RaceTable>().cells();
        QCOMPARE(cells[1], (QStringList{"Backtracking", "2,056", "15,720", "7.6", "92", "3rd"}));
        QCOMPARE(cells[2][1], "1,724");
        QCOMPARE(cells[3][1] + cells[3][5], "1,3601st");

        app.press("Home Right Right Right");
        QVERIFY(waitUntil([&] { return race.idle(); }));
        auto& board = app.find<BoardView>("Fewest options");
        app.click(&board, board.boardGeometry().board().center());
        QCOMPARE(app.workspace().problem().strategy, Strategy::FewestOptions);
        QCOMPARE(app.player().moment().tally().placements, 3);
    }

    void aLongRaceFollowsItsEndAndCanBeStopped() {
        WindowDriver app({.n = 20, .mode = Mode::All});
        app.press("Ctrl+3 End");
        const Race& race = app.find<RaceTab>().race();
        const Count known = race.lastTick();
        QVERIFY(waitUntil([&] { return race.clock() > known; }));
        QVERIFY(app.text("Status").startsWith("Measuring…"));
        app.press("Esc");
        QVERIFY(app.text("Status").startsWith("Measuring rests."));
        app.click("Go on");
        QVERIFY(!race.resting());
    }

    void aRaceNamesItsStartAndAlwaysHasTwoLanes() {
        Problem problem{.n = 6};
        problem.pinned.add({0, 1});
        WindowDriver app(problem);
        app.press("Ctrl+3");
        QCOMPARE(app.text("Starting position"), "1 pinned, 0 blocked");
        app.click("Backtracking");
        app.click("Forward checking");
        const auto& lanes = app.find<RaceTab>().race().lanes();
        QCOMPARE(lanes.size(), 2U);
        QCOMPARE(lanes.front().problem().strategy, Strategy::Backtracking);
        app.click("Back to the empty board");
        QVERIFY(lanes.front().problem().startsEmpty());
    }

    void growthIsMeasuredCopiedAndOpened() {
        WindowDriver app({.mode = Mode::All});
        app.press("Ctrl+3 Alt+2");
        const Growth& growth = app.find<GrowthTab>().growth();
        QVERIFY(waitUntil([&] { return growth.table().size() > 36; }));
        app.press("Esc");
        app.click("Copy as CSV");
        QVERIFY(
            QGuiApplication::clipboard()->text().contains("\nall,forward-checking,8,1724,exact\n"));
        auto& chart = app.find<GrowthChart>();
        app.click(&chart, chart.chartLayout().pointOf(8, 2056));
        QCOMPARE(chart.spokenValue(), "Backtracking, n = 8: 2,056");
        QVERIFY(app.workspace().problem() == (Problem{.n = 8, .mode = Mode::All}));
    }

    void growthEstimatesWhatItHasNoTimeFor() {
        GrowthTable table;
        computeGrowth(Mode::All, std::chrono::milliseconds(5), {},
                      [&](const GrowthPoint& point) { table.push_back(point); });
        const GrowthPoint& eighteen = *std::ranges::find(table, 18, &GrowthPoint::n);
        QCOMPARE(eighteen.basis, GrowthPoint::Basis::Estimate);
        QVERIFY(std::abs(eighteen.value / 59'365'844'490 - 1) < .2);
    }
};

QTEST_MAIN(StudyTest)
#include "study_test.moc"
