// Setting homework, and reading the steps that students write.
#include "app/base/failure.h"
#include "app/lecture/homework.h"
#include "solver/completions/completions.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <set>

using namespace nq;
using namespace nq::test;

class HomeworkTest : public QObject {
    Q_OBJECT

    std::vector<HomeworkVariant> variantsOf(const Homework& homework) const {
        homework.write(folder_.filePath("any.pdf"), {});
        return HomeworkFile::load(folder_.filePath("any.pdf")).variants;
    }

    QTemporaryDir folder_;

private slots:
    void homeworkGivesNothingAwayAndItsKeyAnswersIt() {
        NQ_NEEDS_TOOL("pdftotext")
        const auto pagesOf = [](const QString& path) {
            return QString(runProgram("pdftotext", {"-raw", path, "-"}).output)
                .split(u'\f', Qt::SkipEmptyParts);
        };
        const QString sheet = folder_.filePath("sheet.pdf");
        QVERIFY((Homework{.variants = 4, .seed = 3}.write(sheet, {})));
        const QStringList puzzles = pagesOf(sheet);
        QCOMPARE(puzzles.size(), 4);
        const std::vector<HomeworkVariant> variants = HomeworkFile::load(sheet).variants;
        QVERIFY(variants[0] != variants[1] && puzzles.filter("safe").isEmpty());
        QCOMPARE(pagesOf(Homework::keyPathOf(sheet)).filter("the only completion").size(), 4);
        QVERIFY((Homework{.variants = 4, .seed = 3}.write(sheet, {})));
        QVERIFY(HomeworkFile::load(sheet).variants == variants);

        QVERIFY((Homework{.n = 4, .variants = 8, .seed = 1}.write(sheet, {})));
        const std::vector<HomeworkVariant> smallest = HomeworkFile::load(sheet).variants;
        QCOMPARE(smallest.size(), 8U);
        for (const HomeworkVariant& variant : smallest)
            QCOMPARE(std::ranges::count(smallest, variant), 1);
        QVERIFY(failureOf([&] {
                    Homework{.n = 4, .variants = 9, .seed = 1}.write(sheet, {});
                }).contains("only 8"));

        QVERIFY((Homework{.exercise = Exercise::Continue, .n = 6, .seed = 1, .steps = 5}.write(
            sheet, {})));
        const QString question = pagesOf(sheet).at(0).simplified();
        const int row = question.section("the queen on row ", 1).section(u',', 0, 0).toInt();
        QVERIFY(question.contains("next 5 steps") && !question.contains("attacks"));
        const QString key = pagesOf(Homework::keyPathOf(sheet)).at(0).simplified();
        QVERIFY2(key.contains(QRegularExpression(
                     QString("1\\. [^.]*row %1, column 0\\. 2\\.").arg(row + 1))),
                 qPrintable(question + key));
    }

    void noAnswerRepeatsWhileThereAreOthers() {
        for (const auto& [n, solutions] : {std::pair(6, 4), {8, 92}, {11, 40}}) {
            std::set<Queens> answers;
            for (const HomeworkVariant& variant :
                 variantsOf({.n = n, .variants = solutions, .seed = 1}))
                answers.insert(findCompletion(variant.position).queens);
            QCOMPARE(std::ssize(answers), solutions);
        }
        const std::vector<HomeworkVariant> searches =
            variantsOf({.exercise = Exercise::Continue, .variants = 60, .seed = 1});
        for (const HomeworkVariant& variant : searches)
            QCOMPARE(std::ranges::count(searches, variant.steps, &HomeworkVariant::steps), 1);
    }

    void stepsAreReadAsStudentsWriteThem_data() {
        QTest::addColumn<QString>("steps");
        const auto row = [](const char* text, const char* steps) { QTest::newRow(text) << steps; };
        row("Solution:\nrefuse 3 1\nsolution", "refuse 3 1; solution");
        row("My solution\nplace 3 1", "place 3 1");
        row("Solution: place 3 1, refuse 4 0", "place 3 1; refuse 4 0");
        row("Ann, student 20481123, variant 3\n02/01/2027\nHomework 2, sheet 1\nplace 3 1",
            "place 3 1");
        row("cannot place 3 1\ncan't put 3 2\n3 3 cannot be placed",
            "refuse 3 1; refuse 3 2; refuse 3 3");
        row("refuse 3 1 (attacked by 1 1), place 3 2", "refuse 3 1; place 3 2");
        row("refuse (3, 1) (attacked by (1, 1))", "refuse 3 1");
        row("refuse 3 1 because 1 1 attacks it, remove 2 4", "refuse 3 1; remove 2 4");
        row("refuse 3 1, attacked by 1 1\n3 2 is attacked by the queen on 0 2",
            "refuse 3 1; refuse 3 2");
        row("refuse row 3, col 1 as row 1, col 1 is taken", "refuse 3 1");
        row("place 3 1 (not attacked)\nplace 4 3, no conflicts", "place 3 1; place 4 3");
        row("refuse 3 7\nno solution here\nremove 2 4", "refuse 3 7; remove 2 4");
        row("place 7 3\nSolution 2: 8 queens, none attacking another.\n"
            "Remove the queen from row 3, column 1, and look for more.\n"
            "The queen in row 0 attacks row 3, column 2.\nDone: the search found 1 solution.",
            "place 7 3; solution; remove 3 1; refuse 3 2; done");
        row("cant place 3 1\ncouldnt place 3 2", "refuse 3 1; refuse 3 2");
        row("remove 3 2 and look for another solution\nrow 3 done\nremove 2 0",
            "remove 3 2; remove 2 0");
        row("It has just placed the queen on row 2, column 0. Write its next 8 steps.\nrefuse 3 0",
            "refuse 3 0");
        row("refuse 3 1 because the queen placed at 0 1 attacks it", "refuse 3 1");
        for (const char* unclear : {"Start: queen placed at 2 0\nplace 3 2", "place 3 1 fails",
                                    "do not remove 3 1", "try 3 1\nplace 3 2", "refuse 3 1 and 3 2",
                                    "row 3 col 1\nplace 3 2", "3-1\nplace 3 2"})
            row(unclear, "Line 1");
    }

    void stepsAreReadAsStudentsWriteThem() {
        QStringList read;
        const QString failure = failureOf([&] {
            for (const WrittenStep& step : WrittenStep::allIn(QTest::currentDataTag(), 8, {}))
                read << step.text({});
        });
        QTEST(read.join("; ") + failure.section(u':', 0, 0), "steps");
    }
};

NQ_TEST(HomeworkTest)
#include "homework_test.moc"
