#include "app/playback/channel.h"
#include "tests/support/wait.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

int runOutOfMemory(Task&) {
    throw std::bad_alloc();
}

} // namespace

class ChannelTest : public QObject {
    Q_OBJECT

private slots:
    void theRunningAndTheNewestRequestDeliver() {
        QSemaphore started;
        QSemaphore gate;
        QList<int> delivered;
        Channel channel;
        const auto deliver = [&](int number) { delivered << number; };
        channel.post(
            [&](Task&) {
                started.release();
                gate.acquire();
                return 1;
            },
            deliver);
        started.acquire();
        channel.post([](Task&) { return 2; }, deliver);
        channel.post([](Task&) { return 3; }, deliver);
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

        channel.post([](Task&) { return 2; }, [&](int number) { delivered << number; });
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
};

QTEST_GUILESS_MAIN(ChannelTest)
#include "channel_test.moc"
