#include "solver/threads.h"
#include "tests/support/suite.h"

#include <QTest>

#include <atomic>
#include <latch>
#include <thread>

using namespace nq;

class ThreadsTest : public QObject {
    Q_OBJECT

private slots:
    void aHelpersFailureStopsTheRestAndReachesTheCaller() {
        constexpr int threads = 4;
        std::stop_source quit;
        std::latch stopped(1);
        const std::stop_callback onStop(quit.get_token(), [&] { stopped.count_down(); });
        std::atomic<bool> thrown = false;
        std::atomic<int> ended = 0;
        const auto work = [&, caller = std::this_thread::get_id()] {
            if (std::this_thread::get_id() != caller && !thrown.exchange(true))
                throw std::bad_alloc();
            stopped.wait();
            ++ended;
        };
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, runOnThreads(threads, quit, work));
        QCOMPARE(ended.load(), threads - 1);
    }
};

NQ_TEST(ThreadsTest)
#include "threads_test.moc"
