// The search tree, through the real window.
#include "app/pages/watch/bars_view.h"
#include "app/pages/watch/gallery_view.h"
#include "app/pages/watch/nodes_view.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QTest>
#include <QWheelEvent>

using namespace nq;
using namespace nq::test;

namespace {

bool arrives(const TreeCanvas& view) {
    return waitUntil([&] { return !view.busy() && !view.tree().empty(); });
}

} // namespace

class TreeTest : public QObject {
    Q_OBJECT

private slots:
    void aBoardAcceptedByMistakeIsNotCalledASolution() {
        for (const Mistake mistake : {Mistake::None, Mistake::NoDiag, Mistake::NoAnti}) {
            const QString name = mistake == Mistake::None ? "Solution 1" : "Accepted board 1";
            WindowDriver app({.n = 4, .mistake = mistake});
            app.awaitMeasured();
            app.press("End");
            auto& tree = app.find<NodesView>();
            QVERIFY(arrives(tree));
            QTest::keyClick(&tree, Qt::Key_Down, Qt::ControlModifier);
            QVERIFY2(tree.accessibleDescription().endsWith(
                         mistake == Mistake::None ? "1 solution" : "1 accepted board"),
                     qPrintable(tree.accessibleDescription()));

            app.press("Alt+5");
            auto& gallery = app.find<GalleryView>();
            QVERIFY(waitUntil([&] { return !gallery.itemText(0).isEmpty(); }));
            QCOMPARE(gallery.itemText(0), name + ", found at step " + QString::number(app.step()));
            app.window->commands()[Command::CopySolution]->menu()->actions().first()->trigger();
            QCOMPARE(app.text("Status"), name + " is on the clipboard.");
        }
    }

    void clickingANodeLandsOnItsPlacement() {
        WindowDriver app({.n = 4, .mode = Mode::All});
        app.awaitMeasured();
        auto& nodes = app.find<NodesView>();
        QVERIFY(arrives(nodes));
        QCOMPARE(nodes.tree().size(), 17U);
        for (int i = 1; i < 17; ++i) {
            app.click(&nodes, nodes.pointOf(i));
            QVERIFY(app.player().moment().shows(Kind::Place));
            QVERIFY(app.board().scene().queens == SquareSet(nodes.tree()[i].queens));
        }
    }

    void aSqueezedTreeKeepsItsGeometry() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.awaitMeasured();
        auto& bars = app.find<BarsView>();
        bars.resize(0, 0);
        QVERIFY(bars.barsLayout().area().isValid());
        app.click("Nodes");
        auto& nodes = app.find<NodesView>();
        nodes.resize(0, 0);
        QVERIFY(!nodes.viewport().pitch.isEmpty());
    }

    void aWedgeOpensOnAClick() {
        WindowDriver app({.n = 10, .mode = Mode::All});
        app.awaitMeasured();
        app.click("Nodes");
        auto& nodes = app.find<NodesView>();
        QVERIFY(arrives(nodes));
        QCOMPARE(nodes.tree().size(), 11U);
        app.click(&nodes, nodes.viewport().wedgeBelow(nodes.pointOf(5)).center());
        QVERIFY(arrives(nodes));
        QCOMPARE(nodes.tree().size(), 18U);
        QCOMPARE(app.step(), 1);
    }

    void theKeyboardReachesEveryQueenOfTheTree() {
        for (const QString form : {"Nodes", "Bars"}) {
            WindowDriver app({.n = 12, .mode = Mode::All});
            app.awaitMeasured();
            app.click(form);
            auto& view = app.find<TreeCanvas>();
            view.setFocus();
            const auto press = [&](const QString& keys) {
                for (const QString& key : keys.split(u' ')) {
                    QVERIFY(arrives(view));
                    app.press(key);
                }
            };
            press("Ctrl+Down Ctrl+Right Ctrl+Right Ctrl+Right Ctrl+Left");
            // On a folded branch, the first press only unfolds it.
            for (int presses = 0;
                 presses < 10 && view.tree()[view.cursorBranch().value()].level < 5; ++presses)
                press("Ctrl+Down");
            QCOMPARE(app.step(), 1);
            press("Ctrl+Up Return");
            QVERIFY(app.player().moment().shows(Kind::Place));
            QVERIFY(app.board().scene().queens.squares() ==
                    (std::vector<Square>{{0, 2}, {1, 0}, {2, 3}, {3, 1}, {4, 4}}));
            press("Esc");
            QVERIFY(!view.cursorBranch());
        }
    }

    void barsZoomDownToSingleSteps() {
        WindowDriver app({.n = 15, .mode = Mode::All});
        app.awaitMeasured();
        auto& bars = app.find<BarsView>();
        const QPointF at(bars.width() * .6, 20);
        for (int notch = 0; notch < 60; ++notch) {
            QWheelEvent wheel(at, at, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QCoreApplication::sendEvent(&bars, &wheel);
        }
        QVERIFY(bars.span().length() < 13 && bars.span().from > 1e9);
        QVERIFY(arrives(bars));
        const QPointF deep(at.x(), bars.barsLayout().band(6).center().y());
        const Queens queens =
            bars.tree().at(bars.barsLayout().branchAt(bars.tree(), deep).value()).queens;
        app.click(&bars, deep);
        QCOMPARE(app.player().moment().step.depth, 7);
        QVERIFY(app.board().scene().queens == SquareSet(queens));
        app.click("Fit");
        QVERIFY(bars.span() == StepSpan::whole(2'706'156'577));
    }
};

QTEST_MAIN(TreeTest)
#include "tree_test.moc"
