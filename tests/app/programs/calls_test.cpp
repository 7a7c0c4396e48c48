// Programs that have no board: written calls, their verdicts, observations and saved recordings.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/course/starters.h"
#include "app/judge/tasks/written_call.h"
#include "app/review/playback/saved_program.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

namespace {

Starter exampleOf(const QString& name, Language language = Language::Python) {
    return Starter::solutionOf(name.toLower(), language).value();
}

QString verdictOfCall(const QString& result, const QString& expected,
                      Task::Order order = Task::Order::Exact) {
    return judged({"def f(a):\n    return " + result + '\n'}, calling("f([1])", expected, order))
        .summary();
}

/// Each node as choice:text|result, with a mark if it finds a solution.
QString shapeOfTree(const Trace& trace) {
    QStringList nodes;
    for (const NodeLabel& label : trace.labelledTree({}, {}).labels)
        nodes << (label.choice.isEmpty() ? "" : label.choice + u':') + label.text +
                     (label.solution == 0 ? ""
                      : label.isWrong     ? "✗"
                                          : "✓") +
                     (label.result.isEmpty() ? "" : u'|' + label.result);
    return nodes.join(u' ');
}

} // namespace

class CallsTest : public QObject {
    Q_OBJECT

private slots:
    void aCallIsReadAsPythonOrJsonWriteIt() {
        const WrittenCall call = WrittenCall::parse(
            " Solution().f([1, -2,], ('a\"', \"b\"), {{1, 2}, {}}, True, null,\n k = 2.5) ");
        QCOMPARE(call.callee, "Solution.f");
        QCOMPARE(QJsonDocument(call.arguments).toJson(QJsonDocument::Compact),
                 "[[1,-2],[\"a\\\"\",\"b\"],[[1,2],[]],true,null,2.5]");
    }

    void aMalformedCallNamesItsCause_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("cause");
        const auto add = [](const QString& call, const QString& cause) {
            QTest::newRow(qPrintable(call.left(30))) << call << cause;
        };
        for (const char* call : {"", "permute", "permute([1, 2", "permute([1], 'a)",
                                 "permute([1]); exit()", "a.b.c()"})
            add(call, "is not a call");
        add("permute(nums)", "“nums” is not a value");
        add("permute([open('x')])", "“open('x')” is not a value");
        add("permute(" + QString(30'000, u'1') + ")", "at most 20,000 characters");
        add("permuet([1])", "You can call: permute(nums), extend(nums, path).");
        add("permute([1], 2)", "has 2 arguments, which does not fit permute(nums)");
        add("permute([[1]])", "Argument 1 does not fit “nums”, whose type is int[]");
        add("extend(path=[1], nums=[1])", "in the order of extend(nums, path)");
    }

    void aMalformedCallNamesItsCause() {
        QFETCH(QString, call);
        QFETCH(QString, cause);
        QLocale::setDefault(QLocale::English);
        const auto submission =
            Submission::of({exampleOf("Permutations", Language::Java).text, Language::Java}, true);
        const QString failure =
            failureOf([&] { Launch::guesses(submission->outline, Language::Java, calling(call)); });
        QVERIFY2(failure.contains(cause), qPrintable(failure));
    }

    void everyExampleIsRightAndRecorded_data() {
        QTest::addColumn<Language>("language");
        for (const Language language : Source::languages)
            QTest::newRow(nameOf(language)) << language;
    }

    void everyExampleIsRightAndRecorded() {
        QFETCH(Language, language);
        NQ_NEEDS_TOOL(toolFor(language))
        const std::vector<Starter> examples = Starter::solutionsIn(language);
        for (const Starter& example : examples) {
            const RunAnalysis run = reviewed({example.text, language}, example.task);
            QVERIFY2(run.verdict.state == SizeVerdict::State::Right && run.remark.isEmpty() &&
                         !run.recording->partial,
                     qPrintable(example.name + run.verdict.why + run.remark));
            const auto trace = ProgramTrace::of(run);
            const QString what = example.name + shapeOfTree(*trace);
            QVERIFY2(!trace->hasBoard && trace->hasGrid() == (example.name.contains("Sudoku") ||
                                                              example.name.contains("Word")),
                     qPrintable(what));
            // In every language, whether the path is a list, an array with a length, or swaps.
            if (example.name.endsWith("Subsets"))
                QCOMPARE(shapeOfTree(*trace),
                         "[]✓ 1:[1]✓ 2:[1,2]✓ 3:[1,2,3]✓ 3:[1,3]✓ 2:[2]✓ 3:[2,3]✓ 3:[3]✓");
            if (example.name.endsWith("Permutations"))
                QVERIFY2(shapeOfTree(*trace).startsWith(
                             "[] 1:[1] 2:[1,2] 3:[1,2,3]✓ 3:[1,3] 2:[1,3,2]✓ 2:[2] "),
                         qPrintable(what));
            if (example.name.endsWith("Sudoku"))
                QVERIFY2(shapeOfTree(*trace).contains(" 3:(0,0)=3|"), qPrintable(what));
        }
    }

    void theTreeSaysWhatTellsCallsApart_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("shape");
        const QString body = "def f(n):\n    return n if n < 2 else f(n - 1) + f(n - 2)\n";
        const QString plain = "f(4)|→ 3 f(3)|→ 2 f(2)|→ 1 f(1)|→ 1 f(0)|→ 0 f(1)|again 1 "
                              "f(2)|again 1 f(1)|again 1 f(0)|again 0";
        const QString cached =
            "f(4)|→ 3 f(3)|→ 2 f(2)|→ 1 f(1)|→ 1 f(0)|→ 0 f(1)|memo 1 f(2)|memo 1";
        QTest::newRow("repeats") << body << "f(4)" << plain;
        QTest::newRow("a lambda")
            << "f = lambda n: n if n < 2 else f(n - 1) + f(n - 2)\nprint(f(4))\n"
            << "main()" << plain;
        QTest::newRow("lru_cache")
            << "from functools import lru_cache\n@lru_cache(None)\n" + body << "f(4)" << cached;
        QTest::newRow("a memo of its own")
            << "memo = {}\ndef f(n):\n    if n not in memo:\n        memo[n] = n if n < 2 else f(n "
               "- 1) + f(n - 2)\n    return memo[n]\n"
            << "f(4)" << QString(cached).replace("f(1)|memo", "f(1)|again");
        QTest::newRow("a generator") << "def bits(n, s):\n    if n == 0:\n        yield s\n        "
                                        "return\n    for b in '01':\n        yield from bits(n - "
                                        "1, s + b)\ndef f(n):\n    return list(bits(n, ''))\n"
                                     << "f(1)"
                                     << R"("" 0:"0"✓ 1:"1"✓)";
        QTest::newRow("an exception")
            << "def g(n):\n    if n == 0:\n        raise KeyError()\n    g(n - 1)\ndef f(n):\n    "
               "try:\n        g(n)\n    except KeyError:\n        return 1\n"
            << "f(1)"
            << "g(1)|KeyError g(0)|KeyError";
        QTest::newRow("a choice that adds nothing")
            << "def f(a):\n    out = []\n    def go(i, p):\n        if i == len(a):\n            "
               "return out.append(p)\n        go(i + 1, p)\n        go(i + 1, p + [a[i]])\n    "
               "go(0, [])\n    return out\n"
            << "f([7])"
            << "[] i=1:[]✓ 7:[7]✓";
    }

    void theTreeSaysWhatTellsCallsApart() {
        NQ_NEEDS_TOOL("python3")
        QFETCH(QString, program);
        QFETCH(QString, call);
        QFETCH(QString, shape);
        Task task;
        task.addTest(call);
        QCOMPARE(shapeOfTree(*ProgramTrace::of(reviewed({program}, task))), shape);
    }

    void aMazeHasWallsAPathAndMarks() {
        NQ_NEEDS_TOOL("python3")
        Task task;
        task.addTest("solve([[0, 0, 1], [1, 0, 1], [1, 0, 0]])");
        const auto trace = ProgramTrace::of(reviewed({R"(def solve(maze):
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    seen = [[False] * 3 for _ in range(3)]
    def walk(r, c):
        if not (0 <= r < 3 and 0 <= c < 3) or maze[r][c] == 1 or seen[r][c]:
            return False
        if (r, c) == (2, 2):
            return True
        seen[r][c] = True
        return any(walk(r + dr, c + dc) for dr, dc in steps)
    return walk(0, 0)
)"},
                                                     task));
        const GridScene grid =
            trace->moment(trace->seek(Goal::solution(1)).value(), {}).grid.value();
        const std::vector<Square> way{{0, 0}, {0, 1}, {1, 1}, {2, 1}};
        QVERIFY(grid.name == "maze" && grid.path == way &&
                grid.marked == std::set(way.begin(), way.end()));
        QVERIFY(grid.walls == (std::set<Square>{{0, 2}, {1, 0}, {1, 2}, {2, 0}}));
        QVERIFY2(shapeOfTree(*trace).startsWith("(0,0)|True →:(0,1)|True →:(0,2)|False ↓:(1,1)"),
                 qPrintable(shapeOfTree(*trace)));
    }

    void aVerdictComesOnlyFromWhatIsExpected() {
        NQ_NEEDS_TOOL("python3")
        using enum Task::Order;
        QCOMPARE(verdictOfCall("[[2], [1]]", "[[1], [2]]", Any),
                 "Right: it returns [[2], [1]]: the expected items, in another order.");
        QCOMPARE(verdictOfCall("['b', 'a']", "['a', 'b']"),
                 R"(Wrong: it returns ["b", "a"], and not ["a", "b"]. The task does not say )"
                 "that any order will do.");
        QCOMPARE(verdictOfCall("[[1, 2], [1, 2]]", "[[1, 2], [2, 1]]", Any),
                 "Wrong: it returns [[1, 2], [1, 2]]. The item [2, 1] is missing.");
        QVERIFY(verdictOfCall("[[2, 1], [3]]", "[[1, 2], [3]]", Any).startsWith("Wrong"));
        QVERIFY(verdictOfCall("[[3], [2, 1]]", "[[1, 2], [3]]", AnyWithin).startsWith("Right"));
        QVERIFY(verdictOfCall("[3]", "[[3]]", AnyWithin).startsWith("Wrong"));
        QCOMPARE(verdictOfCall("10 ** 20 + 1", "100000000000000000000"),
                 "Wrong: it returns 100000000000000000001, and not 100000000000000000000.");
        QVERIFY(verdictOfCall("[-10 ** 20]", "[-100000000000000000000]").startsWith("Right"));
        QCOMPARE(verdictOfCall("-float('inf')", "float('inf')"),
                 "Wrong: it returns -Infinity, and not Infinity.");
        QVERIFY(verdictOfCall("[float('inf'), 'inf']", "[Infinity, 'inf']").startsWith("Right"));
        QCOMPARE(verdictOfCall("a.append(2)", "[1, 2]"),
                 "Right: it leaves its first argument as [1, 2], as expected.");
        QCOMPARE(verdictOfCall("print(a[0] + 1)", "2"), "Right: it prints 2, as expected.");
        QVERIFY(verdictOfCall("[2.1 ** 3]", "[9.261]").startsWith("Right"));
        QVERIFY(verdictOfCall("2.1 ** 3", "9.26").startsWith("Wrong"));
        QVERIFY(verdictOfCall("10 ** 15 + 1", "1000000000000000").startsWith("Wrong"));
        QCOMPARE(verdictOfCall("None", "0"), "Wrong: it returns null, and not 0.");
        QCOMPARE(verdictOfCall("a[1]", "1"), "Wrong: IndexError: list index out of range.");
        const Judgement failed = judged({"def f(a):\n    return a[1]\n"}, calling("f([1])"));
        QCOMPARE(failed.state(), SizeVerdict::State::Undecided);
        QCOMPARE(failed.summary(), "It fails on line 2: IndexError: list index out of range");
    }

    void twoFaultsAreNoticedWithNoBoard_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("noticed");
        const auto add = [](const char* name, const QString& example, const QString& right,
                            const QString& wrong, const QString& noticed) {
            QTest::newRow(name) << example << right << wrong << noticed;
        };
        for (const char* example : {"Subsets", "Permutations", "Sudoku"})
            add(example, example, "def", "def", "");
        add("no copy", "Subsets", "path[:]", "path", "shared 5");
        add("no copy of an argument", "Permutations", "path[:]", "path", "shared 6");
        add("no pop", "Subsets", "path.pop()", "pass", "not-undone 7");
        add("no reset", "Sudoku", "grid[row][col] = 0", "pass", "not-undone 20");
    }

    void twoFaultsAreNoticedWithNoBoard() {
        NQ_NEEDS_TOOL("python3")
        QFETCH(QString, example);
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, noticed);
        Starter starter = exampleOf(example);
        const Source source{starter.text.replace(right, wrong)};
        const auto textOf = [](const Fault& fault) {
            return nameOf(fault.kind) + (u' ' + QString::number(fault.line));
        };
        const RunAnalysis run = reviewed(source, calling(starter.task.callOf(1)));
        QVERIFY(!run.fault && run.verdict.state == SizeVerdict::State::Undecided);
        QStringList observations;
        std::ranges::transform(run.observations, std::back_inserter(observations), textOf);
        QCOMPARE(observations.join(", "), noticed);
        const std::optional<Fault> fault = reviewed(source, starter.task).fault;
        QCOMPARE(fault ? textOf(*fault) : QString(), noticed);
    }

    void aProgramForAnotherProblemIsNeverBlamed() {
        NQ_NEEDS_TOOL("python3")
        for (const QString& text :
             {exampleOf("Permutations").text.replace("permute", "orders") +
                  "print(orders([0, 1, 2, 3]))\n",
              exampleOf("Sudoku").text.replace("grid", "board") +
                  "solveSudoku([[0] * 9 for _ in range(9)])\n",
              exampleOf("Sudoku").text +
                  "grid = [[0] * 9 for _ in range(9)]\nsolveSudoku(grid)\nfor row in grid: "
                  "print(*row)\n",
              QString("n = int(input())\nprint(10 // (n - 5))\n")})
            QCOMPARE(judged({text}).state(), SizeVerdict::State::Undecided);
    }

    void aSavedRecordingPlaysAsItDid() {
        NQ_NEEDS_TOOL("python3")
        for (const RunAnalysis& run :
             {reviewed(samples()["helper-walk.py"].source),
              reviewed({exampleOf("Sudoku").text}, exampleOf("Sudoku").task)}) {
            const auto original = ProgramTrace::of(run);
            const auto again = SavedProgram({SavedProgram(run, {}, "b").json(), {}}).replay({});
            QCOMPARE(again->faultStep, original->faultStep);
            QCOMPARE(again->lineCounts(), original->lineCounts());
            for (const std::unique_ptr<Walker> walker = original->start(); walker->next();) {
                const Moment before = original->moment(walker->step(), {});
                const Moment after = again->moment(again->stepAt(walker->step().number()), {});
                QVERIFY(std::tie(before.board, before.sentence, before.calls, before.variables,
                                 before.grid) == std::tie(after.board, after.sentence, after.calls,
                                                          after.variables, after.grid));
            }
        }
    }

    void aDamagedRecordingIsRefused() {
        NQ_NEEDS_TOOL("python3")
        const Starter example = exampleOf("Subsets");
        const QJsonObject whole =
            SavedProgram(reviewed({example.text}, example.task), {}, {}).json();
        for (const auto& [key, value] : std::initializer_list<std::pair<QString, QJsonValue>>{
                 {"stream", QJsonArray{whole["stream"][0].toString().chopped(8)}},
                 {"stream", QJsonArray()},
                 {"stream", 7},
                 {"text", "print(1)"},
                 {"n", 99},
                 {"language", "pseudocode"},
                 {"verdict", "maybe"},
                 {"fault", QJsonObject{{"line", -4}}},
                 {"outputStart", "x"}}) {
            QJsonObject damaged = whole;
            damaged[key] = value;
            const QString failure = failureOf([&] { SavedProgram({damaged, "programs[0]"}); });
            QVERIFY2(failure.contains("programs[0]"), qPrintable(key + failure));
        }
        for (const char* key : {"line", "event", "variable"}) {
            QJsonObject fault{{"line", 1}, {"event", 1}, {"variable", 1}};
            QJsonObject damaged = whole;
            const auto failure = [&] {
                damaged["fault"] = fault;
                return failureOf([&] { SavedProgram({damaged, {}}).replay({}); });
            };
            QCOMPARE(failure(), QString());
            fault[key] = 1000000;
            QVERIFY2(failure().contains("damaged"), key);
        }
    }

    void theCommandLineRunsACall() {
        NQ_NEEDS_TOOL("python3")
        const QTemporaryDir folder;
        const QString file = folder.filePath("subsets.py");
        Files::write(file, exampleOf("Subsets").text.toUtf8());
        const auto debug = [&](const QStringList& words) {
            return runProgram(NQ_PROGRAM, QStringList{"debug", file} + words);
        };
        const Outcome plain = debug({"--call", "subsets([1, 2])", "--json"});
        const QJsonDocument json = QJsonDocument::fromJson(plain.output);
        QVERIFY(plain.exitCode == 0 && json["verdict"].isNull() && json["fault"].isNull() &&
                json["recording"]["whole"].toBool());
        QCOMPARE(json["result"], "[[],[1],[1,2],[2]]");
        QCOMPARE(debug({"--call", "subsets([1])", "--expect", "[[], [1]]"}).exitCode, 0);
        QCOMPARE(debug({"--call", "subsets([1])", "--expect", "[[1]]"}).exitCode, 1);
        for (const QStringList& words :
             {QStringList{"--call", "subsets(1)"},
              {"--call", "subsets([1]"},
              {"--expect", "1"},
              {"--call", "subsets([1])", "--expect", "[1"},
              {"--call", "subsets([1])", "--n", "4"},
              {"--call", "subsets([1])", "--call", "other([1])"},
              {"--call", "subsets([1])", "--call", "subsets([2])", "--expect", "1"},
              {"--task", "subset"}}) {
            const Outcome refused = debug(words);
            QVERIFY2(refused.exitCode == 2 && refused.errors.count('\n') == 1, refused.errors);
        }
    }
};

NQ_TEST(CallsTest)
#include "calls_test.moc"
