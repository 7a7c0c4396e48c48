#include "app/base/channel.h"

#include "app/base/failure.h"

#include <QMetaMethod>

#include <mutex>
#include <utility>

namespace nq {

Job::Job(Channel& channel, std::stop_token stop) : channel_(channel), stop_(std::move(stop)) {
    sinceProgress_.start();
}

void Job::send(std::function<void()> report) const {
    // In a browser, stopped work may outlive its channel.
    if (stop_.stop_requested())
        return;
    channel_.relay([stop = stop_, report = std::move(report)] {
        if (!stop.stop_requested())
            report();
    });
}

void Job::progress(std::function<void()> report) {
    if (sinceProgress_.hasExpired(80)) {
        sinceProgress_.start();
        send(std::move(report));
    }
}

ProgressAndStop Job::progress(const std::function<void(double)>& show) {
    return {stop_, [this, show](double done) { progress([=] { show(done); }); }};
}

UnheardFailures& UnheardFailures::instance() {
    static UnheardFailures only;
    return only;
}

Channel::Channel(Priority priority) : worker_(priority == Priority::Normal) {
    connect(this, &Channel::reportsWaiting, this, &Channel::runNextReport, Qt::QueuedConnection);
}

Channel::~Channel() {
    cancel();
}

void Channel::cancel() {
    std::exchange(stop_, {}).request_stop();
    busy_ = false;
    worker_.setNext({});
}

void Channel::enqueue(std::function<std::function<void()>(Job&)> work) {
    busy_ = true;
    const auto finish = [this, request = ++newest_](const std::function<void()>& deliver,
                                                    const QString& failure) {
        busy_ = request != newest_;
        failure.isEmpty() ? deliver() : announce(failure);
    };
    const auto next = [this, work = std::move(work), stop = stop_.get_token(), finish] {
        Job job(*this, stop);
        std::function<void()> deliver;
        const QString failure = failureOf([&] { deliver = work(job); });
        job.send([finish, deliver = std::move(deliver), failure] { finish(deliver, failure); });
    };
    if (const QString failure = failureOf([&] { worker_.setNext(next); }); !failure.isEmpty())
        Job(*this, stop_.get_token()).send([=] { finish({}, failure); });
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
