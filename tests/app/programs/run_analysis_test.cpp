// People's programs, run and recorded with the real toolchains.
#include "app/algorithms/code_options.h"
#include "app/algorithms/computed_trace.h"
#include "app/base/failure.h"
#include "app/course/challenge.h"
#include "app/course/starters.h"
#include "app/review/playback/program_trace.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QThreadPool>

using namespace nq;
using namespace nq::test;

namespace {

/// As in "4 not-undone 13", with the smallest wrong n, or "4 right".
QString findingOf(const Source& source) {
    QString finding;
    const QString failure = failureOf([&] {
        const auto [judgement, found] = review(Submission::of(source, true), {}, {});
        finding =
            QString::number(judgement.toShow().n) + u' ' +
            (found.fault ? nameOf(found.fault->kind) + (u' ' + QString::number(found.fault->line))
             : found.verdict.state == SizeVerdict::State::Right ? "right"
                                                                : "undecided");
    });
    return finding + failure;
}

QString student(const QString& name) {
    return readFile(dataPath("app/programs/students/" + name + ".txt"));
}

std::vector<Square> placementsOf(const Trace& trace) {
    std::vector<Square> squares;
    for (const std::unique_ptr<Walker> walker = trace.start(); walker->next();) {
        if (walker->step().kind == Kind::Place)
            squares.push_back(walker->step().square);
    }
    return squares;
}

/// Each returns what is wrong.
QStringList failuresOf(const std::vector<std::function<QString()>>& checks) {
    std::vector<QString> results(checks.size());
    QThreadPool pool;
    for (std::size_t i = 0; i < checks.size(); ++i)
        pool.start([&, i] { results[i] = checks[i](); });
    pool.waitForDone();
    std::erase(results, QString());
    return {results.begin(), results.end()};
}

} // namespace

class RunAnalysisTest : public QObject {
    Q_OBJECT

    static void addLanguages() {
        QTest::addColumn<int>("number");
        for (const Language language : Source::languages)
            QTest::newRow(nameOf(language)) << static_cast<int>(language);
    }

private slots:
    void aStudentsBugIsFoundOnItsLine_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char* name, const char* finding, const QStringList& edits = {}) {
            QString program = student(QString(name).left(4));
            for (qsizetype i = 0; i < edits.size(); i += 2)
                program.replace(edits[i], edits[i + 1]);
            QTest::newRow(name) << program << finding;
        };
        row("sets", "4 right");
        row("scan", "4 right");
        row("sets, no undo", "4 not-undone 13",
            {"cols.remove(c); pos.remove(r+c); neg.remove(r-c)", ""});
        row("sets, no board undo", "4 not-undone 14", {"board[r][c] = \".\"", ""});
        row("sets, early base case", "1 incomplete 7", {"r == n", "r == n-1"});
        row("sets, short loop", "1 skipped 10", {"c in range(n)", "c in range(n-1)"});
        row("sets, abs diagonal", "4 skipped 11", {"r-c", "abs(r-c)"});
        row("sets, one diagonal set", "4 not-undone 3",
            {", neg = set(), set(), set()", " = set(), set(); neg = pos", "remove", "discard"});
        row("sets, return for continue", "4 skipped 12", {"continue", "return"});
        row("sets, returns call", "4 skipped 15", {"bt(r+1)", "return bt(r+1)"});
        row("sets, missing test", "2 attacked 11", {" or r-c in neg", "", "remove", "discard"});
        row("sets, wrong entry added", "3 not-undone 13",
            {"neg.add(r-c)", "neg.add(c-r)", "remove", "discard"});
        row("sets, wrong entry removed", "4 not-undone 16",
            {"neg.remove(r-c)", "neg.discard(c-r)"});
        row("sets, two rows on", "2 incomplete 15", {"r == n", "r >= n", "bt(r+1)", "bt(r+2)"});
        row("sets, started at 1", "1 skipped 18", {"bt(0)", "bt(1)"});
        row("scan, true too soon", "3 attacked 10",
            {"    return True\n\n", "        return True\n    return True\n"});
        row("sets, no copy", "1 shared 8", {"[\"\".join(x) for x in board]", "board"});
        row("sets, shallow copy", "1 shared 8", {"[\"\".join(x) for x in board]", "board[:]"});
        row("sets, aliased rows", "4 shared 5", {"[[\".\"]*n for _ in range(n)]", "[[\".\"]*n]*n"});
        row("sets, result dropped", "1 result 19", {"return res", "return res[1:]"});
        row("sets, syntax", "1 error 7", {"r == n:", "r == n"});
        row("sets, wrong name", "1 error 14", {"board[r][c] = \"Q\"", "grid[r][c] = \"Q\""});
        row("scan, off by one", "2 attacked 8", {"y - back >= 0", "y - back > 0"});
        row("scan, missing diagonal", "2 attacked 8",
            {"        if y + back < size and grid[y + back][x - back]: return False\n", ""});
        row("scan, no undo", "4 not-undone 16", {"grid[y][x] = 0", ""});
        row("scan, test returns nothing", "1 skipped 9", {"False\n    return True", "False\n"});
        row("scan, endless recursion", "1 attacked 16",
            {"if clear(y, x)", "if True", "grid[y][x] = 1", "fill(x)"});
        row("scan, endless loop", "1 endless 14",
            {"for y in range(size):", "while True: y = 0\n    else:"});
        row("scan, a loop that never advances", "1 endless 7",
            {"    for back in range(1, x + 1):", "    back = 0\n    while back <= x:"});
        row("scan, endless output", "1 endless 22",
            {"for line in grid: print(*line)", "while True: print(*grid)"});
        const auto own = [](const char* name, const char* finding, const QString& program) {
            QTest::newRow(name) << program << finding;
        };
        const QString withList = R"(class Solution:
    def solveNQueens(self, n):
        boards, q = [], []
        def go(r):
            if r == n:
                boards.append(["." * c + "Q" + "." * (n - c - 1) for c in q])
            for c in range(n):
                if all(abs(c - x) not in (0, r - i) for i, x in enumerate(q)):
                    q.append(c)
                    go(r + 1)
                    q.pop()
        go(0)
        return boards
)";
        own("list", "4 right", withList);
        own("list, no pop", "4 not-undone 9", QString(withList).remove("q.pop()"));
        own("list, never started", "1 unknown 4", QString(withList).remove("go(0)"));
        own("list, late base case", "1 result 5", QString(withList).replace("r == n", "r > n"));
        own("list, flat result", "1 result 6",
            QString(withList).replace("boards.append", "boards.extend"));
        own("list, columns for rows", "1 result 6",
            QString(withList).replace(R"("." * c + "Q" + "." * (n - c - 1))", "c"));
        own("list, rows that are lists", "1 result 6",
            QString(withList).replace(R"("." * c + "Q" + "." * (n - c - 1))",
                                      R"(list("." * c + "Q" + "." * (n - c - 1)))"));
        own("list, printed", "1 result 6",
            QString(withList).replace("return boards", "print(boards)"));
        own("count of none", "1 unknown 3",
            "class Solution:\n    def totalNQueens(self, n):\n        return 0\n");
        own("from 1, ending in the loop", "2 attacked 5", R"(n = int(input())
x = [0] * (n + 1)
def queens(k):
    for i in range(1, n + 1):
        if all(abs(x[j] - i) not in (0, k - j) for j in range(1, k - 1)):
            x[k] = i
            if k == n:
                print(x[1:])
            else:
                queens(k + 1)
queens(1)
)");
        const QString withTally = R"(n, total, steps = int(input()), 0, 0
def go(q):
    global total, steps
    steps += 1
    if len(q) == n:
        total += 2
        print(q)
    for c in range(n):
        if all(abs(c - x) not in (0, len(q) - r) for r, x in enumerate(q)):
            go(q + [c])
go([])
print("Total solutions:", total)
)";
        own("right boards, wrong tally", "4 result 6", withTally);
        row("scan, with n from input", "4 right", {"sys.argv[1]", "input(\"n? \")"});
        row("scan, with a fixed n", "6 right", {"int(sys.argv[1])", "6"});
        row("sets, as a bare function", "4 right", {"print(solveNQueens(int(sys.argv[1])))", ""});
        row("sets, from the right", "4 right", {"c in range(n)", "c in reversed(range(n))"});
    }

    void aStudentsBugIsFoundOnItsLine() {
        NQ_NEEDS_TOOL("python3")
        QFETCH(QString, program);
        QTEST(findingOf({program}), "finding");
    }

    void aFaultIsFollowedToItsLine_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* words) {
            QTest::newRow(name) << name << words;
        };
        row("helper-walk.py", "The loop on line 5 read (1, 2), and stopped.");
        row("negative-index.py", "reads board[1][−1] → 1");
        row("equals-for-assign.py", "only compares");
        row("early-base.c", "stops at 3 queens. A solution has 4");
        row("iterative.c", "(3, 1) is safe");
        row("first-outside.js", "the queen at (0, 1) attacks it");
        row("fills-columns.cpp", "(0, 1) was let through");
        row("domains-from-1.py", "“domains” is still as an earlier branch left it");
        row("count-overwritten.py", "reaches 2 solutions");
        row("always-zero.py", "reaches 2 solutions");
        row("uninitialised.cpp", "reads g[3][0]");
    }

    void aFaultIsFollowedToItsLine() {
        QFETCH(QString, name);
        QFETCH(QString, words);
        const Sample sample = samples()[name];
        NQ_NEEDS_TOOL(toolFor(sample.source.language))
        const Fault fault = reviewed(sample.source).fault.value();
        const QString text = fault.sentence.text + u' ' + fault.sentence.reason;
        QVERIFY2(sample.lines.contains(QString::number(fault.line)) && text.contains(words),
                 qPrintable(text));
    }

    void theFaultsMomentShowsWhatTheTestRead() {
        NQ_NEEDS_TOOL("python3")
        const auto trace = ProgramTrace::of(reviewed(samples()["negative-index.py"].source));
        const Moment moment = trace->moment(trace->stepAt(trace->faultStep.value()), {});
        QCOMPARE(moment.lineValues, "board[1][−1] → 1");
        QCOMPARE(moment.board.scanned.squares(), (std::vector<Square>{{1, 0}, {1, 3}}));
        QCOMPARE(moment.board.focus.value().square, (Square{2, 0}));
    }

    void aListOfRowsCountedFromOneIsDrawnThatWay() {
        NQ_NEEDS_TOOL("python3")
        QCOMPARE(reviewed(samples()["columns-from-1.py"].source).recordedSearch.coordinates,
                 (Coordinates{true, 1}));
    }

    void ofTwoSearchesTheOneThatGoesWrongIsShown() {
        NQ_NEEDS_TOOL("python3")
        const QString sets = student("sets").section("print(", 0, 0);
        const QString faulty =
            QString(sets).replace("solveNQueens", "again").replace("range(n):", "range(1, n):");
        const RunAnalysis found =
            reviewed({faulty + sets + "n = int(sys.argv[1])\nsolveNQueens(n)\nprint(again(n))"});
        QCOMPARE(found.fault.value().line, 10);
    }

    void aMainThatIsNeverCalledIsMentioned() {
        NQ_NEEDS_TOOL("python3")
        const QString summary = judged({student("sets").section("print(", 0, 0) +
                                        "def main():\n    print(solveNQueens(4))\n"})
                                    .summary();
        QVERIFY2(summary.contains("is never called"), qPrintable(summary));
    }

    void aRightProgramIsNotBlamedForItsMethod() {
        NQ_NEEDS_TOOL("python3")
        for (const char* program : {
                 R"(def totalNQueens(n):
    return sum(len({c + r for r, c in enumerate(p)}) == len({c - r for r, c in enumerate(p)}) == n
               for p in permutations(range(n)))
)",
                 R"(class Solution:
    def totalNQueens(self, n: int) -> int:
        def go(queens: List[int], choices) -> int:
            if len(queens) == n:
                return 1
            return sum(go(queens + [c], range(n)) for c in choices
                       if all(abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens)))
        return 2 * go([], range(n // 2)) + (go([], [n // 2]) if n % 2 else 0)
)",
                 R"(def boards(n, queens=()):
    if len(queens) == n:
        yield queens
    for c in range(n):
        if all(abs(c - q) not in (0, len(queens) - r) for r, q in enumerate(queens)):
            yield from boards(n, queens + (c,))
for board in boards(int(input())):
    print("\n".join("." * c + "Q" + "." * (len(board) - c - 1) for c in board), "\n")
)"})
            QCOMPARE(findingOf({program}), "4 right");
    }

    void ourListingsAreRightAndPlaceAsTheSolverDoes_data() { addLanguages(); }

    void ourListingsAreRightAndPlaceAsTheSolverDoes() {
        QFETCH(int, number);
        const auto language = static_cast<Language>(number);
        NQ_NEEDS_TOOL(toolFor(language))
        std::vector<std::function<QString()>> checks;
        for (const CodeStyle style : valuesOf<CodeStyle>()) {
            for (const Mode mode : valuesOf<Mode>()) {
                checks.emplace_back([=] {
                    const Problem problem{.mode = mode};
                    const RunAnalysis found =
                        reviewed({listingOf(problem, {language, style}).program, language});
                    const bool agrees = found.verdict.state == SizeVerdict::State::Right &&
                                        found.verdict.n == 4 &&
                                        placementsOf(*ProgramTrace::of(found)) ==
                                            placementsOf(*ComputedTrace::of(problem));
                    return agrees ? QString()
                                  : QString("%1, %2: %3 %4 placements in %5")
                                        .arg(nameOf(style), nameOf(mode), found.verdict.text(),
                                             QString::number(found.recordedSearch.placements()),
                                             found.boardName());
                });
            }
        }
        QCOMPARE(failuresOf(checks).join(u'\n'), "");
    }

    void aPlantedBugIsFoundInEveryLanguage_data() { addLanguages(); }

    void aPlantedBugIsFoundInEveryLanguage() {
        QFETCH(int, number);
        const auto language = static_cast<Language>(number);
        NQ_NEEDS_TOOL(toolFor(language))
        std::vector<std::function<QString()>> checks;
        // The fault is on the first line that matches `where`.
        const auto plant = [&](CodeStyle style, const QString& pattern, const QString& bug,
                               const QString& finding, const QString& where) {
            const QString right = leetCodeForm({language, style});
            const QString program = QString(right).replace(QRegularExpression(pattern), bug);
            const QString expected = QString("%1 %2").arg(finding).arg(
                program.left(program.indexOf(QRegularExpression(where))).count(u'\n') + 1);
            checks.emplace_back([=] {
                const QString found = findingOf({program, language});
                return program != right && found == expected
                           ? QString()
                           : QString("%1: %2, not %3").arg(pattern, found, expected);
            });
        };
        using enum CodeStyle;
        plant(Sets, R"(\n *anti(\.(remove|erase|delete).*|.* = false;))", "", "4 not-undone",
              R"(anti(\.(add|insert)|.* = true))");
        plant(Scan, R"(\n *board\[row\]\[col\] = .\..;?)", "", "4 not-undone",
              R"(board\[row\]\[col\] = .Q)");
        plant(Scan, R"(anti < n)", "anti < 0", "2 attacked", "anti < 0");
        plant(Scan, R"((col < n|col in range\(n))", R"(\1 - 1)", "1 skipped", "for .*col");
        plant(Scan, "continue", "return", "4 skipped", R"((?<=col\)[:)]\n) *return)");
        plant(Scan, "(row ===? n)", R"(\1 - 1)", "1 incomplete", "row ===? n");
        plant(Scan, R"(solve\(row \+ 1\))", "solve(rwo + 1)", "1 error", "rwo");
        plant(Bitmasks, "return total", "return total + 1", "1 result", "return total");
        if (language == Language::JavaScript)
            plant(Scan, R"(board\.map.*;)", "board);", "1 shared", "boards.push");
        if (language == Language::Java)
            plant(Scan, R"(board = new char\[n\]\[n\];)",
                  "Arrays.fill(board = new char[n][], new char[n]);", "4 shared", "new char");
        if (language == Language::C)
            plant(Scan, R"((?s)memcpy\(.*?;(.*)memset\(board.*?;)",
                  R"(board[row];\1for (int r = 0; r < n; r++) memset(board[r], '.', n);)",
                  "1 shared", R"(boards\[count)");
        QCOMPARE(failuresOf(checks).join(u'\n'), "");
    }

    void aFaultPastAMillionLinesIsStillRecorded() {
        NQ_NEEDS_TOOL("gcc")
        const QString program = R"(#include <stdio.h>
#define N 9
int queens[N], *nowhere;
int isSafe(int row, int col) {
    for (int r = 0; r < row; r++)
        if (queens[r] == col || queens[r] - r == col - row || queens[r] + r == col + row)
            return FAULT;
    return 1;
}
void solve(int row) {
    for (int r = 0; row == N && r < N; r++)
        printf(r < N - 1 ? "%d " : "%d\n", queens[r]);
    for (int col = 0; row < N && col < N; col++) {
        if (isSafe(row, col)) {
            queens[row] = col;
            solve(row + 1);
        }
    }
}
int main(void) {
    for (int i = 0; i < 600; i++)
        for (int j = 0; j < 600; j++)
            nowhere = 0;
    solve(0);
}
)";
        for (const auto& [fault, kind] :
             {std::pair("queens[0] == 8 ? *nowhere : 0", Fault::Kind::Error),
              {"queens[0] == 8 && row == 8", Fault::Kind::Attacked}}) {
            const RunAnalysis found =
                reviewed({QString(program).replace("FAULT", fault), Language::C});
            QVERIFY(found.recording->linesLeftOut > 0);
            QCOMPARE(found.fault.value().kind, kind);
            const auto trace = ProgramTrace::of(found);
            QVERIFY(trace->moment(trace->stepAt(trace->faultStep.value()), {})
                        .board.queens.contains({0, 8}));
        }
    }

    void aListThatIsNeverPoppedIsDrawnWithItsOldQueens() {
        NQ_NEEDS_TOOL("python3")
        const RunAnalysis found = reviewed({R"(def solve(n, row, queens):
    if row == n:
        return 1
    total = 0
    for col in range(n):
        if all(queens[r] != col and abs(queens[r] - col) != row - r for r in range(row)):
            queens.append(col)
            total += solve(n, row + 1, queens)
    return total

def totalNQueens(n):
    return solve(n, 0, [])
)"});
        QCOMPARE(found.boardName(), "queens");
        const auto trace = ProgramTrace::of(found);
        // The search has left row 1, column 2 by the time that it stores column 3.
        const auto showsBoth = [&](Count step) {
            const SquareSet queens = trace->moment(trace->stepAt(step), {}).board.queens;
            return queens.contains({1, 2}) && queens.contains({2, 3});
        };
        Count step = 1;
        while (step < trace->stepOf(INT_MAX - 1) && !showsBoth(step))
            ++step;
        QVERIFY(showsBoth(step));
    }

    void aBoardIsFoundInAStructAndInNestedMaps() {
        NQ_NEEDS_TOOL("gcc")
        NQ_NEEDS_TOOL("python3")
        QCOMPARE(
            reviewed(
                {student("scan")
                     .replace(QRegularExpression("\ngrid = .*"),
                              "\ngrid = {y: dict.fromkeys(range(size), 0) for y in range(size)}")
                     .replace("for line in grid: print(*line)",
                              "for line in grid.values(): print(*line.values())")})
                .boardName(),
            "grid");
        QCOMPARE(reviewed({R"(#include <stdlib.h>
typedef struct { int n; int cols[12]; } Board;
int go(Board *board, int row) {
    int total = row == board->n;
    for (int col = 0; row < board->n && col < board->n; col++) {
        int r = 0;
        while (r < row && board->cols[r] != col && abs(board->cols[r] - col) != row - r)
            r++;
        board->cols[row] = col;
        if (r == row)
            total += go(board, row + 1);
    }
    return total;
}
int totalNQueens(int n) { Board board = {n}; return go(&board, 0); }
)",
                           Language::C})
                     .boardName(),
                 "board.cols");
    }

    void aCrashAndAnEndlessRecursionShowWhereTheyWere() {
        NQ_NEEDS_TOOL("gcc")
        QCOMPARE(findingOf({"int totalNQueens(int n) {\n  int *count = 0;\n  *count = n;\n  return "
                            "*count;\n}\n",
                            Language::C}),
                 "1 error 3");
        QCOMPARE(findingOf({"int go(int row) {\n  return go(row) + 1;\n}\nint totalNQueens(int n) "
                            "{\n  return go(0);\n}\n",
                            Language::C}),
                 "1 endless 2");
    }

    void everyStarterDoesWhatItsNameSays() {
        NQ_NEEDS_TOOL("python3")
        QCOMPARE(findingOf({Challenge::withId("all-solutions")->starterIn(Language::Python)}),
                 "1 unknown 0");
        QStringList kinds;
        for (const Challenge& challenge : Challenge::all()) {
            if (challenge.mistake != Mistake::None)
                kinds << findingOf({challenge.starterIn(Language::Python)}).section(u' ', 1, 1);
        }
        QCOMPARE(kinds, (QStringList{"attacked", "attacked", "not-undone"}));
        for (const Language language : Source::languages) {
            for (const std::vector<Starter>& group :
                 {Starter::listingsIn(language), Starter::solutionsIn(language)}) {
                for (const Starter& starter : group)
                    QVERIFY2(Source::languageOfText(starter.text) == language,
                             qPrintable(starter.text));
            }
        }
    }
};

NQ_TEST(RunAnalysisTest)
#include "run_analysis_test.moc"
