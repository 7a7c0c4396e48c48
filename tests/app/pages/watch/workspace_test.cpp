// The views show whatever run they are given, and change from one to the next together.
#include "app/pages/watch/nodes_view.h"
#include "app/pages/watch/steps_view.h"
#include "app/run/recorded_trace.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QTest>

using namespace nq;
using namespace nq::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void aStoredRunThatOurSolverWouldNeverMakeIsShown() {
        // Columns first, and the second queen goes right beside the first.
        const auto trace = std::make_shared<RecordedTrace>(
            3, Coordinates{.columnsFirst = true},
            std::vector<RecordedTrace::Event>{{Kind::Place, {2, 0}},
                                              {Kind::Reject, {0, 1}},
                                              {Kind::Place, {2, 1}},
                                              {Kind::Remove},
                                              {Kind::Place, {1, 1}}});
        WindowDriver app;
        app.timeline().start(trace);
        app.awaitMeasured();
        app.press("Right Right Right");
        QCOMPARE(app.text("Position"), "Step 4 of 6");
        QCOMPARE(app.text("Explanation"),
                 "A queen goes on column 1, row 2. Queens attack each other");
        QCOMPARE(app.board().scene().attacks.size(), 1U);

        Appearance{.reducedMotion = true}.apply();
        app.press("Left Right");
        const QImage board = app.board().grab().toImage();
        const BoardGeometry onScreen = app.board().boardGeometry().in({});
        for (const Square square : {Square{2, 0}, {2, 1}, {0, 2}, {1, 2}}) {
            const QPointF crown = onScreen.rectOf(square).center() + QPointF(0, onScreen.cell / 8);
            QCOMPARE(board.pixelColor(crown.toPoint()) == theme().queen, square.row == 2);
        }

        app.press("End Alt+2");
        auto& tree = app.find<NodesView>();
        QVERIFY(waitUntil([&] { return !tree.busy() && tree.tree().size() == 4; }));
        QVERIFY(tree.tree()[2].parent == 1 && tree.tree()[2].complete &&
                tree.tree()[3].parent == 1);
        QVERIFY(tree.tree()[1].refusals == std::vector<Count>{3});
        app.click(&tree, tree.nodesLayout().pointOf(2));
        QCOMPARE(app.step(), 4);

        app.trigger(Panel::Steps);
        auto& steps = app.find<StepsView>();
        QCOMPARE(steps.itemCount(), 6);
        app.click(steps, 4);
        QVERIFY(steps.itemText(4).startsWith("The queen leaves column 1, row 2."));
        QCOMPARE(app.board().scene().queens.size(), 1);
    }

    void noListenerFindsAModelOnTheLastRun() {
        WindowDriver app({.n = 6, .mode = Mode::All});
        Workspace& workspace = app.workspace();
        app.awaitMeasured();
        workspace.toggleBreakpoint(Square{5, 5});
        app.press("Alt+2 N P Right");
        const TreeCanvas& tree = app.find<TreeCanvas>();
        QVERIFY(
            waitUntil([&] { return !tree.tree().empty() && !workspace.gallery.family().empty(); }));

        int heard = 0;
        const auto check = [&] {
            ++heard;
            QVERIFY(app.step() == 1 && app.player().moment().board.n == 4);
            QVERIFY(app.player().breakpoints().empty() && workspace.gallery.family().empty());
            QVERIFY(tree.tree().empty() && workspace.listing().program.contains("else 4"));
        };
        const QObject scope;
        connect(&app.player(), &Player::moved, &scope, check);
        connect(&app.player(), &Player::stateChanged, &scope, check);
        connect(&app.timeline(), &Timeline::runStarted, &scope, check);
        connect(&workspace.gallery, &Gallery::changed, &scope, check);
        connect(&workspace.prediction, &Prediction::changed, &scope, check);
        workspace.setProblem({.n = 4});
        QVERIFY(heard >= 5);
    }
};

NQ_TEST(WorkspaceTest)
#include "workspace_test.moc"
