#include "solver/parallel_indexer.h"

#include <algorithm>

namespace nq {

ParallelIndexer::ParallelIndexer(Index& index)
    : index_(index), scout_(index.problem()), front_(index.problem()) {}

void ParallelIndexer::work(const std::stop_token& stop, const Listener& listener) {
    std::stop_source quit;
    const std::stop_callback onStop(stop, [&] { quit.request_stop(); });
    const std::stop_callback onEnd(over_.get_token(), [&] { quit.request_stop(); });

    std::unique_lock lock(mutex_);
    while (!mustStop(quit.get_token())) {
        Job* const job = claimJob();
        if (job != nullptr)
            measureJob(*job, lock, quit.get_token());
        const Count before = front_.step().number();
        advanceFront();
        if (front_.step().number() > before)
            listener(extent());
        if (front_.finished())
            over_.request_stop();
        if (job == nullptr)
            return;
    }
}

Extent ParallelIndexer::run(int threads, const std::function<bool(const Extent&)>& enough,
                            const std::stop_token& stop) {
    std::stop_source quit;
    const std::stop_callback onStop(stop, [&] { quit.request_stop(); });
    const Listener listener = [&](const Extent& extent) {
        if (enough && enough(extent))
            quit.request_stop();
    };
    runOnThreads(threads, quit, [&] { work(quit.get_token(), listener); });
    return extent();
}

ParallelIndexer::Job* ParallelIndexer::claimJob() {
    // Nothing after a job that holds the end belongs to the run.
    auto job = std::ranges::find_if(jobs_, [](const Job& candidate) {
        return candidate.state == Job::State::Waiting || candidate.state == Job::State::HoldsEnd;
    });
    while (job == jobs_.end() && !scout_.finished()) {
        scout_.next();
        if (isJob(scout_.step())) {
            job = jobs_.insert(jobs_.end(), {scout_, Job::State::Waiting, {}});
            scout_.skipSubtree({});
        }
    }
    if (job == jobs_.end() || job->state == Job::State::HoldsEnd)
        return nullptr;
    job->state = Job::State::Running;
    return &*job;
}

/// A job that is stopped or fails waits again, so that a later call can carry on.
void ParallelIndexer::measureJob(Job& job, std::unique_lock<std::mutex>& lock,
                                 const std::stop_token& stop) {
    Search search = job.start;
    bool left = false;
    lock.unlock();
    try {
        left = index_.leave(search, noLimit, stop);
    } catch (...) {
        lock.lock();
        job.state = Job::State::Waiting;
        throw;
    }
    lock.lock();
    job.size = search.step().branch;
    job.state = left                ? Job::State::Measured
                : search.finished() ? Job::State::HoldsEnd
                                    : Job::State::Waiting;
}

bool ParallelIndexer::isJob(const Step& step) const {
    constexpr double effortOfJob = 4'000'000;
    return step.kind == Kind::Place && index_.hasKernel() &&
           (index_.recall(step) || index_.sizer().effortBelow(step.node, 16) <= effortOfJob);
}

void ParallelIndexer::advanceFront() {
    const Step& step = front_.step();
    while (!front_.finished() && (!jobs_.empty() || scout_.finished())) {
        const bool atJob = !jobs_.empty() && step.kind == Kind::Place &&
                           step.node.queens == jobs_.front().start.step().node.queens;
        if (!atJob) {
            front_.next();
            index_.learnFrom(step);
        } else if (jobs_.front().state == Job::State::Measured) {
            front_.skipSubtree(jobs_.front().size);
            jobs_.pop_front();
        } else if (jobs_.front().state == Job::State::HoldsEnd) {
            index_.walk(front_, Goal::nothing());
        } else {
            return;
        }
    }
}

} // namespace nq
