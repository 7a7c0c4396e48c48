// The path of challenges, from an empty editor to its end, through the real window.
#include "app/algorithms/code_options.h"
#include "app/algorithms/computed_trace.h"
#include "app/judge/tasks/task.h"
#include "app/lecture/link.h"
#include "app/run/blocking_seek.h"
#include "app/widgets/code_editor.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"
#include "tests/support/tree_checks.h"
#include "tests/support/your_code.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBrowser>

#include <span>

using namespace nq;
using namespace nq::test;

namespace {

constexpr const char* firstAnswer = R"(def placeQueens(n):
    cols = []
    def place(row):
        if row == n:
            for col in cols:
                print("." * col + "Q" + "." * (n - col - 1))
            return True
        for col in range(n):
            if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)):
                cols.append(col)
                if place(row + 1):
                    return True
                cols.pop()
        return False
    place(0)
)";

constexpr const char* givenAnswer = R"(def countCompletions(n, given):
    def place(row, cols):
        if row == n:
            return 1
        options = range(n) if given[row] < 0 else [given[row]]
        return sum(place(row + 1, cols + [col]) for col in options
                   if all(c != col and abs(c - col) != row - r for r, c in enumerate(cols)))
    return place(0, [])
)";

QString ourListing(CodeStyle style) {
    return leetCodeForm({Language::Python, style});
}

QString counting(CodeStyle style) {
    return ourListing(style)
        .replace("solveNQueens", "totalNQueens")
        .replace("return boards", "return len(boards)");
}

/// A wrong answer, what is said of it, and a right one.
struct Answers {
    QString wrong, objection, right;
};

std::vector<Answers> answersToPath() {
    return {{QString(firstAnswer).replace("c != col and ", ""), "Wrong", firstAnswer},
            {counting(CodeStyle::Scan), "no function solveNQueens", ourListing(CodeStyle::Scan)},
            {ourListing(CodeStyle::Scan), "no function totalNQueens", counting(CodeStyle::Scan)},
            {counting(CodeStyle::Scan), "Line 7 loops for each square", counting(CodeStyle::Sets)},
            {counting(CodeStyle::Sets), "looks the square up in “cols”",
             ourListing(CodeStyle::Bitmasks)},
            {QString(givenAnswer).replace("given[row] < 0", "given[row] < 0 or n > 7"),
             "For countCompletions(8, [-1, -1, -1, 3, 1, -1, -1, -1]). Wrong: it returns 92, and "
             "not 2.",
             givenAnswer},
            {{}, "Wrong", ourListing(CodeStyle::Sets)},
            {{}, "Wrong", ourListing(CodeStyle::Scan)},
            {{}, "Wrong", ourListing(CodeStyle::Sets)}};
}

QString problemShown(WindowDriver& app) {
    return app.find<QTextBrowser>("Problem").toPlainText();
}

void chooseProblem(WindowDriver& app, const Challenge& challenge) {
    auto& path = app.find<QListWidget>();
    const QListWidgetItem* item = path.item(challenge.number() - 1);
    path.scrollToItem(item);
    app.click(path.viewport(), path.visualItemRect(item).center());
}

/// Our solution as an answer to the task, whose sudoku has characters.
QString answerTo(const Challenge& challenge) {
    return Starter::solutionOf(challenge.id, Language::Python)
        ->text.replace("[col] == 0", "[col] == '.'")
        .replace("[col] = 0", "[col] = '.'")
        .replace("range(1, 10)", "'123456789'");
}

} // namespace

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void eachChallengeRefusesAWrongAnswerAndAcceptsARightOne() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        app.press("Ctrl+2");
        app.click("Start in Python");
        QVERIFY(does(app, "Ctrl+Return") &&
                app.text("Finding").startsWith("This is only the skeleton."));
        app.click("Problem");
        const std::vector<Answers> answers = answersToPath();
        for (const Challenge& challenge : std::span(Challenge::all()).first(answers.size())) {
            const auto& [wrong, objection, right] = answers[challenge.number() - 1];
            QVERIFY(problemShown(app).startsWith(challenge.title));
            auto& editor = app.find<CodeEditor>();
            QCOMPARE(editor.text(), challenge.continues ? answers[challenge.number() - 2].right
                                                        : challenge.starterIn(Language::Python));
            editor.setFocus();
            if (!wrong.isEmpty())
                paste(app, wrong);
            QVERIFY(does(app, "Ctrl+Return") && app.findIfAny<Canvas>("Accepted") == nullptr);
            QVERIFY2(app.shows(objection) || app.text("Finding").contains(objection),
                     qPrintable(challenge.id + app.find<YourCodePage>().judge().summary()));
            paste(app, right);
            QVERIFY(does(app, "Ctrl+Return"));
            QVERIFY2(app.findIfAny<Canvas>("Accepted"),
                     qPrintable(challenge.id + app.find<YourCodePage>().judge().summary()));
            if (challenge.id == "given-queens") {
                QVERIFY(does(app, "N"));
                keepPicture(app, challenge.id);
                const BoardScene& board = app.board().scene();
                QVERIFY(board.queens.size() == board.n && !board.pinned.empty());
            }
            app.click("Next: " + challenge.next()->title);
        }
        QVERIFY(problemShown(app).startsWith("Subsets"));
        app.relaunch();
        app.press("Ctrl+2");
        QCOMPARE(app.find<QListWidget>().item(4)->text(), "5. Bitmasks ✓");
        QCOMPARE(app.find<QListWidget>().item(9)->text(), "10. Subsets (next)");
        chooseProblem(app, *Challenge::withId("bitmasks"));
        app.click("Start in Python");
        QCOMPARE(app.find<CodeEditor>().text(), ourListing(CodeStyle::Bitmasks));
    }

    void eachOtherProblemRefusesAForgottenUndoAndAcceptsARightAnswer() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app({}, {1366, 730});
        app.trigger(Command::ReducedMotion);
        app.press("Ctrl+2");
        const Challenge* challenge = Challenge::withId("subsets");
        chooseProblem(app, *challenge);
        app.click("Start in Python");
        for (; challenge != nullptr; challenge = challenge->next()) {
            QVERIFY(problemShown(app).startsWith(challenge->title));
            QCOMPARE(app.find<CodeEditor>().text(), skeletonOf(challenge->task, Language::Python));
            app.click("Show hint 1 of 3");
            QVERIFY(problemShown(app).contains(challenge->hints[0].text));
            keepPicture(app, "problem-" + challenge->id);
            paste(app, answerTo(*challenge).replace(QRegularExpression(R"(\S.*  # undo)"), "pass"));
            QVERIFY(does(app, "Ctrl+Return") && app.findIfAny<Canvas>("Accepted") == nullptr);
            auto& tree = app.find<NodesView>();
            QVERIFY(arrives(tree));
            keepPicture(app, "wrong-" + challenge->id);
            QVERIFY2(app.shows("Wrong") && clashIn(tree.nodesLayout()).isEmpty(),
                     qPrintable(challenge->id));
            paste(app, answerTo(*challenge));
            QVERIFY(does(app, "Ctrl+Return"));
            QVERIFY2(app.findIfAny<Canvas>("Accepted"),
                     qPrintable(challenge->id + app.find<YourCodePage>().judge().summary()));
            if (challenge->next() != nullptr)
                app.click("Next: " + challenge->next()->title);
        }
    }

    void ourSolutionOfEachPlaysAndIsNotAccepted() {
        NQ_NEEDS_TOOL("python3")
        for (const QSize size : {QSize(1366, 730), QSize(1024, 640)}) {
            WindowDriver app({}, size);
            app.trigger(Command::ReducedMotion);
            app.press("Ctrl+2");
            Player& player = app.find<YourCodePage>().workspace().player;
            for (const Challenge* each = Challenge::withId("subsets"); each != nullptr;
                 each = each->next()) {
                chooseProblem(app, *each);
                app.click("Watch a solution");
                QVERIFY(waitUntil([&] { return player.playing().has_value(); }));
                for (const char* part : {"# base case", "# try", "# choose", "# explore", "# undo"})
                    QVERIFY(app.find<CodeEditor>().text().contains(part));
                QVERIFY(does(app, "Space") && does(app, "End") && does(app, "Shift+N"));
                QVERIFY2(app.text("Finding").contains("and it is right"),
                         qPrintable(each->id + app.text("Finding")));
                auto& tree = app.find<NodesView>();
                QVERIFY(arrives(tree) && app.findIfAny<Canvas>("Accepted") == nullptr);
                keepPicture(app, "ours-" + each->id);
                QCOMPARE(clashIn(tree.nodesLayout()), "");
                app.click("Problem");
            }
        }
    }

    void anAnswerNeedsNoStartAndMayTryItselfOut() {
        NQ_NEEDS_TOOL("python3")
        WindowDriver app;
        app.press("Ctrl+2");
        paste(app, QString(firstAnswer) + "placeQueens(4)\n");
        QVERIFY(does(app, "Ctrl+Return") && app.findIfAny<Canvas>("Accepted"));
        app.click("Next: All solutions");
        const QString answer = Challenge::all()[1].starterIn(Language::Python) + "# mine\n";
        QGuiApplication::clipboard()->setText(answer);
        app.find<CodeEditor>().setFocus();
        app.press("Ctrl+V");
        QCOMPARE(app.find<CodeEditor>().text(), answer);
        paste(app, Starter::solutionsIn(Language::Python).front().text);
        QVERIFY(waitUntil([&] { return app.shows("needs a function called solveNQueens"); }));
        app.click("Change");
        app.choose("Start", "Calls that you write, for any problem");
        QCOMPARE(app.find<QPlainTextEdit>("Input").toPlainText(), "");
        app.find<QLineEdit>("Call 1").setText("subsets([1, 2])");
        app.find<QDialog>().findChild<QDialogButtonBox*>()->accepted();
        QVERIFY(waitUntil([&] { return app.shows("It ran to its end"); }));
    }

    void hintsOpenOneAtATimeAndLeadToWatch() {
        WindowDriver app;
        app.press("Ctrl+2");
        QVERIFY(!problemShown(app).contains("Hint"));
        app.click("Show hint 1 of 5");
        app.click("Show hint 2 of 5");
        app.relaunch();
        app.press("Ctrl+2");
        QVERIFY(problemShown(app).contains("Hint 2.") && !problemShown(app).contains("Hint 3."));
        auto& text = app.find<QTextBrowser>("Problem");
        QTextCursor link = text.textCursor();
        link.setPosition(static_cast<int>(text.toPlainText().lastIndexOf("Watch")) + 2);
        app.click(text.viewport(), text.cursorRect(link).center());
        app.settle();
        QCOMPARE(app.window->pages().currentKind(), PageKind::Watch);
        QCOMPARE(app.step(), 4);
        QCOMPARE(app.workspace().codeOptions().style, CodeStyle::Scan);
    }

    void everyHintLinksToAStepThatExists() {
        for (const Challenge& challenge : Challenge::all()) {
            QVERIFY(!challenge.hints.empty());
            for (const Challenge::Hint& hint : challenge.hints) {
                if (challenge.task.hasLeetCodesForm())
                    continue;
                const Place link = Link::parse(hint.link).place;
                QVERIFY2(measure(*ComputedTrace::of(link.problem), {}).tally.steps >= link.step,
                         qPrintable(hint.link));
            }
        }
    }

    void eachLanguageHasItsOwnDraftOfAChallenge() {
        WindowDriver app;
        app.press("Ctrl+2");
        app.click("Start in Python");
        DraftManager& drafts = app.find<YourCodePage>().drafts();
        drafts.setLanguage(Language::C);
        QVERIFY(drafts.list().drafts.size() == 1 &&
                app.find<CodeEditor>().text().contains("void placeQueens"));
        paste(app, firstAnswer);
        drafts.setLanguage(Language::Java);
        drafts.setLanguage(Language::Python);
        QVERIFY(app.find<CodeEditor>().text() == firstAnswer &&
                drafts.challenge() == Challenge::all().data());
    }

    void everyStarterRunsAndIsNotAccepted_data() {
        QTest::addColumn<Language>("language");
        for (const Language language : Source::languages)
            QTest::newRow(nameOf(language)) << language;
    }

    void everyStarterRunsAndIsNotAccepted() {
        QFETCH(Language, language);
        NQ_NEEDS_TOOL(toolFor(language))
        for (const char* id : {"one-solution", "count", "given-queens"}) {
            const Challenge& challenge = *Challenge::withId(id);
            const Judgement judgement =
                judged({challenge.starterIn(language), language}, challenge.task);
            QVERIFY2(judgement.state() == SizeVerdict::State::Wrong &&
                         !judgement.toShow().diagnostic,
                     id);
        }
        const auto objectionTo = [&](CodeStyle style, const char* id) {
            const Task task{.audit = Task::named(id)->audit};
            return review(Submission::of({leetCodeForm({language, style}), language}, true), task,
                          {})
                .judgement.objection;
        };
        QCOMPARE(objectionTo(CodeStyle::Sets, "constant-time"), "");
        QCOMPARE(objectionTo(CodeStyle::Bitmasks, "bitmasks"), "");
        QVERIFY(objectionTo(CodeStyle::Scan, "constant-time").contains("loops for each square"));
    }
};

NQ_TEST(PathTest)
#include "path_test.moc"
