#include "app/playback/channel.h"

#include "app/playback/failure.h"

#include <QMetaMethod>

#include <mutex>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace nq {
namespace {

/// Left to itself, glibc comes to keep the largest block that was ever freed, in each thread's own
/// heap: hundreds of megabytes, once several workers have drawn pictures.
void giveLargeBlocksBack() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 2 << 20);
#endif
}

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
    emit channel_.posted([stop = stop_, report = std::move(report)] {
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

Supervision Task::supervision(const std::function<void(double)>& show) {
    return {stop_, [this, show](double done) { progress([=] { show(done); }); }};
}

UnheardFailures& UnheardFailures::instance() {
    static UnheardFailures only;
    return only;
}

Channel::Channel(Priority priority) : priority_(priority) {
    static std::once_flag first;
    std::call_once(first, giveLargeBlocksBack);
    connect(
        this, &Channel::posted, this, [](const std::function<void()>& report) { report(); },
        Qt::QueuedConnection);
}

Channel::~Channel() {
    cancel();
    closing_.request_stop();
    if (thread_)
        thread_->wait();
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
    if (const QString failure = failureOf([this] { startThread(); }); !failure.isEmpty())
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

// A QThreadPool would not tell that its thread did not start, and would wait for it for ever.
void Channel::startThread() {
    if (!thread_)
        thread_.reset(QThread::create([this] { serve(); }));
    thread_->start();
    if (!thread_->isRunning())
        throw std::system_error(std::make_error_code(std::errc::resource_unavailable_try_again));
}

void Channel::serve() {
    if (priority_ == Priority::Low)
        yieldToTheWindow();
    std::unique_lock lock(mutex_);
    while (wakeUp_.wait(lock, closing_.get_token(), [this] { return waiting_ != nullptr; })) {
        std::function<void()> job = std::exchange(waiting_, {});
        lock.unlock();
        std::exchange(job, {})();
        lock.lock();
    }
}

void Channel::announce(const QString& failure) {
    if (isSignalConnected(QMetaMethod::fromSignal(&Channel::failed)))
        emit failed(failure);
    else
        emit UnheardFailures::instance().failed(failure);
}

} // namespace nq
