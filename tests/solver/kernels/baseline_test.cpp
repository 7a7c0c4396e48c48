#include "tests/solver/kernels/baseline.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;

class BaselineTest : public QObject {
    Q_OBJECT

private slots:
    void countsMatchTheReference() {
        for (const auto& totals : test::referenceTable("totals-all.tsv").first(12))
            QCOMPARE(test::baselineCount(totals["n"].toInt()), totals["solutions"].toLongLong());
    }

    void firstSolutionsMatchTheReference() {
        for (const auto& totals : test::referenceTable("totals-first.tsv").first(12)) {
            QStringList columns;
            for (const Square queen : test::baselineFirstSolution(totals["n"].toInt()).squares())
                columns << QString::number(queen.col);
            QCOMPARE(columns.join(','), totals["queens"]);
        }
    }
};

NQ_TEST(BaselineTest)
#include "baseline_test.moc"
