#include "app/base/channel.h"
#include "tests/support/suite.h"
#include "tests/support/wait.h"

#include <QSignalSpy>
#include <QTest>

#include <semaphore>

using namespace nq;
using namespace nq::test;

namespace {

int runOutOfMemory(Job&) {
    throw std::bad_alloc();
}

} // namespace

class ChannelTest : public QObject {
    Q_OBJECT

private slots:
    void theRunningAndTheNewestRequestDeliver() {
        std::binary_semaphore started(0);
        std::binary_semaphore gate(0);
        QList<int> delivered;
        Channel channel;
        const auto deliver = [&](int number) { delivered << number; };
        channel.post(
            [&](Job&) {
                started.release();
                gate.acquire();
                return 1;
            },
            deliver);
        started.acquire();
        channel.post([](Job&) { return 2; }, deliver);
        channel.post([](Job&) { return 3; }, deliver);
        gate.release();
        QVERIFY(waitUntil([&] { return !channel.busy(); }));
        QCOMPARE(delivered, (QList{1, 3}));
    }

    void aFailureTakesThePlaceOfItsResult() {
        QList<int> delivered;
        Channel channel;
        const QSignalSpy heard(&channel, &Channel::failed);
        const QSignalSpy unheard(&UnheardFailures::instance(), &UnheardFailures::failed);
        channel.post(runOutOfMemory, [&](int number) { delivered << number; });
        QVERIFY(waitUntil([&] { return !channel.busy(); }));
        QCOMPARE(heard.value(0).value(0).toString(), "There is not enough memory for this.");
        QVERIFY(unheard.isEmpty());

        channel.post([](Job&) { return 2; }, [&](int number) { delivered << number; });
        QVERIFY(waitUntil([&] { return !channel.busy(); }));
        QCOMPARE(delivered, QList{2});
    }

    void aFailureThatNobodyAwaitsIsStillTold() {
        Channel channel;
        const QSignalSpy unheard(&UnheardFailures::instance(), &UnheardFailures::failed);
        channel.post(runOutOfMemory, [](int) {});
        QVERIFY(waitUntil([&] { return !channel.busy(); }));
        QCOMPARE(unheard.size(), 1);
    }

    void cancelledWorkDeliversNothing() {
        std::binary_semaphore reported(0);
        QStringList heard;
        Channel channel;
        channel.post(
            [&](Job& job) {
                job.send([&] { heard << "stale report"; });
                reported.release();
                return 1;
            },
            [&](int) { heard << "stale result"; });
        reported.acquire();
        channel.restart([](Job&) { return 2; }, [&](int) { heard << "fresh"; });
        QVERIFY(waitUntil([&] { return !channel.busy(); }));
        QCOMPARE(heard, QStringList{"fresh"});
    }

    void destroyingItStopsTheWorkAndWaits() {
        std::binary_semaphore started(0);
        bool ended = false;
        {
            Channel channel;
            channel.post(
                [&](Job& job) {
                    std::binary_semaphore stopped(0);
                    const std::stop_callback onStop(job.stop(), [&] { stopped.release(); });
                    started.release();
                    stopped.acquire();
                    return ended = true;
                },
                [](bool) {});
            started.acquire();
        }
        QVERIFY(ended);
    }
};

NQ_TEST(ChannelTest)
#include "channel_test.moc"
