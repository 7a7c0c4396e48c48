// Predict, through the real window.
#include "app/algorithms/tree_narrator.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/gallery_view.h"
#include "app/pages/watch/nodes_view.h"
#include "app/pages/watch/steps_view.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QTest>
#include <Qt>

using namespace nq;
using namespace nq::test;

namespace {

/// Steps on to the next question; null at the end of the round.
const Question* nextQuestion(WindowDriver& app) {
    const Prediction& prediction = app.workspace().prediction;
    while (waitUntil([&] { return !prediction.busy(); }) && prediction.question() == nullptr &&
           !prediction.roundIsOver())
        app.press("Right");
    return prediction.question();
}

void answerRightly(WindowDriver& app, const Question& question) {
    if (!question.choices.empty())
        return app.click(
            std::ranges::find(question.choices, QString(), &Question::Choice::objection)->text);
    const auto queens = question.moment.board.queens.squares();
    app.click(question.type != Question::Type::Attacker
                  ? question.square
                  : *std::ranges::find_if(
                        queens, [&](Square queen) { return attacks(queen, question.square); }));
}

/// Turns Predict on, and answers rightly up to that question.
void reachQuestion(WindowDriver& app, int number) {
    app.press("P");
    while (nextQuestion(app) != nullptr && --number > 0)
        answerRightly(app, Question(*nextQuestion(app)));
}

} // namespace

class PredictionTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionAboutCodeIsAskedOnlyWithTheCodeInSight() {
        for (const bool hasRoom : {true, false}) {
            WindowDriver app({.n = 6});
            app.window->resize(hasRoom ? 1366 : 390, 768);
            app.press("Alt+2 P");
            int aboutCode = 0;
            for (int step = 0; step < 40; ++step, app.press("Right")) {
                QVERIFY(waitUntil([&] { return !app.workspace().prediction.busy(); }));
                aboutCode += app.workspace().moment().asksAboutCode ? 1 : 0;
                QVERIFY(!app.workspace().moment().asksAboutCode ||
                        app.findIfAny<LongList>("Code") != nullptr);
            }
            QVERIFY(aboutCode > 0);
        }
    }

    void aChosenCallEndsWithItsQueenAtANewRound() {
        WindowDriver app({.n = 6});
        app.press("Right P");
        app.workspace().chooseCall(0);
        QVERIFY(app.workspace().chosenCall());
        app.press("Home");
        QVERIFY(!app.workspace().chosenCall());
    }

    void questionsPointAtTheirAnswers() {
        Random random(1);
        std::set<Question::Type> asked;
        for (int round = 0; round < 200; ++round) {
            const Rules rules(randomProblem(random, 6));
            const std::vector<NaiveStep> trace = naiveTrace(rules.problem());
            for (Search search(rules.problem()); !search.finished(); search.next()) {
                const std::optional<Question> question = questionAfter(rules, {}, search.step());
                if (!question)
                    continue;
                asked.insert(question->type);
                const auto answer = std::find_if(
                    trace.begin() + search.step().number(), trace.end(),
                    [&](const NaiveStep& step) {
                        if (question->type == Question::Type::Resume)
                            return step.kind == Kind::Remove && step.square == question->square;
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
        app.trigger(Command::ShowAhead);
        app.press("Right P");
        QVERIFY(nextQuestion(app) != nullptr && app.step() == 2);
        QVERIFY(app.text("Explanation").startsWith("Where does the next queen go?"));
        QCOMPARE(app.text("Score"), "Question 1 of 10.");
        QVERIFY(app.board().scene().safe.empty() &&
                !app.board().describe({1, 1}).contains("Attacked"));
        app.press("Alt+2");
        QVERIFY(waitUntil([&] { return app.find<NodesView>().tree().size() == 2; }));
        app.press("Alt+3");
        QCOMPARE(app.find<StepsView>().itemCount(), 2);
        app.press("Alt+4");
        QCOMPARE(app.find<GalleryView>().itemCount(), 0);

        app.click(Square{1, 1});
        QVERIFY(
            app.text("Explanation").contains("No: the queen in row 0 attacks it. Same ↘ diagonal"));
        QCOMPARE(app.board().scene().attacks.size(), 1U);
        QCOMPARE(app.text("Score"), "Wrong. Score: 0 of 1. Question 1 of 10.");
        app.press("Down Right Return");
        QCOMPARE(app.text("Score"), "Right, but not at first. Score: 0 of 1. Question 2 of 10.");
    }

    void codeAndCallsBelongToTheQuestion() {
        WindowDriver app;
        app.press("P");
        std::set<Question::Type> asked;
        while (const Question* question = nextQuestion(app)) {
            asked.insert(question->type);
            if (question->type == Question::Type::Attacker) {
                QVERIFY(app.text("Calls").contains(QString("place(%1) col = %2: running")
                                                       .arg(question->square.row)
                                                       .arg(question->square.col)));
                QVERIFY(!app.workspace().moment().trueClause);
            }
            if (question->type == Question::Type::Contents)
                QVERIFY(app.text("Variables").startsWith("cols: hidden."));
            answerRightly(app, Question(*question));
        }
        QCOMPARE(asked.size(), 5U);
        QCOMPARE(app.text("Score"), "Right! Score: 10 of 10.");
    }

    void aSkippedQuestionCountsAndIsReviewed() {
        WindowDriver app;
        app.awaitMeasured();
        app.press("P");
        answerRightly(app, Question(*nextQuestion(app)));
        app.press("Right");
        QCOMPARE(app.text("Score"), "Skipped. Score: 1 of 2. Play on to question 3 of 10.");
        app.click(Square{3, 3});
        app.click(Square{3, 3}, Qt::RightButton);
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        app.press("End");
        QCOMPARE(app.text("Score"), "Score: 1 of 10.");
        app.click("Review the misses");
        QCOMPARE(app.text("Explanation"), "Where does the next queen go? You skipped question 2, "
                                          "at step 2. The answer: row 1, column 2");
        QVERIFY(app.board().scene().pointedOut == (Square{1, 2}));
        app.click("Next miss");
        QVERIFY(app.text("Explanation").contains("question 3"));

        app.press("Home");
        QVERIFY(nextQuestion(app) != nullptr);
        QCOMPARE(app.text("Score"), "Question 1 of 10.");
    }

    void movingOnCostsOneQuestion() {
        for (const char* key : {"Space", "Right", "PgDown"}) {
            WindowDriver app;
            reachQuestion(app, 5);
            app.press(key);
            QCOMPARE(app.text("Score"), "Skipped. Score: 4 of 5. Question 6 of 10.");
            QVERIFY(app.text("Explanation").startsWith("Where does the search resume"));
            QVERIFY(!app.player().playing());
        }
    }

    void aVerdictIsOnTheLatestAnswer() {
        WindowDriver app;
        reachQuestion(app, 2);
        QCOMPARE(app.text("Score"), "Right! Score: 1 of 1. Question 2 of 10.");
        app.click(Square{1, 0});
        QCOMPARE(app.text("Score"), "Wrong. Score: 1 of 2. Question 2 of 10.");
        app.click("Skip");
        QVERIFY(app.text("Score").startsWith("Missed. Score: 1 of 2."));
    }

    void noRoundRepeatsAQuestion() {
        for (const char* button : {"New round", "Replay"}) {
            WindowDriver app;
            app.press("P");
            QStringList asked;
            for (int round = 0; round < 4; ++round) {
                while (const Question* question = nextQuestion(app)) {
                    asked << QString::number(app.step()) + app.text("Explanation");
                    answerRightly(app, Question(*question));
                }
                app.click(button);
                app.player().pause();
            }
            QVERIFY(asked.size() > 10 && asked.removeDuplicates() == 0);
            QVERIFY(nextQuestion(app) == nullptr);
            QCOMPARE(app.text("Score"), "This run has no new question. Try more queens.");
        }
    }

    void noPanelHoldsTheAnswer() {
        WindowDriver app;
        reachQuestion(app, 5);
        QVERIFY(app.text("Explanation").contains("On which line does the search go on?"));
        const Question line = *nextQuestion(app);
        QVERIFY2(!app.text("Calls").contains(line.answer) && !app.text("Calls").contains("line 0"),
                 qPrintable(app.text("Calls")));
        QVERIFY(!app.find<CodeView>().waitingRow());
        app.workspace().chooseCall(1);
        QVERIFY(!app.find<CodeView>().waitingRow());
        answerRightly(app, line);
        answerRightly(app, Question(*nextQuestion(app)));

        QVERIFY(nextQuestion(app)->type == Question::Type::Contents);
        QVERIFY2(!app.text("Variables").contains(u'0'), qPrintable(app.text("Variables")));
        answerRightly(app, Question(*nextQuestion(app)));
        QVERIFY(nextQuestion(app)->type == Question::Type::NextQueen);
        QVERIFY(app.board().scene().safe.empty() && app.board().scene().refused.row(2) == 0);
    }

    void aRoundOutlastsTheWayToAFarStep() {
        WindowDriver app({.n = 32, .mode = Mode::All});
        Prediction& prediction = app.workspace().prediction;
        app.press("P");
        app.player().goToStep(largestStep);
        prediction.beginRoundAt(1);
        QVERIFY(waitUntil([&] { return !prediction.busy(); }));
        QCOMPARE(app.player().moment().step.number(), 1);
        QCOMPARE(prediction.progress(), "Question 1 of 10.");
    }

    void playStopsToAskAndGoesOnAfterTheAnswer() {
        WindowDriver app;
        app.player().setSpeed(1000);
        app.press("P");
        QVERIFY(nextQuestion(app) != nullptr);
        app.press("Space");
        const Prediction& prediction = app.workspace().prediction;
        for (int asked = 0; asked < 5; ++asked) {
            QVERIFY(waitUntil(
                [&] { return !app.player().playing() && prediction.question() != nullptr; }));
            answerRightly(app, Question(*prediction.question()));
        }
        QVERIFY(app.text("Score").startsWith("Right! Score: 5 of 6."));
    }
};

NQ_TEST(PredictionTest)
#include "prediction_test.moc"
