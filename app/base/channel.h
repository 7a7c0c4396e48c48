#pragma once

#include "app/base/background.h"
#include "solver/progress_and_stop.h"

#include <QElapsedTimer>
#include <QObject>

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace nq {

class Channel;

/// What a piece of background work can see of its channel.
class Job {
public:
    const std::stop_token& stop() const { return stop_; }
    /// Runs `report` on the consumer's thread, unless the work has been cancelled by then.
    void send(std::function<void()> report) const;
    /// Like send(), but drops reports that come faster than a person could read them.
    void progress(std::function<void()> report);
    /// For work that reports a fraction: `show` gets it as progress. It refers to this job.
    ProgressAndStop progress(const std::function<void(double)>& show);

private:
    friend class Channel;
    Job(Channel& channel, std::stop_token stop);

    Channel& channel_;
    std::stop_token stop_;
    QElapsedTimer sinceProgress_;
};

/// Announces the failures of background work that no consumer listens for.
class UnheardFailures : public QObject {
    Q_OBJECT

public:
    static UnheardFailures& instance();

signals:
    void failed(const QString& message);
};

/// One consumer's line to a worker, on which the newest request wins. Work must capture
/// values, never the consumer. Results come back through the event loop, and those of cancelled
/// work are dropped. Destroying a channel stops its work.
class Channel : public QObject {
    Q_OBJECT

public:
    enum class Priority : std::uint8_t { Normal, Low };

    explicit Channel(Priority priority = Priority::Normal);
    ~Channel() override;

    /// Replaces any waiting request, but lets the running one finish and deliver. A stream of
    /// short requests, such as a drag makes, therefore always shows something.
    template <class Work, class Deliver>
    void post(Work work, Deliver deliver) {
        enqueue([work = std::move(work), deliver = std::move(deliver)](Job& job) {
            return std::function<void()>(
                [deliver, result = work(job)]() mutable { deliver(std::move(result)); });
        });
    }

    /// Cancels all earlier requests first.
    template <class Work, class Deliver>
    void restart(Work work, Deliver deliver) {
        cancel();
        post(std::move(work), std::move(deliver));
    }

    void cancel();
    /// Whether the newest request has yet to deliver.
    bool busy() const { return busy_; }

signals:
    /// Takes the place of the delivery if the work threw, or could get no thread.
    void failed(const QString& message);
    /// Once for each report. The reports wait in a queue, since ThreadSanitizer cannot follow a
    /// signal.
    void reportsWaiting();

private:
    friend class Job;

    void enqueue(std::function<std::function<void()>(Job&)> work);

    void relay(std::function<void()> report);
    void runNextReport();
    void announce(const QString& failure);

    std::stop_source stop_;
    quint64 newest_ = 0;
    bool busy_ = false;

    std::mutex mutex_;

    std::deque<std::function<void()>> reports_;
    /// Declared last, so that it ends before the other members are destroyed.
    Worker worker_;
};

} // namespace nq
