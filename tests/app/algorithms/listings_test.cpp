// Runs the listings with real toolchains, and compares them with the solver.
#include "app/algorithms/computed_trace.h"
#include "app/algorithms/listings.h"
#include "app/base/files.h"
#include "solver/names.h"
#include "solver/solutions.h"
#include "tests/support/naive.h"
#include "tests/support/program.h"

#include <QByteArrayList>
#include <QDir>
#include <QTemporaryDir>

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
    const std::array<Toolchain, 5> toolchains{
        {{"python3", "queens.py", {}},
         {"javac", "NQueens.java", {"-Werror"}},
         {"g++", "queens.cpp", {"-Wall", "-Werror", "-o", "queens"}},
         {"gcc", "queens.c", {"-Wall", "-Werror", "-o", "queens"}},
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

/// Builds the problem's listing in the current folder, and checks it for each n.
void checkListing(Problem problem, Language language, const std::vector<int>& sizes) {
    const auto [tool, file, flags] = toolchainOf(language);
    writeText(file, ComputedTrace::of(problem, language)->listing.program);
    if (!flags.isEmpty()) {
        const Outcome compiled = runProgram(tool, QStringList(flags) << file);
        QVERIFY2(compiled.exitCode == 0, compiled.errors.constData());
    }
    for (const int n : sizes) {
        problem.n = n;
        const QString size = QString::number(n);
        const Outcome run = flags.isEmpty() ? runProgram(tool, {file, size})
                            : language == Language::Java
                                ? runProgram("java", {"-cp", ".", "NQueens", size})
                                : runProgram("./queens", {size});
        QVERIFY2(run.exitCode == 0, run.errors.constData());
        QCOMPARE(rowsOf(run.output), solverRows(problem));
    }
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

    QTemporaryDir folder_;

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(folder_.path())); }

    void everyListingRuns_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<int>("mode");
        for (int language = 0; language < std::ssize(Names<Language>::list); ++language) {
            for (const Mode mode : {Mode::First, Mode::All})
                QTest::addRow("%s, %s", Names<Language>::list[language], nameOf(mode))
                    << language << static_cast<int>(mode);
        }
    }

    void everyListingRuns() {
        QFETCH(int, language);
        QFETCH(int, mode);
        const auto chosen = static_cast<Language>(language);
        NQ_NEEDS_TOOL(toolchainOf(chosen).tool)
        const Problem problem{.mode = static_cast<Mode>(mode)};
        checkListing(problem, chosen, {1, 2, 3, 4, 5, 6});
        checkListing(withStart(problem), chosen, {6});
        for (const Mistake mistake : {Mistake::NoDiag, Mistake::NoAnti, Mistake::NoUndo})
            checkListing({.mode = problem.mode, .mistake = mistake}, chosen, {5});
    }

    void theOtherStrategiesRun() {
        NQ_NEEDS_TOOL("python3")
        for (const Strategy strategy : {Strategy::ForwardChecking, Strategy::FewestOptions}) {
            for (const Mode mode : {Mode::First, Mode::All}) {
                checkListing({.mode = mode, .strategy = strategy}, Language::Python,
                             {1, 2, 4, 6, 8});
                checkListing(withStart({.mode = mode, .strategy = strategy}), Language::Python,
                             {6});
            }
        }
        for (const std::uint32_t seed : {1U, 77U})
            checkListing({.strategy = Strategy::MinConflicts, .seed = seed}, Language::Python,
                         {1, 3, 6, 8, 20});
    }

    void byLineIsWhatPythonExecutes() {
        NQ_NEEDS_TOOL("python3")
        writeText("tracer.py", R"(import contextlib, io, runpy, sys
lines = []
def trace(frame, event, argument):
    if frame.f_code.co_name != "place":
        return None
    if event == "line":
        lines.append(f"{frame.f_lineno - frame.f_code.co_firstlineno}@{frame.f_locals['row']}")
    return trace
sys.settrace(trace)
with contextlib.redirect_stdout(io.StringIO()):
    runpy.run_path("queens.py")
print(*lines)
)");
        for (const Problem& problem :
             {Problem{.mode = Mode::First}, Problem{.mode = Mode::All},
              withStart({.mode = Mode::First}), withStart({.mode = Mode::All}),
              Problem{.mode = Mode::All, .mistake = Mistake::NoAnti}}) {
            const SharedTrace trace = ComputedTrace::of(problem);
            const Listing& listing = trace->listing;
            writeText("queens.py", listing.program);
            std::vector<Listing::Row> rows = listing.rows;
            std::erase_if(
                rows, [](const Listing::Row& row) { return row.struck && row.clauses.empty(); });
            const auto header = std::ranges::find(rows, "def place(row):", &Listing::Row::text);
            QByteArrayList expected;
            for (Search search(problem); !search.finished();) {
                search.next();
                for (const auto [statement, row, resumed] : trace->script(search.step()).lines) {
                    // The interpreter reports only the start of a line.
                    if (resumed || row < 0)
                        continue;
                    const auto line =
                        std::ranges::find(rows, statement, &Listing::Row::statement) - header;
                    expected << QByteArray::number(line) + '@' + QByteArray::number(row);
                }
            }
            QCOMPARE(rowsOf(runProgram("python3", {"tracer.py"}).output), expected);
        }
    }

    void everyStatementOfARunHasALine() {
        Random random(1);
        for (int round = 0; round < 150; ++round) {
            const Problem problem =
                round < 6 ? Problem{.n = round + 1, .strategy = Strategy::MinConflicts}
                          : randomProblem(random, 5);
            const SharedTrace trace = ComputedTrace::of(problem, static_cast<Language>(round % 5));
            const Listing& listing = trace->listing;
            for (Search search(problem); !search.finished();) {
                search.next();
                for (const Instruction& line : trace->script(search.step()).lines)
                    QVERIFY2(std::ranges::count(listing.rows, line.statement,
                                                &Listing::Row::statement) > 0,
                             nameOf(line.statement));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ListingsTest)
#include "listings_test.moc"
