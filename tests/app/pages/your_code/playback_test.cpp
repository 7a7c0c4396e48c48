// Recordings with no board, their variables, their cost and their files, through the real window.
#include "app/algorithms/code_options.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/lecture/export/export.h"
#include "app/pages/your_code/run_drawer.h"
#include "app/widgets/code_editor.h"
#include "app/widgets/variables_view.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "tests/support/tree_checks.h"
#include "tests/support/your_code.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QScopeGuard>
#include <QScrollArea>
#include <QScrollBar>

using namespace nq;
using namespace nq::test;

namespace {

Starter pythonExample(int place) {
    return Starter::solutionsIn(Language::Python).at(place);
}

Table tableShown(WindowDriver& app, const QString& name) {
    const std::vector<Variable>& all = app.find<VariablesView>().rows();
    const auto found = std::ranges::find(all, name, &Variable::name);
    return found == all.end() ? Table() : found->table;
}

/// With a * behind each cell that has just changed.
QString rowShown(const Table& table, int row = 0) {
    QStringList cells;
    for (const Table::Cell& cell : table.rows.at(row))
        cells << cell.text + (cell.tone == Tone::Active ? "*" : "");
    return cells.join(u' ');
}

bool playsToLine(WindowDriver& app, int line) {
    Player& player = app.find<YourCodePage>().workspace().player;
    player.setBreakpoints({{statementOfLine(line)}});
    player.setSpeed(1000);
    app.press("Space");
    return waitUntil([&] { return !player.playing(); }) && settles(app);
}

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void aFunctionWithNoBoardIsCalledAndPlayed() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, pythonExample(0).text.replace("path[:]", "path").replace("subsets", "choices"));
        QVERIFY(waitUntil([&] { return app.shows("Give it a call of choices(nums)"); }));
        app.click("Change");
        app.press("Return");
        QVERIFY(app.shows("“nums” is not a value"));
        app.find<QLineEdit>("Call 1").setText("choices([4, 5])");
        app.press("Return");
        QVERIFY(settles(app) && app.shows("It ran to its end, and it returns [[], [], [], []]."));
        QVERIFY(app.findIfAny<BoardView>() == nullptr &&
                app.find<CodeEditor>().highlights().faulty == 0);
        QCOMPARE(app.text("Observation"),
                 "Noticed: A list in “found” changes after it was stored.");
        app.click("Show me");
        QVERIFY(settles(app) && app.text("Finding").contains("Line 5 stored"));

        auto& tree = app.find<NodesView>();
        QVERIFY(arrives(tree) && tree.tree().size() == 4);
        app.click(&tree, tree.nodesLayout().pointOf(2));
        QVERIFY(settles(app) && arrives(tree));
        QCOMPARE(app.text("Finding").section(u'.', 0, 0), "Line 5 stores [4, 5]");
        QVERIFY2(tree.spokenValue().endsWith("Under way: [], then [4], then [4,5]."),
                 qPrintable(tree.spokenValue()));
        QVERIFY(app.text("Variables").contains("start = 2"));

        // A waiting call has a start of its own, and shares the path.
        app.click(&tree, tree.nodesLayout().pointOf(1));
        QVERIFY(app.text("Variables").contains("start = 1") &&
                app.find<CodeEditor>().highlights().waiting == 8);
        QCOMPARE(rowShown(tableShown(app, "path")), "4 5");
        QVERIFY(does(app, "N") && app.text("Finding").startsWith("Line 5 stores [5]."));

        app.click("Change");
        app.find<QLineEdit>("Expected 1").setText("[[], [4], [5], [4, 5]]");
        app.press("Return");
        QVERIFY(settles(app) && app.shows("Wrong: it returns") &&
                app.find<CodeEditor>().highlights().faulty == 5);
    }

    void aGridIsDrawnWithTheCellThatChanged() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app({}, {1024, 640});
        app.press("Ctrl+2");
        app.find<YourCodePage>().drafts().start(*Starter::solutionOf("sudoku", Language::Python));
        QVERIFY(does(app, "Ctrl+Return") && app.shows("Right: it leaves its first argument as"));
        QVERIFY(playsToLine(app, 20));
        QCOMPARE(app.text("Grid").count(u'\n'), 8);
        QCOMPARE(app.text("Grid").count("(changed)"), 1);
        QVERIFY(tableShown(app, "grid").isGrid &&
                rowShown(tableShown(app, "grid")).count(u'*') == 1);
        QVERIFY(app.find<QScrollArea>("Variables").verticalScrollBar()->maximum() > 0);
    }

    void aMemoShowsWhatItSaves() {
        NQ_NEEDS_TOOL("python3")
        const QString fib =
            "def fib(n):\n    if n < 2:\n        return n\n    return fib(n - 1) + fib(n - 2)\n";
        for (const QSize size : {QSize(1366, 730), QSize(1024, 640)}) {
            WindowDriver app({}, size);
            app.trigger(Command::ReducedMotion);
            Task task;
            task.addTest("fib(7)");
            for (const auto& [before, caption] :
                 {std::pair<QString, QString>("", "41 calls. 33 repeat an earlier call."),
                  {"from functools import cache\n\n@cache\n", "13 calls. A memo answers 5."}}) {
                app.window->pages().goTo(
                    {.page = PageKind::Code, .text = before + fib, .task = task});
                QVERIFY(does(app, "Ctrl+Return") && does(app, "End"));
                auto& tree = app.find<NodesView>();
                QVERIFY(arrives(tree));
                keepPicture(app, before.isEmpty() ? "fib" : "fib-memo");
                QVERIFY2(tree.spokenValue().startsWith(caption), qPrintable(tree.spokenValue()));
                QCOMPARE(clashIn(tree.nodesLayout()), "");
            }
        }
    }

    void theTreeOfCallsGoesIntoEveryExport() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        app.press("Ctrl+2");
        app.find<YourCodePage>().drafts().start(
            *Starter::solutionOf("palindromes", Language::Python));
        QVERIFY(does(app, "Ctrl+Return") && does(app, "N"));
        const Slide slide = app.find<YourCodePage>().newSlide();
        const std::optional<SavedProgram>& recording = slide.place->recording;
        for (const ExportRequest& request :
             {ExportRequest{.type = FileType::Svg, .slides = {slide}},
              ExportRequest{.type = FileType::Html, .slides = {slide}},
              ExportRequest{.type = FileType::Svg, .recording = recording},
              ExportRequest{
                  .type = FileType::Svg, .subject = Subject::Tree, .recording = recording}}) {
            QVERIFY(exportTo(app.path("tree"), request));
            QVERIFY(Files::read(app.path("tree"), 1 << 22).contains("✓ [a,a,b,a]"));
        }
    }

    void masksAreBitsAndLinesAreCounted() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        const QString program = leetCodeForm({Language::Python, CodeStyle::Bitmasks});
        const auto lineOf = [&](const char* text) {
            return static_cast<int>(program.left(program.indexOf(text)).count(u'\n')) + 1;
        };
        paste(app, program);
        QVERIFY(does(app, "Ctrl+Return") && playsToLine(app, lineOf("free ^= bit")));
        QCOMPARE(rowShown(tableShown(app, "free")), "0* 1 1 1");
        QVERIFY(tableShown(app, "row").rows.empty());
        const std::map<int, qint64>& counts = app.find<CodeEditor>().highlights().counts;
        QVERIFY(counts.empty());
        app.click("Cost");
        // For n = 4 there are 16 placements and 2 solutions.
        QCOMPARE(counts.at(lineOf("free ^= bit")), 16);
        QCOMPARE(counts.at(lineOf("if row == n")), 17);
        QCOMPARE(counts.at(lineOf("return 1")), 2);
    }

    void theCostIsOfferedOnceTheProgramHasRun() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, listingOf({.mode = Mode::First}, {Language::Python, CodeStyle::Scan}).program);
        QVERIFY(std::ranges::none_of(app.window->findChildren<QAbstractButton*>(),
                                     [](const QAbstractButton* button) {
                                         return button->isVisible() && button->text() == "Cost";
                                     }));
        QVERIFY(does(app, "Ctrl+Return"));
        app.click("Cost");
        const auto& costs = app.find<CostView>();
        QVERIFY(waitUntil([&] { return !costs.busy(); }));
        const std::vector<ProgramCost::Row> rows = costs.cost().rows;
        QCOMPARE(std::ssize(rows), 6);
        for (const ProgramCost::Row& row : rows)
            QVERIFY(row.isWhole && row.placements == row.textbookPlacements &&
                    row.lines > row.reads);
        // 876 tries for n = 8, each of which reads several squares.
        QVERIFY(rows[4].placements == 113 && rows[4].reads > 3 * 876 &&
                app.shows(grouped(rows[4].reads)));
    }

    void aSavedRecordingOpensAtItsPlaceWithNoToolchain() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        const QString program = Challenge::withId("bug-3")->starterIn(Language::Python);
        paste(app, program);
        QVERIFY(!app.actions()[Command::SaveRecording]->isEnabled());
        QVERIFY(does(app, "Ctrl+Return") && does(app, "Left Left"));
        const auto shown = [&] {
            return QStringList{app.text("Finding"), app.text("Variables"), app.text("Calls"),
                               QString::number(app.find<CodeEditor>().highlights().faulty)};
        };
        const QStringList before = shown();
        app.trigger(Command::SaveRecording);
        app.chooseFile(app.path("mine.nqueens"));
        app.trigger(Command::NewDraft);
        const QSize size = app.window->size();
        app.relaunch();
        app.window->resize(size);

        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", "");
        app.window->runFile().open(app.path("mine.nqueens"));
        QVERIFY(settles(app) && app.find<CodeEditor>().text() == program);
        QCOMPARE(shown(), before);
        QVERIFY(app.shows("Wrong: 2 solutions are missing") &&
                app.find<YourCodePage>().judge().judgement().program == nullptr);

        Files::write(app.path("changed.nqueens"), Files::read(app.path("mine.nqueens"), 1 << 20)
                                                      .replace("class Solution", "class Other"));
        app.window->runFile().open(app.path("changed.nqueens"));
        QVERIFY(app.shows("Its recording is damaged"));
    }

    void aSyntaxErrorHasNoBoard() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        paste(app, "def solveNQueens(n):\n    return [[\n\nprint(solveNQueens(int(input())))\n");
        QVERIFY(does(app, "Ctrl+Return") && app.text("Finding").contains("SyntaxError"));
        QVERIFY(app.findIfAny<BoardView>() == nullptr);
    }
};

NQ_TEST(PlaybackTest)
#include "playback_test.moc"
