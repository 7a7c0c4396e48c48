// The Code and Notes tabs, through the real window.
#include "app/algorithms/statement.h"
#include "app/pages/watch/board_area.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/notes_view.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QTest>
#include <QUrlQuery>
#include <QWheelEvent>
#include <Qt>

using namespace nq;
using namespace nq::test;

namespace {

QString currentLine(WindowDriver& app) {
    const auto& code = app.find<CodeView>();
    return code.itemText(code.currentRows().at(0)).trimmed();
}

void clickGutter(WindowDriver& app, Statement statement) {
    const auto& rows = app.workspace().listing().rows;
    app.click(app.find<CodeView>(),
              std::ranges::find(rows, statement, &Listing::Row::statement) - rows.begin(), 10);
}

bool playsToAStop(WindowDriver& app, const QString& key) {
    app.press(key);
    return waitUntil([&] { return !app.player().playing(); });
}

} // namespace

class CodeTest : public QObject {
    Q_OBJECT

private slots:
    void aDeadEndKeepsItsMarksAndNamesItsRow() {
        WindowDriver app;
        app.workspace().goTo(9);
        app.press("Right");
        QCOMPARE(app.text("Explanation"), "Dead end: remove the queen from row 1, column 2. "
                                          "With it there, row 2 has no safe square");
        const BoardScene& scene = app.board().scene();
        QVERIFY(scene.refused.row(2) == 0b1111 && scene.safe.row(2) == 0);
        app.trigger(Command::CountFromOne);
        app.trigger(Command::ColumnsFirst);
        app.settle();
        QVERIFY(app.text("Explanation").endsWith("column 3 has no safe square"));
        app.press("Right");
        QCOMPARE(scene.refused.row(2), Mask{0});

        app.workspace().goTo(20);
        app.press("Right");
        QVERIFY(
            app.text("Explanation").endsWith("Column 3 had one safe square, but it led nowhere"));
        QVERIFY(scene.refused.row(2) == 0b1101 && scene.explored.row(2) == 0b0010);
        app.press("Right");
        QVERIFY(app.text("Explanation").endsWith("had safe squares, but they all led nowhere"));
    }

    void stepsByLineAndKeepsThePlaceAcrossLanguages() {
        WindowDriver app;
        app.click("By line");
        app.press("Right Right Right Right");
        QCOMPARE(currentLine(app), "queens[row] = col");
        QCOMPARE(
            app.text("Variables"),
            "cols: empty. diag ↘: empty. anti ↙: empty. queens = [0, −1, −1, −1]. boards = [].");
        app.press("Right Right");
        QVERIFY(app.text("Variables").startsWith("cols: 0. diag ↘: 0. anti ↙: empty."));
        app.trigger(Language::Cpp);
        QCOMPARE(currentLine(app), "diag.insert(row - col);");
        app.press("Left Left Left");
        QVERIFY(app.board().scene().queens.empty());
        app.trigger(Command::CopyCode);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("#include <iostream>"));
    }

    void eachCallStandsBesideItsRowAndCanBeChosen() {
        WindowDriver app;
        app.workspace().show({}, 8);
        app.settle();
        const int waits = app.workspace().listing().lineOf(Statement::Call);
        QCOMPARE(app.text("Calls"),
                 QString("place(0) col = 0: waiting on line %1\nplace(1) col = 2: waiting on line "
                         "%1\nplace(2) col = 2: running line %2")
                     .arg(waits)
                     .arg(app.workspace().listing().lineOf(Statement::Test)));
        auto& calls = app.find<CallsView>();
        for (int row = 0; row < 3; ++row) {
            const QPointF beside =
                app.board().mapFromGlobal(calls.mapToGlobal(calls.rectOf(row).center()));
            QVERIFY(std::abs(beside.y() - app.board().boardGeometry().rowRect(row).center().y()) <
                    2);
        }
        app.click(&calls, calls.rectOf(1).center());
        QVERIFY(app.board().scene().pointedOut == (Square{1, 2}));
        QVERIFY(app.find<CodeView>().waitingRow() == waits - 1);
        app.press("Right Right Right");
        QVERIFY(!app.board().scene().pointedOut);
    }

    void aReturnStopsOnTheWaitingLineAndSaysWhatCameBack() {
        WindowDriver app;
        app.workspace().show({}, 9);
        app.press("L Right Right Right");
        QVERIFY(app.text("Calls").endsWith("place(2): returns False"));
        app.press("Right");
        QCOMPARE(currentLine(app), "if place(row + 1):");
        QVERIFY(app.text("Explanation").startsWith("Back in place(1): place(2) returned False."));
        app.awaitMeasured();
        app.press("End");
        QVERIFY(currentLine(app) == "return boards" && app.text("Calls").isEmpty());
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
            QCOMPARE(app.player().moment().tally.solutions, solution);
        }
        QVERIFY(playsToAStop(app, "Shift+Space"));
        QVERIFY(app.text("Explanation").startsWith("Solution 2:"));
    }

    void aMistakeRunsAndShowsWhereItGoesWrong() {
        WindowDriver app({.n = 4});
        app.trigger(Mistake::NoDiag);
        QCOMPARE(app.text("Mistake"), "Wrong on purpose: forget the ↘ test.");
        app.click("First wrong step");
        QVERIFY(waitUntil([&] { return app.step() == 4; }));
        app.awaitMeasured();
        app.press("End");
        QVERIFY(app.text("Explanation").startsWith("Accepted board 1 is not a solution"));
        QVERIFY(!app.board().scene().solved && !app.board().scene().attacks.empty());
        app.press("[ [ [ W");
        QVERIFY(waitUntil([&] { return app.text("Status").contains("makes no difference"); }));
        app.click("Remove the mistake");
        QCOMPARE(app.workspace().problem().mistake, Mistake::None);
    }

    void everyLinkInTheNotesSetsUpItsRun() {
        for (const Strategy strategy : allStrategies) {
            WindowDriver app({.strategy = strategy});
            int followed = 0;
            for (const QRegularExpressionMatch& href :
                 QRegularExpression("href=\"(.*?)\"")
                     .globalMatch(Notes::on({.strategy = strategy}, {}))) {
                const QUrl url(href.captured(1));
                const NoteLink link(url);
                app.press("Alt+5");
                emit app.find<NotesView>().anchorClicked(url);
                app.settle();
                QVERIFY(app.workspace().problem() == link.problem);
                for (const auto& [key, value] : QUrlQuery(url).queryItems())
                    QVERIFY2(
                        !QStringList({"mode", "strategy", "mistake"}).contains(key) ||
                            app.snapshot().toJson().contains((key + "\": \"" + value).toUtf8()),
                        qPrintable(value));
                QCOMPARE(app.step(), link.step);
                QVERIFY(!link.style || app.workspace().codeOptions().style == link.style);
                ++followed;
            }
            QVERIFY(followed >= 1);
        }
    }

    void switchingStyleKeepsThePlaceAndBitmasksSkipWhatTheyNeverTry() {
        WindowDriver app({.mode = Mode::All});
        app.press("Right L Right");
        app.trigger(CodeStyle::Scan);
        QCOMPARE(app.step(), 2);
        QCOMPARE(currentLine(app), "board[row][col] = \"Q\"");
        app.press("Right Right Right Right Right");
        QVERIFY(app.text("Calls").contains("isSafe(1, 0) r = 0: running"));
        app.press("U");
        QCOMPARE(currentLine(app), "if not isSafe(row, col):");
        QVERIFY(app.text("Calls").endsWith("isSafe(1, 0): returned False"));
        app.trigger(CodeStyle::Bitmasks);
        QCOMPARE(currentLine(app), "free = full & ~(cols | diag | anti)");
        app.press("Right");
        QVERIFY(app.step() == 5 && currentLine(app) == "while free:");
        app.press("Left");
        QCOMPARE(app.step(), 3);
        app.trigger(Command::CopyForLeetCode);
        QVERIFY(QGuiApplication::clipboard()->text().startsWith(
            "class Solution:\n    def totalNQueens(self, n):"));
        app.trigger(Mistake::NoUndo);
        QVERIFY(app.actions()[CodeStyle::Sets]->isChecked() &&
                !app.actions()[CodeStyle::Scan]->isEnabled());
    }

    void otherCoordinatesBringPseudocodeAndLeaveGivenQueensInPlace() {
        Problem problem{.n = 5};
        problem.pinned.add({0, 3});
        WindowDriver app(problem);
        app.trigger(Command::ColumnsFirst);
        app.trigger(Command::CountFromOne);
        QVERIFY(app.text("Status").contains("Only pseudocode follows"));
        QCOMPARE(app.workspace().listing().rows.front().text, "function place(col)");
        app.awaitMeasured();
        app.press("End");
        QVERIFY(app.workspace().problem() == problem && app.board().scene().solved);
        app.actions()[Command::CopySolution]->menu()->actions().first()->trigger();
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("...Q."));
        app.relaunch();
        QVERIFY(app.workspace().codeOptions().coordinates == (Coordinates{true, 1}));
        app.trigger(Command::EmptyBoard);
        app.press("P");
        QVERIFY(waitUntil([&] { return app.workspace().prediction.question() != nullptr; }));
        app.click(Square{1, 0});
        QVERIFY(app.text("Explanation").endsWith("No: the search is filling column 1"));
    }
};

NQ_TEST(CodeTest)
#include "code_test.moc"
