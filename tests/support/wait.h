#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTimer>

namespace nq::test {

/// Runs the event loop until the condition holds. Unlike QTest::qWaitFor it wakes on each event
/// and not every 10 ms, which matters to tests that wait thousands of times.
template <class Condition>
[[nodiscard]] bool waitUntil(Condition holds) {
    const QDeadlineTimer deadline(std::chrono::minutes(3));
    QTimer heartbeat;
    heartbeat.start(50);
    while (!holds()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

} // namespace nq::test
