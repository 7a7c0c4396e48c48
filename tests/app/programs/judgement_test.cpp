// Verdicts on people's programs, with the real toolchains.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

namespace {

QString nameOfState(Judgement::State state) {
    return std::array{"right", "wrong", "none"}[qToUnderlying(state)];
}

/// As in "wrong: For n = 1. Wrong: …". A program that could not be tried has not got "none".
QString outcomeOf(const Source& source, const Task& task = {}) {
    QString outcome;
    const QString failure = failureOf([&] {
        const Judgement judgement = judged(source, task);
        outcome = nameOfState(judgement.state()) + ": " + judgement.summary();
    });
    return failure.isEmpty() ? outcome : "not tried: " + failure;
}

/// Leaves every solution of the n that it reads in `boards`.
const QString solvingScript = R"(def boards_of(n, q=()):
    if len(q) == n:
        yield q
    for c in range(n):
        if all(abs(c - x) not in (0, len(q) - r) for r, x in enumerate(q)):
            yield from boards_of(n, q + (c,))
def draw(q):
    print("\n".join(" ".join("Q" if c == x else "." for c in range(len(q))) for x in q), end="\n\n")
n = int(input())
boards = list(boards_of(n))
)";

/// While it lives, the PATH begins with a script of this name.
class StandIn {
public:
    StandIn(const QString& name, const QString& script, bool isAlone = false) {
        Files::write(folder_.filePath(name), "#!/bin/sh\n" + script.toUtf8());
        QFile::setPermissions(folder_.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", folder_.path().toUtf8() + (isAlone ? QByteArray() : ':' + path_));
    }
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;
    ~StandIn() { qputenv("PATH", path_); }

private:
    QTemporaryDir folder_;
    QByteArray path_ = qgetenv("PATH");
};

} // namespace

#define NQ_BEGINS(text, start) QCOMPARE(QString(text).left(QString(start).size()), start)

class JudgementTest : public QObject {
    Q_OBJECT

private slots:
    void eachSampleGetsItsVerdict_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : samples().keys())
            QTest::newRow(qPrintable(name)) << name;
    }

    void eachSampleGetsItsVerdict() {
        QFETCH(QString, name);
        const Sample sample = samples()[name];
        NQ_NEEDS_TOOL(toolFor(sample.source.language))
        const QString outcome = outcomeOf(sample.source, sample.task);
        // The one reason for not trying a sample that is no failure of ours.
        const bool isDeclined = outcome.startsWith("not tried: This does not look like N-Queens");
        QVERIFY2(sample.verdicts.contains(isDeclined ? "none" : outcome.section(u':', 0, 0)),
                 qPrintable(outcome));
    }

    void aScriptIsJudgedByWhatItPrints_data() {
        QTest::addColumn<QString>("ending");
        QTest::addColumn<QString>("outcome");
        const auto row = [](const char* name, const char* outcome, const char* ending) {
            QTest::newRow(name) << ending << outcome;
        };
        const char* right = "right: Right for every n from 1 to 8.";
        row("one board", "right: Right: it gives a solution for every n from 1 to 8.",
            "draw(boards[0]) if boards else print('Not possible')");
        row("a time below the boards", right, "for q in boards: draw(q)\nprint(0.25)");
        row("steps below the boards", right, "for q in boards: draw(q)\nprint(n * 1234)");
        row("a number above lists", right, "print(n * 77)\nfor q in boards: print(list(q))");
        row("a count among numbers", right, "print(n, len(boards), n * 1234)");
        row("a count with a time", right, "print('Total:', len(boards), 'in', n * 3, 'ms')");
        row("a count that is off", "wrong: For n = 6. Wrong: n = 6 has 4 solutions, not 5.",
            "print(len(boards) + (n == 6))");
        row("a count of 0", "wrong: For n = 1.", "print(0)");
        row("a board for n = 3", "wrong: For n = 3.",
            "for q in boards or [(0, 2, 1)] * (n == 3): draw(q)");
        row("none for n = 1", "wrong: For n = 1.",
            "draw(boards[0]) if n > 3 else print('No solution')");
        row("from n = 4", "right: Right for every n from 4 to 8.",
            "if n < 4: exit('N must be at least 4')\nfor q in boards: draw(q)");
        row("from n = 4, by raising", "right: Right for every n from 4 to 8.",
            "assert n >= 4\nprint(len(boards))");
        row("a crash at n = 1", "wrong: For n = 1.", "if n < 4: boards[1]\nprint(len(boards))");
        row("a syntax error", "wrong: For n = 1.", "if n < 4: exit(1)\nprint(");
        row("only n = 8", "none",
            "[draw(q) for q in boards] if n == 8 else print('Only 8 will do')");
        row("boards, and then a denial", "wrong: For n = 4. Wrong: it prints a solution, and then",
            "[draw(q) for q in boards]\nprint('No solution found')");
        row("boards, and then no more", "right",
            "[draw(q) for q in boards]\nprint('No more solutions')");
        row("none below 4, it says", "wrong: For n = 1.",
            "[draw(q) for q in boards] if n > 3 else (print('Not possible'), exit(1))");
        row("one for small boards, and several for large", "none: For n = 7.",
            "[draw(q) for q in boards[:1 if n < 7 else 3]]");
        row("a count, and boards that cannot be read", "none",
            "print('Total:', len(boards))\nfor q in boards: print('Q . ' * (n + 3))");
        row("all are counted, and the first is shown", "right",
            "count = 0\ndef show(q):\n    if count == 1: draw(q)\ndef go(q):\n    global count\n"
            "    if len(q) == n:\n        count += 1\n        show(q)\n    for c in range(n):\n"
            "        if any(b[:len(q) + 1] == q + (c,) for b in boards): go(q + (c,))\ngo(())");
        row("three boards and the count", "none: For n = 5.",
            "for q in boards[:3]: print(*q)\nprint(len(boards))");
        row("one size unread", "none: For n = 7. No verdict.",
            "for q in boards: draw(q) if n != 7 else print('?')");
        row("only small sizes", "none: For n = 4.",
            "print('Solved!' if boards else 'No solution')");
        row("more input", "none: For n = 4. No verdict. It asks for more input",
            "input(); draw(boards[0])");
        row("a pause at the end", right, "for q in boards: draw(q)\ninput('Press Enter')");
        row("a missing module",
            "none: For n = 4. No verdict. Line 11 needs something that is not here",
            "import no_such");
        row("a pool", right,
            "import multiprocessing as m\nwith m.get_context('fork').Pool(2) as p: "
            "print(sum(p.map(bool, boards)))");
        row("a shell", right, "import os\nassert os.system('echo %d' % len(boards)) == 0");
    }

    void aScriptIsJudgedByWhatItPrints() {
        NQ_NEEDS_TOOL("python3")
        QFETCH(QString, ending);
        QFETCH(QString, outcome);
        NQ_BEGINS(outcomeOf({solvingScript + ending}), outcome);
    }

    void aScriptThatGathersBoardsMustNotStopAtTheFirst() {
        NQ_NEEDS_TOOL("python3")
        const Source source{QString(readFile(dataPath("app/programs/students/sets.txt")))
                                .replace("bt(r+1)", "if bt(r+1): return True")
                                .replace("            return\n", "            return True\n")};
        NQ_BEGINS(outcomeOf(source), "wrong: For n = 4. Wrong: 1 solution is missing.");
        NQ_BEGINS(outcomeOf(source, {.wanted = Wanted::One}), "right: Right: it gives a solution");
    }

    void aSmallBoardAloneCountsOnlyIfItWasAskedFor() {
        NQ_NEEDS_TOOL("python3")
        NQ_BEGINS(outcomeOf({"QUEENS = 3\nprint('No solution')"}),
                  "none: No verdict. It is right for n = 3");
        NQ_BEGINS(outcomeOf({"input()\nprint('No solution')"}, {.sizes = SizeRange{3, 3}}),
                  "right");
    }

    void anotherProblemIsNotBlamed() {
        NQ_NEEDS_TOOL("python3")
        for (const char* program :
             {"def f(k): return k * f(k - 1) if k else 1\nprint(f(int(input())))",
              "import itertools\nfor p in itertools.permutations(range(int(input()))): "
              "print(list(p))"})
            NQ_BEGINS(outcomeOf({program}), "none");
        NQ_BEGINS(outcomeOf({"print(input())"}, {.wanted = Wanted::Number}), "wrong");
    }

    void stateThatSurvivesACallIsNamed_data() {
        QTest::addColumn<int>("language");
        QTest::addColumn<QString>("program");
        const auto row = [](Language language, const QString& program) {
            QTest::newRow(nameOf(language))
                << int{qToUnderlying(language)} << program.arg("0, 1, 0, 0, 2, 10, 4, 40, 92, 352");
        };
        row(Language::Python, "known = [%1]\ntotal = 0\nclass Solution:\n def totalNQueens(self, "
                              "n):\n  global total\n  total += known[n]\n  return total");
        row(Language::Java, "class Solution { int[] known = {%1};\nstatic int total;\npublic int "
                            "totalNQueens(int n) { return total += known[n]; } }");
        row(Language::Cpp, "int known[] = {%1}; struct Solution { int totalNQueens(int n) "
                           "{\nstatic int total = 0;\nreturn total += known[n]; } };");
        row(Language::C, "int known[] = {%1};\nint total;\nint totalNQueens(int n) { return total "
                         "+= known[n]; }");
        row(Language::JavaScript,
            "const known = [%1];\nlet total = 0;\nvar totalNQueens = n => total += known[n];");
    }

    void stateThatSurvivesACallIsNamed() {
        QFETCH(int, language);
        QFETCH(QString, program);
        const Source source{program, static_cast<Language>(language)};
        NQ_NEEDS_TOOL(toolFor(source.language))
        const SizeVerdict verdict = judged(source).toShow();
        QCOMPARE(verdict.n, 2);
        QCOMPARE(verdict.cause.value().line, 2);
        QCOMPARE(verdict.cause->sentence.text, "“total” survives from one call to the next.");
    }

    void verdictsArriveBeforeTheLastRunEnds() {
        NQ_NEEDS_TOOL("python3")
        std::stop_source stop;
        std::size_t arrived = 0;
        const Source source{solvingScript + "while n == 8: pass\nprint(len(boards))"};
        const QString failure = failureOf([&] {
            Judgement::of(Submission::of(source, true), {}, stop.get_token(),
                          [&](const Judgement& soFar) {
                              arrived = soFar.verdicts.size();
                              if (arrived == 7)
                                  stop.request_stop();
                          });
        });
        QCOMPARE(failure + QString::number(arrived), "Stopped.7");
    }

    void aFileRunsUnderItsNameAndInItsEncoding() {
        NQ_NEEDS_TOOL("python3")
        NQ_NEEDS_TOOL("javac")
        const QString python = "assert __file__.endswith('-my queens.py')\nprint([1, 3, 0, 2])";
        NQ_BEGINS(outcomeOf({python, Language::Python, "-my queens.py"}), "right");
        NQ_BEGINS(outcomeOf({python, Language::Python, "-my queens.py",
                             python.toUtf8().prepend("# CR\n").replace('\n', '\r')}),
                  "right");
        const QString java =
            "package a.b; // Grüße\r\npublic class Damen { public static void main(String[] a) "
            "{ System.out.println(\"1 3 0 2\"); } }";
        for (const QByteArray& saved : {java.toLatin1(), "\xef\xbb\xbf" + java.toUtf8()})
            NQ_BEGINS(outcomeOf({java, Language::Java, "51.n-queens.java", saved}), "right");
    }

    void anyVersionOfTheLanguageWillDo() {
        NQ_NEEDS_TOOL("g++")
        const QString program = "#include <cstdio>\n%1\nint main() { std::puts(\"1 3 0 2\"); }";
        for (const char* line :
             {"void old() throw(int) {}", "consteval int recent() { return 4; }"})
            NQ_BEGINS(outcomeOf({program.arg(line), Language::Cpp}), "right");
    }

    void aStandInForAToolIsNamed() {
        for (const char* script :
             {"echo 'Python was not found; install it from the Store'; exit 49", "exit 0"}) {
            const StandIn stub("python3", script, true);
            QVERIFY(outcomeOf({"print(input())"})
                        .contains("python3 does not work as “python3” should"));
            QCOMPARE(outcomeOf({"class A { void main() {} }", Language::Java}),
                     "not tried: This needs “javac”, which is not on the PATH. On Debian or "
                     "Ubuntu, get it "
                     "with: sudo apt install default-jdk");
        }
    }

    void aBrokenCompilerIsBlamedItself() {
        NQ_NEEDS_TOOL("gcc")
        const StandIn broken("gcc", "[ $1 = -v ] && exec " + QStandardPaths::findExecutable("gcc") +
                                        " -v\necho 'cc1: error: no headers' >&2; exit 1");
        QVERIFY(outcomeOf({"int main(void) { return 0; }", Language::C})
                    .contains("fails even on a program that is known to be right"));
    }

    void anOldCompilerGetsOnlyTheFlagsThatItKnows() {
        NQ_NEEDS_TOOL("gcc")
        const StandIn old("gcc",
                          "case $* in *-ftrivial*|*gnu2x*|*-fsanitize*) exit 1; esac\nexec " +
                              QStandardPaths::findExecutable("gcc") + " \"$@\"");
        const QString outcome = outcomeOf({"int totalNQueens(int n) { return 2; }", Language::C},
                                          {.sizes = SizeRange{4, 4}});
        QVERIFY2(outcome.startsWith("right") && outcome.contains("has no AddressSanitizer"),
                 qPrintable(outcome));
    }

    void javacIsUnderstoodInAnyLanguage() {
        NQ_NEEDS_TOOL("javac")
        qputenv("JAVA_TOOL_OPTIONS", "-Duser.language=ja");
        const QScopeGuard reset([] { qunsetenv("JAVA_TOOL_OPTIONS"); });
        const Diagnostic diagnostic =
            judged({"class A { public static void main(String[] a) {\nint n = m;\n} }",
                    Language::Java})
                .toShow()
                .diagnostic.value();
        QCOMPARE(QString::number(diagnostic.line) + u' ' + diagnostic.text,
                 "2 cannot find symbol symbol: variable m");
    }

    void aNewerJavaIsNotAMistake() {
        NQ_NEEDS_TOOL("javac")
        const QString outcome =
            outcomeOf({"void main() {\n  IO.println(\"1 3 0 2\");\n}", Language::Java});
        QVERIFY2(outcome.startsWith("right") || outcome.contains("seems to need JDK 25"),
                 qPrintable(outcome));
    }

    void damagedTextGetsOneMessage() {
        NQ_NEEDS_TOOL("python3")
        const Judgement judgement = judged({solvingScript + "print(“Total”, len(boards))"});
        QCOMPARE(judgement.verdicts.size(), 1U);
        QCOMPARE(judgement.toShow().cause.value().sentence.text,
                 "Line 11 has curly quotes in the place of straight ones.");
        NQ_BEGINS(outcomeOf({judgement.program->submission().repair.value().mended}), "right");
    }

    void aFloodThatEndsByTheClockIsNotRead() {
        NQ_NEEDS_TOOL("python3")
        const Judgement judgement =
            judged({"def placeQueens(n):\n    print('row 1\\n' * 600_000)\n    while n: pass\n"},
                   {.sizes = SizeRange{1, 1}});
        QCOMPARE(judgement.summary(), "For n = 1. Wrong: It was still working after 3 seconds.");
    }
};

NQ_TEST(JudgementTest)
#include "judgement_test.moc"
