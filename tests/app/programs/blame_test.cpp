// The line of a fault, and how it is known. Everything goes through review().
#include "app/algorithms/code_options.h"
#include "app/review/findings.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

using namespace nq;
using namespace nq::test;

class BlameTest : public QObject {
    Q_OBJECT

    static QString sets() { return readFile(dataPath("app/programs/students/sets.txt")); }
    static Source bug(const QString& name) {
        return Source::load(dataPath("app/programs/bugs/") + name);
    }

private slots:
    void aPlantedTokenIsFound_data() {
        QTest::addColumn<Language>("language");
        QTest::addColumn<Mode>("mode");
        for (const Language language : Source::languages) {
            for (const Mode mode : valuesOf<Mode>())
                QTest::addRow("%s, %s", nameOf(language), nameOf(mode)) << language << mode;
        }
    }

    // All solutions come from LeetCode's function, and one from a main.
    void aPlantedTokenIsFound() {
        QFETCH(Language, language);
        QFETCH(Mode, mode);
        NQ_NEEDS_TOOL(toolFor(language))
        const QString right = listingOf({.mode = mode}, {language, CodeStyle::Scan}).program;
        const qsizetype place = right.indexOf("col + row - r");
        QVERIFY(place > 0);
        const Fault fault =
            reviewed({QString(right).replace(place + 4, 1, u'-'), language}).fault.value();
        QCOMPARE(fault.line, right.left(place).count(u'\n') + 1);
        QVERIFY(fault.passed > 0);
    }

    void aStatementIsMovedAddedOrReplaced_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("repair");
        QTest::newRow("StraySemicolon.java") << 17 << "Move “{ b[r][c] = 'Q';";
        QTest::newRow("walk-not-restarted.c") << 11 << "just before line 11";
        QTest::newRow("base-falls-through.py") << 14 << "Add “return";
        QTest::newRow("and-for-or.py") << 11 << "c in cols or r - c in d1 or r + c in d2";
        QTest::newRow("ParenthesesA.java") << 22 << "Add “sb.setLength(sb.length() - 1);”";
        QTest::newRow("sudoku-b.cpp") << 10 << "a reference";
        QTest::newRow("word-search-b.js") << 10 << "return";
        QTest::newRow("word-search-a.py") << 11 << "just before line 13";
        QTest::newRow("letters-a.py") << 14 << "if not digits: return []";
    }

    void aStatementIsMovedAddedOrReplaced() {
        QFETCH(QString, repair);
        const Source source = bug(QTest::currentDataTag());
        NQ_NEEDS_TOOL(toolFor(source.language))
        const RunAnalysis found = reviewed(source);
        QTEST(found.fault.value().line, "line");
        const Findings words = Findings::of({}, found);
        QVERIFY2(words.repair.contains(repair) && !words.hint.isEmpty(), qPrintable(words.repair));
        QVERIFY(!(words.fact + words.line + words.hint).contains(words.repair));
    }

    void theFactIsTrueOfTheRecording_data() {
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("fact");
        QTest::newRow("subsets-two-a.cpp")
            << 7 << "It stores [1] a second time. Two turns of the loop on line 7 lead to it.";
        QTest::newRow("combination-sum-a.py")
            << 12
            << "[2, 2] is missing from the result. The search comes nearest to it here, where "
               "“chosen” holds [2].";
        QTest::newRow("ParenthesesA.java")
            << 22 << "“sb” still holds the \")\" that an earlier branch added.";
        QTest::newRow("base-falls-through.py")
            << 14 << "There is no g[4]. Line 16 gave “r” the value 4.";
        QTest::newRow("and-for-or.py") << 11 << "(1, 0) was let through";
        QTest::newRow("no-last-return.cpp") << 19 << "queens(2) ends without returning a value.";
        QTest::newRow("count-by-value.py") << 6 << "What line 6 adds is lost";
        QTest::newRow("percent-sign.py") << 7 << "“c%2==1”";
    }

    void theFactIsTrueOfTheRecording() {
        QFETCH(QString, fact);
        const Source source = bug(QTest::currentDataTag());
        NQ_NEEDS_TOOL(toolFor(source.language))
        const RunAnalysis found = reviewed(source);
        QVERIFY2(Findings::of({}, found).fact.contains(fact),
                 qPrintable(Findings::of({}, found).fact));
        QTEST(found.fault.value().line, "line");
    }

    void javaComparesTextsAndCharactersAsLeetCodeDoes() {
        NQ_NEEDS_TOOL("javac")
        const auto classOf = [](const QString& body) {
            return Source{"class Solution { int f(String s) {\n" + body + "\n} }", Language::Java};
        };
        QCOMPARE(judged(classOf(R"(return s == "" ? 1 : 0;)"), calling("f('')", "1")).state(),
                 SizeVerdict::State::Wrong);
        const RunAnalysis found = reviewed(classOf("int sum = s.length();\nfor (char c = 'a'; c < "
                                                   "'c'; c++)\nsum += sum;\nreturn sum;"),
                                           calling("f('abcde')", "40"));
        QVERIFY(Findings::of({}, found).repair.contains("c <= 'c'"));
    }

    void aMemoOrASetOfPlacesSeenIsNotToBeUndone() {
        NQ_NEEDS_TOOL("python3")
        for (const RunAnalysis& found :
             {reviewed(bug("visited-islands.py"), calling("islands([[0,1],[1,1]])", "1")),
              reviewed(bug("memo-is-innocent.py"),
                       calling(R"(wordBreak("aaabb", ["a","aa","bb"]))", "true"))}) {
            QVERIFY(found.fault.value().kind != Fault::Kind::NotUndone);
            const QString hint = Findings::of({}, found).hint;
            QVERIFY2(!hint.contains("taken back"), qPrintable(hint));
        }
    }

    void onlyARepairOnEnoughTestsIsCertain() {
        NQ_NEEDS_TOOL("python3")
        const Source early{sets().replace("r == n", "r == n-1")};
        const RunAnalysis onAll = reviewed(early);
        QVERIFY(onAll.fault.value().isCertain);
        QCOMPARE(Findings::of({}, onAll).line,
                 "A change at or near line 7 makes all 8 sizes right.");
        const RunAnalysis onFew = reviewed(early, {.sizes = SizeRange{4, 6}});
        QVERIFY(!onFew.fault.value().isCertain);
        QVERIFY(Findings::of({}, onFew).line.contains("So few tests do not prove"));
    }

    void twoFaultsHaveSuspectsAndNoRepair() {
        NQ_NEEDS_TOOL("python3")
        const RunAnalysis found = reviewed(
            {sets().replace("r-c in neg", "r-c in pos").replace("cols.remove(c)", "pass")});
        const Fault fault = found.fault.value();
        QVERIFY(!fault.isCertain && fault.passed == 0 && fault.suspects.size() <= 3);
        QVERIFY(std::ranges::count(fault.suspects, 11) + std::ranges::count(fault.suspects, 16) ==
                2);
        QVERIFY(Findings::of({}, found).repair.isEmpty());
    }

    void aChangeThatSuitsOnlySomeSizesMendsNothing() {
        NQ_NEEDS_TOOL("python3")
        const QString program =
            "def totalNQueens(n):\n    return [1, 0, 0, 3, 10, 4, 40, %1][n - 1]";
        QCOMPARE(reviewed({program.arg(92)}).fault.value().passed, 8);
        QCOMPARE(reviewed({program.arg(80)}).fault.value().passed, 0);
    }

    void theFactComesFirstAndMarksNoLine() {
        NQ_NEEDS_TOOL("python3")
        Fault early;
        const Fault late =
            review(Submission::of(bug("and-for-or.py"), true), {}, {},
                   {.recorded = [&](const RunAnalysis& soFar) { early = soFar.fault.value(); }})
                .analysis.fault.value();
        QCOMPARE(early.line, 0);
        QVERIFY(late.line > 0 && early.event == late.event && early.sentence == late.sentence);
    }

    void oneCoreFindsWhatAllFind() {
        NQ_NEEDS_TOOL("node")
        const Source source = bug("word-search-b.js");
        QCOMPARE(review(Submission::of(source, true, {}, Submission::Cores::One), {}, {})
                     .analysis.fault.value()
                     .suspects,
                 reviewed(source).fault.value().suspects);
    }

    void withNoVerdictAFactIsAnObservation() {
        NQ_NEEDS_TOOL("python3")
        const RunAnalysis found = reviewed(bug("shows-blank-board.py"));
        QVERIFY(!found.fault);
        QCOMPARE(found.observations.at(0).sentence.text, "“queens” is never called.");
    }

    void aDepthThatIsOnlyGreatIsNotCalledEndless() {
        NQ_NEEDS_TOOL("python3")
        const RunAnalysis found = reviewed(
            {"def f(n):\n    return 0 if n == 0 else 1 + f(n - 1)\n"}, calling("f(2000)", "2000"));
        QCOMPARE(found.fault.value().sentence.text, "The calls of line 2 go more than 200 deep.");
    }
};

NQ_TEST(BlameTest)
#include "blame_test.moc"
