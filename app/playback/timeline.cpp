#include "app/playback/timeline.h"

namespace nq {
namespace {

Count pageOf(Count step) {
    return (step - 1) / pageSize;
}

} // namespace

Timeline::Timeline(Detail detail) : worker_(detail) {
    restTimer_.setSingleShot(true);
    setRestAfter(std::chrono::seconds(15));
    connect(&restTimer_, &QTimer::timeout, this, &Timeline::rest);

    connect(&worker_, &SolverWorker::pagePosted, this, &Timeline::receivePage);
    connect(&worker_, &SolverWorker::measured, this, &Timeline::extend);
    connect(&worker_, &SolverWorker::estimated, this, [this](double steps) {
        estimatedSteps_ = steps;
        emit extentChanged();
    });
    connect(&worker_, &SolverWorker::counted, this, [this](Count solutions) {
        countedSolutions_ = solutions;
        emit extentChanged();
    });
    connect(&worker_, &SolverWorker::marksFound, this, [this](const std::vector<Count>& marks) {
        marks_ = marks;
        emit extentChanged();
    });
    start({});
}

void Timeline::start(const Problem& problem) {
    worker_.beginRun(problem);
    firstStep_ = Search(problem).step();
    known_ = firstStep_.tally;
    state_ = suspended_ ? State::Resting : State::Measuring;
    until_ = Until::Rest;
    owesMeasuring_ = suspended_;
    estimatedSteps_.reset();
    countedSolutions_.reset();
    marks_.clear();
    pages_.clear();

    worker_.requestPage(PageReader::ReadAhead, 1);
    if (!suspended_)
        measure();
    emit runStarted();
    emit extentChanged();
}

const Step* Timeline::step(Count number) const {
    if (number <= 1)
        return number == 1 ? &firstStep_ : nullptr;
    const Page* page = pages_.object(pageOf(number));
    const Count offset = (number - 1) % pageSize;
    return page != nullptr && offset < std::ssize(*page) ? &(*page)[offset] : nullptr;
}

void Timeline::request(Count number, PageReader reader) {
    const bool inRun = number >= 1 && (!complete() || number <= lastStep());
    if (inRun && !pages_.contains(pageOf(number)))
        worker_.requestPage(reader, number);
}

void Timeline::include(const Step& step) {
    extend({step.tally, endsRun(step, problem().mode)});
}

std::optional<Count> Timeline::totalSolutions() const {
    return complete() ? known_.solutions : countedSolutions_;
}

void Timeline::rest() {
    if (state_ != State::Measuring)
        return;
    state_ = State::Resting;
    restTimer_.stop();
    worker_.rest();
    worker_.findMarks({known_, false});
    emit extentChanged();
}

void Timeline::measureOn(Until until) {
    if (state_ != State::Resting)
        return;
    state_ = State::Measuring;
    until_ = until;
    measure();
    emit extentChanged();
}

void Timeline::setSuspended(bool suspended) {
    if (std::exchange(suspended_, suspended) == suspended)
        return;
    if (suspended) {
        owesMeasuring_ = state_ == State::Measuring;
        rest();
    } else if (owesMeasuring_) {
        measureOn(until_);
    }
}

void Timeline::measure() {
    if (until_ == Until::Rest)
        restTimer_.start();
    worker_.measure(until_);
}

void Timeline::receivePage(const Page& page, PageReader reader, Count number) {
    if (page.empty())
        return;
    pages_.insert(pageOf(number), new Page(page));
    include(page.back());
    emit stepArrived(number, reader);
}

void Timeline::extend(const Extent& extent) {
    if (complete() || extent.tally.steps <= known_.steps)
        return;
    known_ = extent.tally;
    if (extent.complete) {
        state_ = State::Complete;
        restTimer_.stop();
        worker_.rest();
        worker_.findMarks(extent);
    }
    emit extentChanged();
}

} // namespace nq
