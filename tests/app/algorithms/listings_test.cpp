// Runs the listings with real toolchains, and compares them with the solver.
#include "app/algorithms/code_options.h"
#include "app/algorithms/computed_trace.h"
#include "app/base/board_writer.h"
#include "app/base/files.h"
#include "solver/names.h"
#include "solver/solutions.h"
#include "tests/support/moments.h"
#include "tests/support/naive.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QByteArrayList>
#include <QDir>
#include <QTemporaryDir>
#include <QThreadPool>

#include <utility>

using namespace nq;
using namespace nq::test;

namespace {

struct Toolchain {
    QString tool;
    QString file;
    /// Empty for an interpreter. The file follows them.
    QStringList compilerFlags;
};

Toolchain toolchainOf(Language language) {
    const std::array<Toolchain, 5> toolchains{{{"python3", "queens.py", {}},
                                               {"javac", "NQueens.java", {"-Werror"}},
                                               {"g++", "queens.cpp", {"-Wall", "-Werror"}},
                                               {"gcc", "queens.c", {"-Wall", "-Werror"}},
                                               {"node", "queens.js", {}}}};
    return toolchains[static_cast<int>(language)];
}

QByteArrayList rowsOf(const QByteArray& text) {
    return text.simplified().split(' ');
}

QByteArrayList solverRows(const Problem& problem) {
    Index index(problem);
    BoardWriter writer(Format::Grid);
    std::string text;
    forEachSolution(index, [&](const Queens& board) {
        writer.add(board, text);
        return true;
    });
    return rowsOf(QByteArray::fromStdString(text));
}

void writeText(const QString& path, const QString& text) {
    Files::write(path, text.toUtf8());
}

/// Builds the problem's listing in a folder of its own, and runs it for each n. Returns what is
/// wrong.
QString faultOf(Problem problem, const CodeOptions& codeOptions, const std::vector<int>& sizes) {
    const QTemporaryDir folder;
    const auto [tool, name, flags] = toolchainOf(codeOptions.language);
    const QString file = folder.filePath(name);
    const QString built = folder.filePath("queens");
    const QString program = listingOf(problem, codeOptions).program;
    writeText(file, program);
    if (!flags.isEmpty()) {
        QStringList output =
            codeOptions.language == Language::Java ? QStringList() : QStringList{"-o", built};
        // A forgotten test leaves its variable unused, as it would in a student's program.
        if (problem.makesMistake() && !output.isEmpty())
            output << "-Wno-unused-variable";
        if (const Outcome compiled = runProgram(tool, flags + output + QStringList{file});
            compiled.exitCode != 0)
            return compiled.errors + program;
    }
    for (const int n : sizes) {
        problem.n = n;
        const QString size = QString::number(n);
        const Outcome run = flags.isEmpty() ? runProgram(tool, {file, size})
                            : codeOptions.language == Language::Java
                                ? runProgram("java", {"-cp", folder.path(), "NQueens", size})
                                : runProgram(built, {size});
        QByteArrayList expected = solverRows(problem);
        if (codeOptions.style == CodeStyle::Bitmasks && problem.mode == Mode::All)
            expected = {QByteArray::number(expected.join().count('Q') / n)};
        if (run.exitCode != 0 || rowsOf(run.output) != expected)
            return run.errors + run.output + program;
    }
    return {};
}

/// Every style that a problem of plain backtracking has.
std::vector<CodeStyle> stylesOf(const Problem& problem) {
    std::vector<CodeStyle> styles;
    for (const CodeStyle style : valuesOf<CodeStyle>()) {
        if (CodeOptions::whyNot(style, problem).isEmpty())
            styles.push_back(style);
    }
    return styles;
}

Problem withStart(Problem problem) {
    problem.n = 6;
    problem.pinned.add({2, 5});
    problem.pinned.add({5, 4});
    problem.blocked.add({0, 3});
    return problem;
}

} // namespace

class ListingsTest : public QObject {
    Q_OBJECT

private slots:
    void everyListingRuns_data() {
        QTest::addColumn<int>("language");
        for (const Language language : valuesOf<Language>()) {
            if (language != Language::Pseudocode)
                QTest::newRow(nameOf(language)) << static_cast<int>(language);
        }
    }

    void everyListingRuns() {
        QFETCH(int, language);
        const auto chosen = static_cast<Language>(language);
        NQ_NEEDS_TOOL(toolchainOf(chosen).tool)
        std::vector<std::function<QString()>> checks;
        const auto check = [&](const Problem& problem, const std::vector<int>& sizes) {
            for (const CodeStyle style : stylesOf(problem))
                checks.emplace_back([=] { return faultOf(problem, {chosen, style}, sizes); });
        };
        for (const Mode mode : {Mode::First, Mode::All}) {
            check({.mode = mode}, {1, 3, 4, 6});
            check(withStart({.mode = mode}), {6});
            check({.mode = mode, .mistake = mode == Mode::All ? Mistake::NoDiag : Mistake::NoAnti},
                  {5});
        }
        check({.mode = Mode::All, .mistake = Mistake::NoUndo}, {5});
        std::vector<QString> faults(checks.size());
        QThreadPool pool;
        for (std::size_t i = 0; i < checks.size(); ++i)
            pool.start([&, i] { faults[i] = checks[i](); });
        pool.waitForDone();
        for (const QString& fault : faults)
            QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void theOtherStrategiesRun() {
        NQ_NEEDS_TOOL("python3")
        for (const Strategy strategy :
             {Strategy::ForwardChecking, Strategy::FewestOptions, Strategy::ArcConsistency}) {
            for (const Mode mode : {Mode::First, Mode::All}) {
                QCOMPARE(faultOf({.mode = mode, .strategy = strategy}, {}, {1, 2, 4, 6, 8}), "");
                QCOMPARE(faultOf(withStart({.mode = mode, .strategy = strategy}), {}, {6}), "");
            }
        }
        for (const Variant variant : valuesOf<Variant>()) {
            for (const std::uint32_t seed : {1U, 77U})
                QCOMPARE(
                    faultOf({.strategy = Strategy::MinConflicts, .seed = seed, .variant = variant},
                            {}, {1, 3, 6, 8, 20}),
                    "");
        }
    }

    void theFormForLeetCodeIsTheClassAlone() {
        NQ_NEEDS_TOOL("python3")
        for (const CodeStyle style : valuesOf<CodeStyle>()) {
            const bool counts = style == CodeStyle::Bitmasks;
            const QString call = counts ? "totalNQueens" : "solveNQueens";
            const QString program =
                leetCodeForm({.style = style}) + "print(Solution()." + call + "(4))";
            QCOMPARE(runProgram("python3", {"-"}, program.toUtf8()).output.trimmed(),
                     counts
                         ? "2"
                         : "[['.Q..', '...Q', 'Q...', '..Q.'], ['..Q.', 'Q...', '...Q', '.Q..']]");
        }
    }

    void byLineIsWhatPythonExecutes() {
        NQ_NEEDS_TOOL("python3")
        const QTemporaryDir folder;
        const QString file = folder.filePath("queens.py");
        const QByteArray tracer = R"(import contextlib, io, runpy, sys
lines = []
def trace(frame, event, argument):
    name = frame.f_code.co_name
    if name not in ("place", "solve", "isSafe"):
        return None
    if event == "line":
        lines.append(f"{frame.f_lineno}@{frame.f_locals['row'] + (name == 'isSafe')}")
    elif event == "call":
        lines.append(f"0@{frame.f_locals['row'] + (name == 'isSafe')}")
    return trace
path = sys.argv.pop()
sys.settrace(trace)
with contextlib.redirect_stdout(io.StringIO()):
    runpy.run_path(path, run_name="__main__")
print(*lines)
)";
        for (const Problem& problem :
             {Problem{.mode = Mode::First}, Problem{.mode = Mode::All}, Problem{.n = 3},
              withStart({.mode = Mode::First}), withStart({.mode = Mode::All}),
              Problem{.mode = Mode::All, .mistake = Mistake::NoAnti},
              Problem{.mistake = Mistake::NoUndo}}) {
            for (const CodeStyle style : stylesOf(problem)) {
                const SharedTrace trace = ComputedTrace::of(problem, {.style = style});
                writeText(file, "\n" + trace->listing.withoutDriver +
                                    trace->listing.program.section("\nif __name__", 1)
                                        .prepend("import sys\nif __name__"));
                std::vector<Listing::Row> rows = trace->listing.rows;
                std::erase_if(rows, [](const Listing::Row& row) {
                    return row.struck && row.text.left(row.struck->from).trimmed().isEmpty() &&
                           row.struck->from + row.struck->length == row.text.size();
                });
                QByteArrayList executed;
                std::map<int, std::optional<Statement>> lastAtDepth;
                for (const QByteArray& event :
                     rowsOf(runProgram("python3", {"-", file}, tracer).output)) {
                    const int line = event.split('@').first().toInt();
                    const int depth = event.split('@').last().toInt();
                    const std::optional<Statement> statement =
                        line == 0 ? std::nullopt : rows.at(line - 2).statement;
                    // A statement of several lines is one stop.
                    if (std::exchange(lastAtDepth[depth], statement) != statement && statement)
                        executed << nameOf(*statement) + ('@' + QByteArray::number(depth));
                }
                QByteArrayList told;
                for (const Moment& moment : momentsOf(*trace, true)) {
                    // The interpreter reports only the start of a line.
                    if (const Instruction at = moment.instruction(); !at.resumed && at.depth >= 0)
                        told << nameOf(at.statement) + ('@' + QByteArray::number(at.depth));
                }
                QCOMPARE(told, executed);
            }
        }
    }

    void everyListingHasItsRunsLinesAndCanBeProjected() {
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            const Problem problem = round < 24 ? repairOf(round / 2) : randomProblem(random, 5);
            const SharedTrace trace =
                ComputedTrace::of(problem, {static_cast<Language>(round % 6),
                                            static_cast<CodeStyle>(random.below(3))});
            for (const Listing::Row& row : trace->listing.rows)
                QVERIFY2(row.isData || (row.text.size() <= 60 && !row.text.contains(u'$')),
                         qPrintable(row.text));
            for (Search search(problem); !search.finished();) {
                search.next();
                for (const Instruction& line : trace->script(search.step()).lines)
                    QVERIFY2(trace->listing.has(line.statement), nameOf(line.statement));
            }
        }
    }

    void theMarginNamesTheParts() {
        QStringList parts;
        for (const Listing::Row& row : listingOf({}, {}).rows)
            parts << row.part;
        parts.removeDuplicates();
        QCOMPARE(parts, (QStringList{"", "base case", "try", "choose", "explore", "undo"}));
    }

    void pseudocodeFollowsTheCoordinates() {
        const QString code =
            ComputedTrace::of({}, {.style = CodeStyle::Scan, .coordinates = {true, 1}})
                ->listing.program;
        for (const char* line :
             {"function solve(col)", "if col = n + 1 then", "for row from 1 to n do",
              "board[row][col] ← \"Q\"", "if board[row][c] = \"Q\" then", "solve(1)"})
            QVERIFY2(code.contains(QString::fromUtf8(line)), line);
    }

    void bruteForceRuns() {
        NQ_NEEDS_TOOL("python3")
        for (const Mode mode : {Mode::First, Mode::All}) {
            const Problem problem{.mode = mode, .strategy = Strategy::BruteForce};
            QCOMPARE(faultOf(problem, {}, {1, 2, 4, 5}), "");
            QCOMPARE(faultOf(withStart(problem), {}, {6}), "");
        }
    }
};

NQ_TEST(ListingsTest)
#include "listings_test.moc"
