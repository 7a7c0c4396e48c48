#include "solver/kernels/count.h"
#include "tests/solver/kernels/each_target.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <stdexcept>
#include <thread>

using namespace nq;

namespace {

Count referenceTotal(int n, const QString& column) {
    static const auto table = test::referenceTable("totals-all.tsv");
    return table[n - 1][column].toLongLong();
}

} // namespace

class CountTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data() { test::addRowForEachTarget(); }
    void init() { test::useTargetOfRow(); }

    void countsMatchTheReference() {
        for (int n = 1; n <= 13; ++n) {
            QCOMPARE(countSolutions(n), referenceTotal(n, "solutions"));
            QCOMPARE(countSolutions(n, {.unique = true}), referenceTotal(n, "unique"));
        }
    }

    void anyNumberOfThreadsAgrees() {
        for (const int threads : {0, 2, 7}) {
            for (const int n : {1, 3, 12})
                QCOMPARE(countSolutions(n, {.threads = threads}), referenceTotal(n, "solutions"));
        }
    }

    void oneThreadIsTheCallers() {
        const auto caller = std::this_thread::get_id();
        bool strayed = false;
        countSolutions(
            11, {.progress = [&](double) { strayed |= std::this_thread::get_id() != caller; }});
        QVERIFY(!strayed);
    }

    void progressRisesToOne() {
        std::vector<double> fractions;
        const auto note = [&](double fraction) { fractions.push_back(fraction); };
        QVERIFY(countSolutions(13, {.unique = true, .threads = 3, .progress = note}));
        QVERIFY(std::ranges::is_sorted(fractions));
        QVERIFY(fractions.front() > 0 && fractions.front() < 0.1);
        QCOMPARE(fractions.back(), 1.0);
    }

    void stopsBeforeItStarts() {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!countSolutions(maxCountN, {.stop = source.get_token()}));
    }

    void stopsInTheMiddleOfAnEndlessCount() {
        for (const int threads : {1, 3}) {
            std::stop_source source;
            QVERIFY(!countSolutions(24, {.unique = true,
                                         .threads = threads,
                                         .stop = source.get_token(),
                                         .progress = [&](double) { source.request_stop(); }}));
        }
    }

    void refusesSizesOutOfRange() {
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, countSolutions(0));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, countSolutions(maxCountN + 1));
    }
};

NQ_TEST(CountTest)
#include "count_test.moc"
