// The Code and Notes tabs, through the real window.
#include "app/algorithms/statement.h"
#include "app/base/wording.h"
#include "app/pages/watch/call_stack_view.h"
#include "app/pages/watch/code_view.h"
#include "app/pages/watch/notes_view.h"
#include "tests/support/reference.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QTest>
#include <QUrlQuery>
#include <QWheelEvent>

using namespace nq;
using namespace nq::test;

namespace {

using Clauses = std::map<Line, QString>;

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
        QVERIFY(app.find<CodeView>().trueClauses() == (Clauses{{Line::Rising, "r + c = 3"}}));
        app.press("Right");
        QVERIFY(app.find<CodeView>().trueClauses() ==
                (Clauses{{Line::Column, "c = 2"}, {Line::Falling, "r − c = 0"}}));
        auto& stack = app.find<CallStackView>();
        QCOMPARE(stack.itemText(1).simplified(), "place(1) col = 2");
        app.click(stack, 1);
        QVERIFY(app.board().scene().pointedOut == (Square{1, 2}));
    }

    void aClausesValueNeverCoversItsCode() {
        WindowDriver app({.n = maxN});
        app.press("F5 Alt+2");
        const auto& code = app.find<CodeView>();
        const qsizetype widestValue = Wording::equation(Line::Falling, {0, maxN - 1}).size();
        int checked = 0;
        for (const Language language : valuesOf<Language>()) {
            app.trigger(language);
            for (const Listing::Row& row : app.workspace().listing().rows) {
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
        QVERIFY(app.text("Explanation").startsWith("A false solution"));
        QVERIFY(!app.board().scene().solved && !app.board().scene().attacks.empty());
        app.press("[ [ [ W");
        QVERIFY(waitUntil([&] { return app.text("Status").contains("hides the bug"); }));
        app.click("Back to the right run");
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
                app.press("Alt+3");
                emit app.find<NotesView>().anchorClicked(url);
                app.settle();
                QVERIFY(app.workspace().problem() == link.problem);
                for (const auto& [key, value] : QUrlQuery(url).queryItems())
                    QVERIFY2(!QStringList({"mode", "strategy", "mistake"}).contains(key) ||
                                 app.workspace().snapshot().toJson().contains(
                                     (key + "\": \"" + value).toUtf8()),
                             qPrintable(value));
                QCOMPARE(app.step(), link.step);
                QCOMPARE(app.board().scene().scanned.empty(), !link.showScan);
                ++followed;
            }
            QVERIFY(followed >= 3);
        }
    }
};

QTEST_MAIN(CodeTest)
#include "code_test.moc"
