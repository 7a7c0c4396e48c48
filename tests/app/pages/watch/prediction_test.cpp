// Predict, through the real window.
#include "app/algorithms/questions.h"
#include "app/pages/watch/gallery_view.h"
#include "app/pages/watch/nodes_view.h"
#include "app/pages/watch/steps_view.h"
#include "tests/support/naive.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QTest>

using namespace nq;
using namespace nq::test;

class PredictionTest : public QObject {
    Q_OBJECT

private slots:
    void questionsPointAtTheirAnswers() {
        Random random(1);
        std::set<Question::Type> asked;
        for (int round = 0; round < 200; ++round) {
            const Rules rules(randomProblem(random, 6));
            const std::vector<NaiveStep> trace = naiveTrace(rules.problem());
            for (Search search(rules.problem()); !search.finished(); search.next()) {
                const std::optional<Question> question = Questions::after(rules, search.step());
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
};

QTEST_MAIN(PredictionTest)
#include "prediction_test.moc"
