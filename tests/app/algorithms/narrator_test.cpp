// What each strategy says of its steps, and marks on the board.
#include "app/algorithms/algorithm.h"
#include "tests/support/moments.h"
#include "tests/support/naive.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

Sentence sentenceAt(const Problem& problem, Count step) {
    return momentAt(problem, step).sentence;
}

BoardScene sceneAt(const Problem& problem, Count step) {
    return momentAt(problem, step).board;
}

CodeOptions randomCodeOptions(Random& random) {
    return {.style = static_cast<CodeStyle>(random.below(3)),
            .coordinates = {random.below(2) == 0, random.below(2)}};
}

/// The listing, and all that the run says at each step and line.
QStringList textsOf(const Trace& trace) {
    QStringList texts = trace.listing.program.split(u'\n');
    const auto add = [&](const Moment& moment) {
        texts << moment.sentence.text << moment.sentence.reason << moment.counters
              << moment.board.labelsMean << moment.board.marginMeans;
        for (const Call& call : moment.calls)
            texts << call.name << call.variables;
        for (const Variable& variable : moment.variables)
            texts << variable.name;
        if (moment.trueClause)
            texts << moment.trueClause->second;
    };
    for (const Moment& moment : momentsOf(trace, trace.hasLines))
        add(moment);
    for (const Moment& moment : momentsOf(trace, false)) {
        add(moment);
        texts << trace.sentence(moment.step).text << trace.sentence(moment.step).reason;
        texts << Wording::describe({1, 1}, moment.board.queens, moment.board.blocked,
                                   trace.coordinates);
        for (const Question& question : trace.questionsAfter(moment.step)) {
            add(question.withItsChoices());
            texts << question.answer;
            for (const Question::Choice& choice : question.choices)
                texts << choice.objection;
            const int n = trace.problem.n;
            for (int guess = 0; question.objectionTo && guess < n * n; ++guess)
                texts << question.objectionTo({guess / n, guess % n}).text;
        }
    }
    return texts;
}

/// Its words and signs, with "column" as "col", and with rows for columns if `swapped`.
QString spelling(QString text, bool swapped) {
    static const QRegularExpression token(
        R"(left to right|further left|top to bottom|further up|\w+|\W)");
    static const QRegularExpression square(R"(board\[(\w+)\]\[(\w+)\])");
    static const QStringList pairs =
        QString("row,col,rows,cols,Row,Col,r,c,left to right,top to bottom,further left,further up")
            .split(u',');
    text.replace("olumn", "ol");
    if (!swapped)
        return text;
    QString result;
    for (const QRegularExpressionMatch& match : token.globalMatch(text)) {
        const qsizetype at = pairs.indexOf(match.captured());
        result += at < 0 ? match.captured() : pairs[at ^ 1];
    }
    return result.replace(square, R"(board[\2][\1])");
}

/// Small runs of a strategy, in each mode and variant, with each mistake and from two positions.
std::vector<Problem> smallProblemsOf(Strategy strategy) {
    const int n = strategy == Strategy::BruteForce ? 3 : 5;
    std::vector<Problem> problems;
    for (const Mode mode : {Mode::First, Mode::All}) {
        Problem problem{.n = n, .mode = mode, .strategy = strategy};
        problems.push_back(problem);
        problem.blocked.add({2, 1});
        problems.push_back(problem);
        problem.pinned.add({1, 0});
        problems.push_back(problem);
    }
    for (const Mistake mistake : {Mistake::NoDiag, Mistake::NoAnti, Mistake::NoUndo})
        problems.push_back({.n = 4, .mode = Mode::All, .strategy = strategy, .mistake = mistake});
    for (int number = 0; strategy == Strategy::MinConflicts && number < 12; ++number)
        problems.push_back(repairOf(number));
    std::erase_if(problems, [](const Problem& problem) { return feasible(problem) != problem; });
    return problems;
}

} // namespace

class NarratorTest : public QObject {
    Q_OBJECT

private slots:
    void theTableHoldsEveryStrategy() {
        QVERIFY(std::ranges::is_permutation(algorithms(), allStrategies, {}, &Algorithm::strategy));
    }

    void sentencesTellTheTruth() {
        const Problem four{.n = 4, .mode = Mode::All};
        QCOMPARE(sentenceAt(four, 10).text, "Dead end: remove the queen from row 1, column 2.");
        QCOMPARE(sentenceAt(four, 33).reason, "This branch held 1 solution");
        QCOMPARE(sentenceAt(four, 80).text, "Done: the search found 2 solutions.");
        QCOMPARE(sentenceAt(four, 80).reason, "It took 60 tries, 16 placements and 16 backtracks");
        QCOMPARE(sentenceAt({.n = 2}, 10).text, "Done: no arrangement of 2 queens exists.");
        QCOMPARE(sentenceAt({.n = 3}, 25).text, "Done: no arrangement of 3 queens exists.");
        QCOMPARE(sentenceAt({.n = 1}, 3).text, "Solved: the only queen has nobody to attack.");
        QCOMPARE(sentenceAt({.n = 1}, 3).reason, "It took 1 try, 1 placement and 0 backtracks");
        QCOMPARE(sentenceAt({.n = 4, .strategy = Strategy::ForwardChecking}, 4).text,
                 "Row 2 has no free square left.");
    }

    void noSentenceShowsItsScaffolding() {
        Random random(4);
        for (int round = 0; round < 300; ++round) {
            const Problem problem = round < 10 ? repairOf(round) : randomProblem(random, 5);
            for (const Moment& moment :
                 momentsOf(*ComputedTrace::of(problem, randomCodeOptions(random)),
                           applies(problem, Feature::Debugger) && round % 4 > 0)) {
                const auto [text, reason, tone] = moment.sentence;
                const QString both = text + reason;
                QVERIFY2(!text.isEmpty() && !reason.isEmpty() && !both.contains(u'%') &&
                             !both.contains(u'|') && !both.contains("(s)") &&
                             !both.contains(u'_') && !both.contains("-1"),
                         qPrintable(both));
            }
        }
    }

    void aRefusalShowsTheAttackThatTheCodeFinds() {
        const BoardScene scene = sceneAt({.n = 4}, 8);
        QVERIFY(scene.attacks == (std::vector<BoardScene::Attack>{{{1, 2}, {2, 2}}}));
        QVERIFY(scene.refused.squares() == (std::vector<Square>{{1, 0}, {1, 1}, {2, 0}, {2, 1}}));
        QVERIFY(sceneAt({.n = 4}, 11).explored.squares() == (std::vector<Square>{{1, 2}}));
    }

    void aMistakeShowsTheAttackThatItMissed() {
        QVERIFY(sceneAt({.n = 4, .mistake = Mistake::NoDiag}, 4).attacks ==
                (std::vector<BoardScene::Attack>{{{0, 0}, {1, 1}, true}}));
    }

    void forwardCheckingShowsWhatItStrikesOut() {
        const Problem problem{.n = 4, .strategy = Strategy::ForwardChecking};
        const BoardScene scene = sceneAt(problem, 3);
        QVERIFY(scene.struck.squares() == (std::vector<Square>{{2, 1}, {2, 3}, {3, 2}}));
        QVERIFY(scene.safe.squares() == (std::vector<Square>{{3, 1}}));
        QCOMPARE(sceneAt(problem, 4).activeRow, 2);
    }

    void bruteForceTestsOnlyAFullBoard() {
        const Problem problem{.strategy = Strategy::BruteForce};
        QCOMPARE(sentenceAt(problem, 3).reason,
                 "Row 0 attacks it, but only a full board is tested");
        QCOMPARE(sentenceAt(problem, 6).text, "The board is full, but rows 0 and 1 clash.");
        QCOMPARE(sceneAt(problem, 6).attacks.size(), 6U);
    }

    void arcConsistencyNamesTheRowWithNoPartner() {
        // The queen leaves row 1 columns 2 and 3, and both of those attack row 2, column 3.
        const BoardScene scene = sceneAt({.strategy = Strategy::ArcConsistency}, 2);
        const auto label =
            std::ranges::find(scene.labels, Square{2, 3}, &BoardScene::Label::square);
        QVERIFY(label != scene.labels.end() && scene.unpartnered.contains({2, 3}));
        QCOMPARE(label->value, 1);
    }

    void minConflictsAdmitsAMoveForTheWorse() {
        const Problem greedy{
            .n = 8, .strategy = Strategy::MinConflicts, .seed = 3, .variant = Variant::Greedy};
        QCOMPARE(sentenceAt(greedy, 17).reason,
                 "Its attackers go up from 1 to 2, since in this variant a queen must move");
    }

    void textbookMinConflictsShowsTheScoresAndThenTakesTheBest() {
        const std::vector<Moment> moments = momentsOf(
            *ComputedTrace::of(
                {.n = 8, .strategy = Strategy::MinConflicts, .variant = Variant::Textbook}),
            false);
        QCOMPARE(moments.at(1).board.queens.size(), 8);
        int stays = 0;
        for (std::size_t i = 1; i < moments.size(); ++i) {
            const Step& step = moments[i].step;
            if (step.kind != Kind::Move)
                continue;
            const std::vector<BoardScene::Label>& scores = moments[i - 1].board.labels;
            QCOMPARE(scores.at(step.square.col).value,
                     std::ranges::min(scores, {}, &BoardScene::Label::value).value);
            stays += moments[i].sentence.text.contains("stays") ? 1 : 0;
        }
        QVERIFY(stays > 0);
    }

    void aScanShowsWhatItReadsAndCountsIt() {
        const std::vector<Moment> moments =
            momentsOf(*ComputedTrace::of({}, {.style = CodeStyle::Scan}), false);
        // Row 2, column 2 is refused by the queen above it, after two reads in row 0.
        const Moment& refusal = moments.at(7);
        QVERIFY(refusal.step.square == (Square{2, 2}));
        QVERIFY(refusal.board.scanned.squares() == (std::vector<Square>{{0, 0}, {0, 2}}));
        QCOMPARE(refusal.sentence.reason,
                 "Same ↘ diagonal: isSafe read 2 squares to find that out");
        QCOMPARE(refusal.variables.front().text, "2 by this test, 14 so far");
        QCOMPARE(refusal.variables.back().text, "[Q..., ..Q., ...., ....]");
    }

    void masksShiftFromRowToRowAndHoldWhatIsLeftToTry() {
        Random random(8);
        for (int round = 0; round < 100; ++round) {
            const SharedTrace trace =
                ComputedTrace::of(randomProblem(random, 6), {.style = CodeStyle::Bitmasks});
            for (const Moment& moment : momentsOf(*trace, trace->hasLines)) {
                if (moment.variables.size() == 4 && moment.variables.back().name == "free" &&
                    moment.instruction().statement == Statement::Loop) {
                    const std::vector<int>& free = moment.variables.back().members;
                    QCOMPARE(free.empty() ? none : free.front(),
                             moment.step.isTry() ? moment.step.square.col : none);
                }
            }
        }
        const Moment moment =
            momentsOf(*ComputedTrace::of({}, {.style = CodeStyle::Bitmasks}), false).at(5);
        QCOMPARE(moment.variables[0].members, (std::vector{0, 2}));
        QCOMPARE(moment.variables[1].members, (std::vector{2, 3}));
        QCOMPARE(moment.variables[2].members, std::vector{1});
    }

    void sentencesCallsAndSetsFollowTheCoordinates() {
        const Moment moment =
            momentsOf(*ComputedTrace::of({}, {.coordinates = {true, 1}}), false).at(6);
        QCOMPARE(moment.sentence.text, "The queen in column 2 attacks column 3, row 2.");
        QCOMPARE(moment.sentence.reason, "Same ↙ diagonal, col + row: 3 + 2 = 2 + 3 = 5");
        QCOMPARE(moment.calls.back().name + moment.calls.back().variables, "place(3)row = 2");
        QCOMPARE(moment.variables[0].name, "rows");
        QCOMPARE(moment.variables[2].members, (std::vector{2, 5}));
        QCOMPARE(moment.trueClause->second, "5 in anti");
    }

    void everyTextFollowsTheCoordinates() {
        static const QRegularExpression unfilled(R"(\{[^}]*\||%[\dn]|\$[A-Z])");
        for (const Algorithm& algorithm : algorithms()) {
            QCOMPARE(spelling(Coordinates{true}.choose(algorithm.summary), false),
                     spelling(Coordinates().choose(algorithm.summary), true));
            const std::vector<Problem> problems = smallProblemsOf(algorithm.strategy);
            QVERIFY(!problems.empty());
            for (const auto& [style, unused] : algorithm.styles) {
                for (const Problem& problem : problems) {
                    const Coordinates columns{true, 1};
                    const QStringList byRows = textsOf(
                        *ComputedTrace::of(problem, {Language::Pseudocode, style, {false, 1}}));
                    const QStringList byColumns = textsOf(*ComputedTrace::of(
                        columns.oriented(problem), {Language::Pseudocode, style, columns}));
                    QCOMPARE(byColumns.size(), byRows.size());
                    for (qsizetype i = 0; i < byRows.size(); ++i) {
                        QVERIFY2(!byColumns[i].contains(unfilled), qPrintable(byColumns[i]));
                        QCOMPARE(spelling(byColumns[i], false), spelling(byRows[i], true));
                    }
                }
            }
        }
    }

    void choosingLeavesAllElseAlone() {
        const Coordinates columns{.columnsFirst = true};
        QCOMPARE(columns.choose("{в строке|в столбце} %1, row").arg("{row|col}"),
                 "в столбце {row|col}, row");
        QCOMPARE(Coordinates().choose("{a|b} | {c|d} {"), "a | c {");
    }

    void countingFromOneNothingIsCalledZero() {
        static const QRegularExpression zero(
            R"((row|column|col =|row =|place\(|solve\(|Safe\(|free\[) ?0)");
        Random random(9);
        for (int round = 0; round < 200; ++round) {
            CodeOptions codeOptions = randomCodeOptions(random);
            codeOptions.coordinates.firstNumber = 1;
            const SharedTrace trace = ComputedTrace::of(
                round < 12 ? repairOf(round) : randomProblem(random, 5), codeOptions);
            for (const Moment& moment : momentsOf(*trace, trace->hasLines && round % 2 == 0)) {
                QString said = moment.sentence.text + moment.sentence.reason;
                for (const Question& question : trace->questionsAfter(moment.step))
                    said += question.moment.sentence.text + question.answer;
                for (const Call& call : moment.calls)
                    said += call.name + call.variables;
                QVERIFY2(!said.remove("row − col = 0").remove("col − row = 0").contains(zero),
                         qPrintable(said));
            }
        }
    }

    void sentenceBoardAndCodeTellTheSameReason() {
        QCOMPARE(sentenceAt({}, 15).reason, "Same column: both have col = 1");
        Random random(5);
        int refusals = 0;
        for (int round = 0; round < 300; ++round) {
            for (const Moment& moment :
                 momentsOf(*ComputedTrace::of(randomProblem(random, 6)), false)) {
                const Step& step = moment.step;
                if (step.kind != Kind::Reject || step.refusal == Refusal::Blocked)
                    continue;
                const Line first = *std::ranges::find_if(allLines, [&](Line line) {
                    return step.setsBefore.contains(line, step.square);
                });
                QCOMPARE(moment.trueClause.value().first, first);
                QCOMPARE(moment.sentence.tone, toneOf(first));
                for (const auto& [from, to, strong] : moment.board.attacks)
                    QVERIFY(shareLine(first, from, to));
                for (const Line line : allLines)
                    QVERIFY(line <= first || !moment.variables[static_cast<int>(line)].lookedUp);
                ++refusals;
            }
        }
        QVERIFY(refusals > 1000);
    }

    void aDotIsOnlyWhereNoQueenAttacks() {
        Random random(6);
        for (int round = 0; round < 60; ++round) {
            for (const Moment& moment :
                 momentsOf(*ComputedTrace::of(randomProblem(random, 6)), true)) {
                for (const Square dot : moment.board.safe.squares())
                    QVERIFY(std::ranges::none_of(moment.board.queens.squares(), [=](Square queen) {
                        return queen == dot || attacks(queen, dot);
                    }));
            }
        }
        QVERIFY(sceneAt({}, 2).safe.row(1) == (bit(2) | bit(3)));
    }

    void byLineEveryCallReturnsToTheLineThatWaits() {
        Random random(7);
        for (int round = 0; round < 150; ++round) {
            const SharedTrace trace =
                ComputedTrace::of(randomProblem(random, 5), randomCodeOptions(random));
            if (!trace->hasLines)
                continue;
            std::vector<Instruction> stack;
            for (const Moment& moment : momentsOf(*trace, true)) {
                const Instruction now = moment.instruction();
                const auto level = static_cast<std::size_t>(now.depth) + 1;
                QCOMPARE(now.resumed, level + 2 == stack.size());
                QVERIFY(level + 2 >= stack.size() && level <= stack.size());
                QVERIFY(!now.resumed || (stack[level].statement == now.statement &&
                                         moment.sentence.text.startsWith("Back in")));
                stack.resize(level + 1);
                stack[level] = now;
            }
            QCOMPARE(stack.size(), 1U);
        }
        QCOMPARE(momentsOf(*ComputedTrace::of({}), true).back().instruction().statement,
                 Statement::UseResult);
    }

    void whatAMistakeAcceptsHasOneNameAndIsJudgedOnItsOwn() {
        QStringList said;
        for (const Moment& moment : momentsOf(
                 *ComputedTrace::of({.mode = Mode::All, .mistake = Mistake::NoDiag}), false)) {
            if (moment.step.kind != Kind::Solution)
                continue;
            QVERIFY(moment.sentence.text.startsWith("Accepted board"));
            QCOMPARE(moment.sentence.text.contains("is not a solution"),
                     !clashes(moment.board.queens).empty());
            said << moment.sentence.text;
        }
        QCOMPARE(said.filter("a true solution").size(), 2);
    }
};

NQ_TEST(NarratorTest)
#include "narrator_test.moc"
