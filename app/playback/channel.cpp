#include "app/playback/channel.h"

#include <QThread>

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

Channel::Channel(Priority priority) : priority_(priority) {
    static std::once_flag first;
    std::call_once(first, giveLargeBlocksBack);
    thread_.setMaxThreadCount(1);
    connect(
        this, &Channel::posted, this, [](const std::function<void()>& report) { report(); },
        Qt::QueuedConnection);
}

Channel::~Channel() {
    cancel();
    thread_.waitForDone();
}

void Channel::cancel() {
    thread_.clear();
    std::exchange(stop_, {}).request_stop();
    busy_ = false;
}

void Channel::enqueue(std::function<std::function<void()>(Task&)> work) {
    busy_ = true;
    thread_.clear();
    thread_.start([this, work = std::move(work), stop = stop_.get_token(), request = ++newest_] {
        if (priority_ == Priority::Low)
            yieldToTheWindow();
        Task task(*this, stop);
        task.send([this, request, deliver = work(task)] {
            busy_ = request != newest_;
            deliver();
        });
    });
}

} // namespace nq
