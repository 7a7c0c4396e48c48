// What is guessed from a program's text, with nothing run.
#include "app/base/failure.h"
#include "app/judge/built_program.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;

class LaunchTest : public QObject {
    Q_OBJECT

    static QString sentenceOf(const Source& source, const Task& task = {}) {
        QString sentence;
        const QString failure = failureOf([&] {
            sentence =
                Launch::guesses(Submission::of(source, true)->outline, source.language, task)[0]
                    .sentence();
        });
        return sentence.remove("The task is a guess. ") + failure;
    }

private slots:
    void theStartIsGuessed_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("start");
        const auto row = [](const char* name, Language language, const char* program,
                            const char* start) {
            QTest::newRow(name) << int{qToUnderlying(language)} << program << start;
        };
        using enum Language;
        row("LeetCode", Python, "class Solution:\n def solveNQueens(self, n): pass\nprint(1)",
            "Calls Solution.solveNQueens(n) for n = 1 to 9, as LeetCode does. Wants all "
            "solutions.");
        row("in a comment", Python,
            "# class Solution: def solveNQueens(self, n), input()\nN = 6\nprint(N)",
            "Starts the program once, for its own n = 6.");
        row("input", Python, "print(input())",
            "Starts the program for n = 1 to 8, with n as argument and input.");
        row("constructor", Python,
            "class Queens:\n def __init__(self, n): pass\n def solve(self): pass",
            "Calls Queens(n).solve() for n = 1 to 8.");
        row("a row is no n", Python, "def queens(row):\n for c in x: queens(row + 1)",
            "There is nothing to run");
        row("a board is no n", Python, "def solve_queens(board): return len(board)",
            "There is nothing to run");
        row("another problem", Cpp,
            "class Solution { int fib(int n) { return go(n); } int go(int k) { return go(k); } };",
            "This does not look like N-Queens");
        row("out of its class", Cpp,
            "struct Solution { int totalNQueens(int); };\nint Solution::totalNQueens(int n) { "
            "return 1; }",
            "Calls Solution.totalNQueens(n) for n = 1 to 9, as LeetCode does. Wants the number of "
            "solutions.");
        row("another site's shape", Cpp,
            "class Solution { vector<vector<int>> solveNQueens(int n) {} };",
            "Calls Solution.solveNQueens(n) for n = 1 to 8. ");
        row("a macro", C, "#define SIZE 5 // squares\nint a[20];\nint main(void) {}",
            "Starts the program once, for its own n = 5.");
        row("arguments", C, "int main(int c, char** v) { atoi(v[1]); }",
            "Starts the program for n = 1 to 8");
        row("unused arguments", Java,
            "class A { static int N = 7; public static void main(String[] args) {} }",
            "Starts the program once, for its own n = 7.");
        row("HackerRank's class", Java,
            "class Solution { static void solveNQueens(int n) {} public static void "
            "main(String[] a) { new Scanner(System.in).nextInt(); } }",
            "Starts the program for n = 1 to 8");
        row("Java 25", Java, "void main() { IO.readln(); }", "Starts the program for n = 1 to 8");
        row("an arrow", JavaScript, "const solveNQueens = n => [];",
            "Calls solveNQueens(n) for n = 1 to 9");
        row("a script's function", JavaScript,
            "function solveNQueens(n) { console.log(n) }\nsolveNQueens(5)",
            "Starts the program once, for its own n = 5.");
    }

    void theStartIsGuessed() {
        QFETCH(int, language);
        QFETCH(QString, program);
        QFETCH(QString, start);
        QCOMPARE(sentenceOf({program, static_cast<Language>(language)}).left(start.size()), start);
    }

    void allAreWantedOfWhatGathersBoards() {
        const auto wanted = [](const QString& baseCase, const QString& end = {}) {
            return sentenceOf({"def go(r):\n steps.append(r)\n if r == n:\n  " + baseCase +
                               "\n  return True\n for c in range(n):\n  if go(r + 1): return "
                               "True\ngo(0)\n" +
                               end})
                .section("Wants ", 1);
        };
        QCOMPARE(wanted("print(q)"), "one solution.");
        QCOMPARE(wanted("found.append(q)", "print(found)"), "all solutions.");
        QCOMPARE(wanted("count += 1", "print(count)"), "all solutions.");
        QCOMPARE(wanted("count += 1"), "one solution.");
        QCOMPARE(wanted("line = ''; line += 'Q'"), "one solution.");
        QCOMPARE(wanted("found.append(q)", "print(found[0])"), "one solution.");
    }

    void whatIsChosenIsNotGuessed() {
        const Source source{"def a(n): pass\ndef b(n): pass\nprint(input())"};
        const Task task{"b", "1\n{n}", SizeRange{5, 6}, Wanted::Number};
        QCOMPARE(sentenceOf(source, task),
                 "Calls b(n) for n = 5 to 6. Wants the number of solutions.");
        QVERIFY(sentenceOf(source, {.input = "1\n{n}\n"}).contains("with the input “1 ↵ {n}”"));
        QCOMPARE(sentenceOf(source, {.function = "c"}),
                 "“c” is not a function that takes only n. The functions that do are: a, b.");
        QVERIFY(Task::fromStored(task.toStored()) == task);
        QVERIFY(Task::fromStored({{"first", 9}, {"last", 2}, {"wanted", 1}}) == Task());
    }

    void copiedTextIsRepairedOutsideItsStrings() {
        const std::optional<PasteRepair> repair = PasteRepair::of(
            {"```python\n  if\u00a0n – 1:\n    print(“Q”, '“\u00a0”') # it’s\n```"});
        QCOMPARE(repair.value().mended, "if n - 1:\n  print(\"Q\", '“\u00a0”') # it’s");
        QCOMPARE(repair->finding,
                 "Line 1 is a Markdown fence, ```, which is not part of the program.");
        QCOMPARE(PasteRepair::of({"```js\nlet n;\n```", Language::JavaScript}).value().mended,
                 "let n;");
        QVERIFY(!PasteRepair::of({"'''\n```\n“A”\n```\n'''\nif n:\n  pass"}));
        QVERIFY(!PasteRepair::of({"let\u00a0n;", Language::JavaScript}));
    }

    void nestingWithoutEndIsRefused() {
        QCOMPARE(sentenceOf({QString(5000, u'(') + u'1' + QString(5000, u')')}),
                 "Line 1 is nested more than 1000 deep.");
    }

    void aLongProgramIsReadLikeAShortOne() {
        const QString search = "def go(r):\n for c in x: go(r + 1)\ndef start(n): f0(n)\n";
        QString comments;
        QString chain;
        for (int i = 0; i < 10'000; ++i) {
            comments += "    # Queens \"\"\"\r\n\n";
            chain += QString("def f%1(n, m): f%2(n, m)\n").arg(i).arg(i + 1);
        }
        const QString text =
            search + comments + chain + "def f10000(n, m): go(0)\ndef main(): pass";
        const ProgramOutline outline = Submission::of({text}, true)->outline;
        QCOMPARE(outline.entries.at(0).name, "start");
        QCOMPARE(outline.functions.at(0).name, "start");
        QCOMPARE(outline.uncalledMain, text.count(u'\n') + 1);
        QCOMPARE(outline.firstSyntaxError, 0);
    }

    void aTextThatWouldTakeMinutesIsGivenUpOrStopped() {
        QVERIFY(sentenceOf({QString("}) the 1 (of ] \"if : def ,\n").repeated(20'000)})
                    .contains("too many mistakes to be read as Python"));
        QVERIFY(sentenceOf({QString("/* queens ").repeated(60'000), Language::JavaScript})
                    .contains("too many mistakes"));
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(failureOf([&] { Submission::of({"x = 1"}, true, stop.get_token()); }), "Stopped.");
    }
};

NQ_TEST(LaunchTest)
#include "launch_test.moc"
