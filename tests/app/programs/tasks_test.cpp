// Tasks: their files, the built-in ones, and the verdicts that follow from what was asked.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/course/starters.h"
#include "app/judge/tasks/task.h"
#include "solver/completions/completions.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

namespace {

QString askedPath(const QString& name) {
    return dataPath("app/programs/asked/") + name;
}

std::span<const Task> otherProblems() {
    return {Task::named("subsets"), std::to_address(Task::builtIn().end())};
}

} // namespace

class TasksTest : public QObject {
    Q_OBJECT

private slots:
    void twoProgramsAgreeOnEveryExpectedResult() {
        NQ_NEEDS_TOOL("python3")
        NQ_NEEDS_TOOL("node")
        QCOMPARE(otherProblems().size(), 12U);
        for (const Task& task : otherProblems()) {
            QVERIFY(task.tests.size() >=
                    (task.name == "sudoku" || task.name == "parentheses" ? 8 : 20));
            for (const char* program : {"enumerate.py", "search.js"})
                QCOMPARE(task.name + judged(Source::load(askedPath(program)), task).summary(),
                         task.name + QString("Right in all %1 tests.").arg(task.tests.size()));
        }
    }

    void theGivenQueensHaveTheSolversCounts() {
        for (const Task::Test& test : Task::named("given-queens")->tests) {
            Position position{test.arguments[0].toInt()};
            for (int row = 0; row < position.n; ++row) {
                if (const int col = test.arguments[1][row].toInt(); col >= 0)
                    position.queens.add({row, col});
            }
            QCOMPARE(test.expected.toInteger(), countCompletions(position).count);
        }
    }

    void examplesAndSkeletonsAreKnownByTheirFunctions_data() {
        QTest::addColumn<Language>("language");
        for (const Language language : Source::languages)
            QTest::newRow(nameOf(language)) << language;
    }

    void examplesAndSkeletonsAreKnownByTheirFunctions() {
        QFETCH(Language, language);
        NQ_NEEDS_TOOL(toolFor(language))
        for (const int example : {0, 1})
            QVERIFY(judged({Starter::solutionsIn(language)[example].text, language})
                        .summary()
                        .startsWith("Right in all"));
        for (const Task& task : otherProblems()) {
            const QString skeleton = skeletonOf(task, language);
            QVERIFY2(Source::languageOfText(skeleton) == language, qPrintable(skeleton));
            const Judgement judgement = judged({skeleton, language});
            QCOMPARE(judgement.launch.task.name, task.name);
            QVERIFY2(judgement.launch.isGuess && judgement.state() == SizeVerdict::State::Wrong &&
                         !judgement.toShow().diagnostic,
                     qPrintable(task.name + judgement.summary()));
        }
    }

    void aProgramIsJudgedByWhatWasAsked_data() {
        QTest::addColumn<QString>("folder");
        QTest::addColumn<QStringList>("cells");
        for (const QString& folder : {askedPath({}), dataPath("app/programs/bugs/")}) {
            for (const QString& row :
                 QString(readFile(folder + "expected.tsv")).trimmed().split(u'\n').mid(1))
                QTest::newRow(qPrintable(row.section(u'\t', 0, 0))) << folder << row.split(u'\t');
        }
    }

    void aProgramIsJudgedByWhatWasAsked() {
        QFETCH(QString, folder);
        QFETCH(QStringList, cells);
        NQ_NEEDS_TOOL(toolFor(Source::load(folder + cells[0]).language))
        const Outcome outcome =
            runInShell(NQ_PROGRAM, "nqueens debug --json " + cells[0] + u' ' + cells[1], folder);
        QVERIFY2(cells[2].split(u'|').contains(
                     QStringList{"right", "wrong", "none"}.value(outcome.exitCode)) &&
                     !outcome.errors.contains("task.json"),
                 outcome.output + outcome.errors);
        if (folder == askedPath({}))
            return;
        const QJsonDocument found = QJsonDocument::fromJson(outcome.output);
        const QJsonArray suspects =
            (found["fault"].isNull() ? found["observations"][0] : found["fault"])["suspects"]
                .toArray();
        QVERIFY2(std::ranges::any_of(
                     cells[3].split(u' '),
                     [&](const QString& line) { return suspects.contains(line.toInt()); }),
                 outcome.output);
    }

    void aSetGivesTheSameVerdictEachTime() {
        NQ_NEEDS_TOOL("python3")
        const Source source{"def f(a):\n    return list(set(a))\n"};
        const Task task = calling("f(['a', 'b', 'c', 'd', 'e', 'f'])");
        const QString order = judged(source, task).toShow().result;
        QCOMPARE(judged(source, task).toShow().result, order);
        // The first seed gives just that order.
        QCOMPARE(judged(source, calling(task.callOf(1), order)).state(), SizeVerdict::State::Wrong);
    }

    void aProgramWithNoVerdictIsStillRecorded() {
        NQ_NEEDS_TOOL("python3")
        const Review silent =
            review(Submission::of({"def solveQueens(n):\n    found = n + 1\n"}, true), {}, {});
        QVERIFY(silent.judgement.state() == SizeVerdict::State::Undecided &&
                silent.analysis.recording->lines > 0);
    }

    void aTaskComesBackWhole() {
        Task own =
            calling("f(n = 100000000000000000000, s = 'a\"')", "[-inf, None]", Task::Order::Any);
        own.input = "x\n";
        QVERIFY(Task::fromStored(
                    QJsonDocument::fromJson(QJsonDocument(own.toStored()).toJson()).object()) ==
                own);
        own.isSet = true;
        own.tests[0].written.clear();
        QVERIFY(Task::fromFile(own.toFile()) == own &&
                own.toFile().contains(" {\"arguments\":[100000000000000000000,"));
        for (Task task : Task::builtIn()) {
            QVERIFY(Task::fromStored(task.toStored()) == task);
            task.name.clear();
            QVERIFY2(Task::fromFile(task.toFile()) == task, qPrintable(task.title));
        }
    }

    void aLaunchOfAnEarlierReleaseBecomesATask() {
        QVERIFY(Task::fromStored({{"call", "f([1])"}, {"expect", "[[], [1]]"}, {"entry", "g"}}) ==
                calling("f([1])", "[[], [1]]", Task::Order::Any));
        QVERIFY(Task::fromStored({{"call", "f()"}, {"expect", "[2, 1]"}}) ==
                calling("f()", "[2, 1]"));
        QVERIFY((Task::fromStored({{"entry", ""},
                                   {"input", "{n} y"},
                                   {"first", 4},
                                   {"last", 6},
                                   {"wanted", "number"}}) ==
                 Task{"", "{n} y", SizeRange{4, 6}, Wanted::Number}));
    }

    void aMalformedFileNamesItsKey_data() {
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* keys, const char* cause) { QTest::newRow(keys) << cause; };
        add(R"("title": "x")", "“queens” or the key “tests”");
        add(R"("queens": {"wanted": "some"})", "“queens.wanted” should be one of one, all, number");
        add(R"("queens": {"sizes": [1, 12]})",
            "“queens.sizes[1]” should be a whole number from 1 to 9");
        add(R"("queens": {}, "mustsearch": true)", "unknown key “mustsearch”");
        add(R"("function": "f", "tests": [{"arguments": [], "expect": 1}])", "“tests[0].expect”");
        add(R"("function": "f", "tests": [{"arguments": 1}])",
            "“tests[0].arguments” should be a list");
        add(R"("function": "f", "tests": [])", "1 to 200 tests");
        add(R"("tests": [{"arguments": [1]}])", "no “function”");
        add(R"("queens": {}, "returns": "tree")", "“returns” should be one of");
        add("\n\"queens\": {},", "line 2");
    }

    void aMalformedFileNamesItsKey() {
        QFETCH(QString, cause);
        const QString failure = failureOf([] {
            Task::fromFile(R"({"format": "nqueens-task", "version": 1, )" +
                           QByteArray(QTest::currentDataTag()) + '}');
        });
        QVERIFY2(failure.contains(cause), qPrintable(failure));
    }

    void theCommandLineGivesATaskAndJudgesByIt() {
        NQ_NEEDS_TOOL("python3")
        const QTemporaryDir folder;
        const Outcome outcome = runInShell(
            NQ_PROGRAM,
            "nqueens task | grep -q ^word-search && nqueens task word-search > t.json && "
            "nqueens task t.json --language python > a.py && nqueens debug a.py --task "
            "t.json --json",
            folder.path());
        const QJsonDocument json = QJsonDocument::fromJson(outcome.output);
        QVERIFY2(outcome.exitCode == 1 && json["task"]["name"].isNull() &&
                     json["task"]["guessed"] == false,
                 outcome.errors);
        QCOMPARE(json["tests"][0]["call"], R"(exist([["A"]], "A"))");
        QVERIFY(json["tests"][0]["verdict"] == "wrong" && json["tests"][1]["verdict"] == "right");
    }

    void aCommentDoesNotTellTheLanguage() {
        QCOMPARE(Source::languageOfText(
                     "// This function (recursive) counts.\nint f(int n) { return n; }"),
                 Language::C);
        QCOMPARE(Source::languageOfText("/* no std::vector here */\nint f(int n) { return n; }"),
                 Language::C);
    }
};

NQ_TEST(TasksTest)
#include "tasks_test.moc"
