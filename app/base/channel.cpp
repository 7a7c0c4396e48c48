#include "app/base/channel.h"

#include "app/base/failure.h"

#include <QMetaMethod>
#include <QThread>

#include <mutex>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace nq {
namespace {

void yieldToTheWindow() {
#ifdef Q_OS_LINUX
    // Here Qt's priorities do nothing, except the idle one, which starves on a busy machine.
    // Linux applies a nice value to the calling thread alone, and to the threads that it starts.
    setpriority(PRIO_PROCESS, 0, 19);
#else
    QThread::currentThread()->setPriority(QThread::LowestPriority);
#endif
}

} // namespace

Task::Task(Channel& channel, std::stop_token stop) : channel_(channel), stop_(std::move(stop)) {
    sinceProgress_.start();
}

void Task::send(std::function<void()> report) const {
    channel_.relay([stop = stop_, report = std::move(report)] {
        if (!stop.stop_requested())
            report();
    });
}

void Task::progress(std::function<void()> report) {
    if (sinceProgress_.hasExpired(80)) {
        sinceProgress_.start();
        send(std::move(report));
    }
}

ProgressAndStop Task::progress(const std::function<void(double)>& show) {
    return {stop_, [this, show](double done) { progress([=] { show(done); }); }};
}

UnheardFailures& UnheardFailures::instance() {
    static UnheardFailures only;
    return only;
}

Channel::Channel(Priority priority) : priority_(priority) {
    connect(this, &Channel::reportsWaiting, this, &Channel::runNextReport, Qt::QueuedConnection);
}

Channel::~Channel() {
    cancel();
}

void Channel::cancel() {
    std::exchange(stop_, {}).request_stop();
    busy_ = false;
    const std::scoped_lock lock(mutex_);
    waiting_ = {};
}

void Channel::enqueue(std::function<std::function<void()>(Task&)> work) {
    busy_ = true;
    const auto finish = [this, request = ++newest_](const std::function<void()>& deliver,
                                                    const QString& failure) {
        busy_ = request != newest_;
        failure.isEmpty() ? deliver() : announce(failure);
    };
    const auto start = [this] {
        if (!thread_.joinable())
            thread_ = std::jthread([this](const std::stop_token& closing) { serve(closing); });
    };
    if (const QString failure = failureOf(start); !failure.isEmpty())
        return Task(*this, stop_.get_token()).send([=] { finish({}, failure); });

    const std::scoped_lock lock(mutex_);
    waiting_ = [this, work = std::move(work), stop = stop_.get_token(), finish] {
        Task task(*this, stop);
        std::function<void()> deliver;
        const QString failure = failureOf([&] { deliver = work(task); });
        task.send([finish, deliver = std::move(deliver), failure] { finish(deliver, failure); });
    };
    wakeUp_.notify_one();
}

void Channel::serve(const std::stop_token& closing) {
    if (priority_ == Priority::Low)
        yieldToTheWindow();
    std::unique_lock lock(mutex_);
    while (wakeUp_.wait(lock, closing, [this] { return waiting_ != nullptr; })) {
        std::function<void()> job = std::exchange(waiting_, {});
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
}

void Channel::relay(std::function<void()> report) {
    const std::scoped_lock lock(mutex_);
    reports_.push_back(std::move(report));
    emit reportsWaiting();
}

void Channel::runNextReport() {
    std::unique_lock lock(mutex_);
    const std::function<void()> report = std::move(reports_.front());
    reports_.pop_front();
    lock.unlock();
    report();
}

void Channel::announce(const QString& failure) {
    if (isSignalConnected(QMetaMethod::fromSignal(&Channel::failed)))
        emit failed(failure);
    else
        emit UnheardFailures::instance().failed(failure);
}

} // namespace nq
