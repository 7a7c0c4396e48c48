// The Code and Notes tabs, the tree and the gallery, through the real window.
#include "app/views/kit/sentence_view.h"
#include "app/views/watch/bars_view.h"
#include "app/views/watch/call_stack_view.h"
#include "app/views/watch/code_view.h"
#include "app/views/watch/gallery_view.h"
#include "app/views/watch/nodes_view.h"
#include "app/views/watch/notes_view.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QMenu>
#include <QTest>
#include <QWheelEvent>

using namespace nq;
using namespace nq::test;

namespace {

QString currentLine(WindowDriver& app) {
    const auto& code = app.find<CodeView>();
    return code.itemText(code.currentRows().at(0)).trimmed();
}

void clickGutter(WindowDriver& app, Statement statement) {
    const auto& rows = app.workspace().listing().rows();
    app.click(app.find<CodeView>(),
              std::ranges::find(rows, statement, &Listing::Row::statement) - rows.begin(), 10);
}

bool playsToAStop(WindowDriver& app, const QString& key) {
    app.press(key);
    return waitUntil([&] { return !app.player().playing(); });
}

bool arrives(const TreeCanvas& view) {
    return waitUntil([&] { return !view.busy() && !view.tree().empty(); });
}

/// By hue, as thin text is blended with its ground.
bool showsHueOf(QWidget& widget, const QColor& color) {
    const QImage picture = widget.grab().toImage();
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) {
            const QColor pixel = picture.pixelColor(x, y);
            if (pixel.saturation() > 100 && std::abs(pixel.hue() - color.hue()) <= 2)
                return true;
        }
    }
    return false;
}

} // namespace

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void stepsByLineAndKeepsThePlaceAcrossLanguages() {
        WindowDriver app;
        app.click("By line");
        app.press("Right Right Right Right");
        QCOMPARE(currentLine(app), "queens[row] = col");
        QCOMPARE(app.text("The sets"), "cols: empty. falling ↘: empty. rising  ↙: empty.");
        app.press("Right Right");
        QCOMPARE(app.text("The sets"), "cols: 0. falling ↘: 0. rising  ↙: empty.");
        app.choose("Language", "C++");
        QCOMPARE(currentLine(app), "falling.insert(row - col);");
        app.press("Left Left Left");
        QVERIFY(app.board().scene().queens.empty());
        app.click("Copy");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("#include <iostream>"));
    }

    void marksEveryTrueClauseAndShowsAChosenCall() {
        WindowDriver app;
        app.workspace().show({}, 7);
        app.settle();
        QVERIFY(app.find<CodeView>().trueClauses() == std::vector{Line::Rising});
        app.press("Right");
        QVERIFY(app.find<CodeView>().trueClauses() == (std::vector{Line::Column, Line::Falling}));
        auto& stack = app.find<CallStackView>();
        QCOMPARE(stack.itemText(1).simplified(), "place(1) col = 2");
        app.click(stack, 1);
        QVERIFY(app.board().scene().pointedOut == (Square{1, 2}));
    }

    void aClausesValueNeverCoversItsCode() {
        using enum Command;
        WindowDriver app({.n = maxN});
        app.press("F5 Alt+2");
        const auto& code = app.find<CodeView>();
        const qsizetype widestValue = lineEquation(Line::Falling, {0, maxN - 1}).size();
        int checked = 0;
        for (const Command language : {Python, Java, Cpp, C, JavaScript}) {
            app.trigger(language);
            for (const Listing::Row& row : app.workspace().listing().rows()) {
                if (row.clauses.size() != 1)
                    continue;
                const auto end = static_cast<int>(row.text.size() + widestValue + 1);
                QVERIFY2(code.xOf(end) <= code.viewport()->width(), qPrintable(row.text));
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }

    void stepsOverAndOutOfAHugeCall() {
        WindowDriver app({.n = 16, .mode = Mode::All});
        app.awaitMeasured();
        app.press("Right O");
        QVERIFY(app.text("Explanation").startsWith("Remove the queen from row 0, column 0"));
        const Count removal = app.step();
        app.press("Shift+O");
        QCOMPARE(app.step(), 2);
        app.press("Right U");
        QCOMPARE(app.step(), removal);
        app.press("Left Shift+U");
        QCOMPARE(app.step(), 2);
    }

    void playReachesABreakpointBillionsOfStepsAway() {
        WindowDriver app({.n = 16, .mode = Mode::All});
        app.awaitMeasured();
        app.click(Square{0, 15}, Qt::RightButton);
        app.press("Return");
        QVERIFY(app.board().scene().breakpoints.contains({0, 15}));
        QVERIFY(playsToAStop(app, "Space"));
        QVERIFY(app.step() > 18'000'000'000);
        QVERIFY(app.text("Explanation").startsWith("Place a queen on row 0, column 15."));
        app.press("Space");
        QCOMPARE(app.text("Status"), "No breakpoint is ever hit from here to the end.");
    }

    void playStopsAtALineInBothDirections() {
        WindowDriver app({.n = 6, .mode = Mode::All});
        app.awaitMeasured();
        app.player().setSpeed(1000);
        clickGutter(app, Statement::Record);
        for (const Count solution : {1, 2, 3}) {
            QVERIFY(playsToAStop(app, "Space"));
            QCOMPARE(currentLine(app), "boards.append(draw())");
            QCOMPARE(app.player().moment().tally().solutions, solution);
        }
        QVERIFY(playsToAStop(app, "Shift+Space"));
        QVERIFY(app.text("Explanation").startsWith("Solution 2:"));
    }

    void aMistakeRunsAndShowsWhereItGoesWrong() {
        WindowDriver app({.n = 4});
        app.trigger(Command::NoDiag);
        QCOMPARE(app.text("Mistake"), "Wrong on purpose: forget the ↘ test.");
        app.click("First wrong step");
        QVERIFY(waitUntil([&] { return app.step() == 4; }));
        app.awaitMeasured();
        app.press("End");
        QVERIFY(app.text("Explanation").startsWith("A false solution"));
        QVERIFY(!app.board().scene().solved && !app.board().scene().attacks.empty());
        app.press("[ [ [ W");
        QVERIFY(waitUntil([&] { return app.text("Status").contains("hides the bug"); }));
        app.click("Back to the right run");
        QCOMPARE(app.workspace().problem().mistake, Mistake::None);
    }

    void aBoardAcceptedByMistakeIsNeverGreen() {
        for (const Mistake mistake : {Mistake::None, Mistake::NoDiag, Mistake::NoAnti}) {
            const Tone tone = mistake == Mistake::None ? Tone::Good : Tone::Marked;
            WindowDriver app({.n = 4, .mistake = mistake});
            app.awaitMeasured();
            app.press("Alt+5 L End Left");
            auto& gallery = app.find<GalleryView>();
            QVERIFY(waitUntil([&] { return !gallery.itemText(0).isEmpty(); }));
            QCOMPARE(showsHueOf(gallery, theme().good), tone == Tone::Good);
            const Sentence& said = app.find<SentenceView>("Explanation").sentence();
            QCOMPARE(said.text, "Row 1 passes the good news up.");
            QCOMPARE(said.tone, tone);
        }
    }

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

    void everyLinkInTheNotesSetsUpItsRun() {
        for (const Strategy strategy : allStrategies) {
            WindowDriver app({.strategy = strategy});
            app.click("Notes");
            const std::vector<NoteLink> links = Notes(app.timeline()).links;
            for (std::size_t i = 0; i < links.size(); ++i) {
                app.workspace().setProblem({.strategy = strategy});
                app.press("Alt+3");
                emit app.find<NotesView>().anchorClicked(QUrl(QStringLiteral("link:%1").arg(i)));
                app.settle();
                QVERIFY(app.workspace().problem() == links[i].problem);
                QCOMPARE(app.step(), links[i].step);
                QCOMPARE(app.board().scene().scanned.empty(), !links[i].showScan);
            }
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
        QCOMPARE(app.player().moment().step().depth, 7);
        QVERIFY(app.board().scene().queens == SquareSet(queens));
        app.click("Fit");
        QVERIFY(bars.span() == StepSpan::whole(2'706'156'577));
    }

    void uniqueOnlyShowsTheLeaderOfTheChosenSolution() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.awaitMeasured();
        app.press("Alt+5");
        app.click("Unique only");
        app.player().goTo(Goal::solution(92));
        const Gallery& gallery = app.workspace().gallery;
        QVERIFY(waitUntil([&] { return app.player().idle() && !gallery.busy(); }));
        QCOMPARE(gallery.listedChoice()->number, 1);
        QCOMPARE(app.window->commands()[Command::Solutions]->iconText(), "Solutions (12 of 92)");
    }

    void theGalleryFiltersLinksCopiesAndSaves() {
        WindowDriver app({.n = 8, .mode = Mode::All});
        app.awaitMeasured();
        app.click("Solutions (92)");
        auto& gallery = app.find<GalleryView>();
        app.click(gallery, 0);
        QCOMPARE(app.step(), 983);
        QVERIFY(waitUntil([&] { return !app.workspace().gallery.busy(); }));
        QCOMPARE(app.find<FamilyView>().itemCount(), 8);
        app.window->commands()[Command::CopySolution]->menu()->actions().at(2)->trigger();
        QCOMPARE(QGuiApplication::clipboard()->text(), "0 4 7 5 2 6 1 3\n");
        app.click(app.find<FamilyView>(), 4);
        QVERIFY(app.text("Explanation").startsWith("Solution 92:"));

        app.click("Unique only");
        QVERIFY(waitUntil([&] { return gallery.itemCount() == 12; }));
        app.click("Save all…");
        app.chooseFile(app.path("unique.txt"));
        QVERIFY(waitUntil([&] { return app.text("Status").startsWith("Saved"); }));
        QCOMPARE(readFile(app.path("unique.txt")).count('Q'), 12 * 8);
        app.click("Go to…");
        app.type("50");
        app.press("Return");
        QVERIFY(app.text("Explanation").startsWith("Solution 50:"));
    }
};

QTEST_MAIN(DebuggerTest)
#include "debugger_test.moc"
