#include "app/playback/solver_worker.h"

#include "solver/kernels/count.h"

namespace nq {
namespace {

Page readPage(Index& index, Count step, const std::stop_token& stop) {
    Page page;
    std::optional<Search> search = index.seek(Goal::step(step - (step - 1) % pageSize), stop);
    if (!search)
        return page;
    page.reserve(pageSize);
    page.push_back(search->step());
    while (std::ssize(page) < pageSize && !search->finished()) {
        search->next();
        page.push_back(search->step());
    }
    return page;
}

/// Every solution, except those too close after the last one to be told apart on a screen.
std::vector<Count> solutionMarks(Index& index, const Tally& known, const std::stop_token& stop) {
    const Count gap = known.steps / 400;
    std::vector<Count> marks;
    Search search(index.problem());
    const Step& step = search.step();
    while (step.tally.solutions < known.solutions &&
           index.walk(search, Goal::solution(step.tally.solutions + 1), stop)) {
        marks.push_back(step.number());
        index.walk(search, Goal::step(std::min(step.number() + gap, known.steps)), stop);
    }
    return marks;
}

/// Below this range measuring ends about as soon; above it, a count would not be done before it
/// is abandoned, and it cannot be resumed.
bool worthCounting(const Index& index, Until until) {
    const Problem& problem = index.problem();
    return problem.mode == Mode::All && applies(problem, Feature::Symmetry) &&
           problem.n > (index.hasKernel() ? 16 : 11) &&
           problem.n <= (until == Until::Rest ? 18 : 21);
}

} // namespace

void SolverWorker::beginRun(const Problem& problem) {
    for (Channel& channel : pages_)
        channel.cancel();
    measuring_.cancel();
    counting_.cancel();
    marking_.cancel();

    index_ = std::make_shared<Index>(problem);
    survey_ = std::make_shared<Survey>(*index_);
    counted_ = false;

    // A first-solution run stops somewhere in its tree, so the tree's size says little about it.
    if (detail_ == Detail::Full && problem.mode == Mode::All &&
        index_->rules().subtreesAreIndependent()) {
        marking_.post(
            [rules = index_->rules()](Task&) { return estimateBelow(rules, rules.root(), 10'000); },
            [this](const Estimate& estimate) { emit estimated(estimate.steps); });
    }
}

void SolverWorker::requestPage(PageReader reader, Count step) {
    pages_[static_cast<int>(reader)].post(
        [index = index_, step](Task& task) { return readPage(*index, step, task.stop()); },
        [this, reader, step](const Page& page) { emit pagePosted(page, reader, step); });
}

void SolverWorker::measure(Until until) {
    const auto report = [this](const Extent& extent) { emit measured(extent); };
    measuring_.restart(
        [index = index_, survey = survey_, report](Task& task) {
            const auto progress = [&](const Extent& extent) {
                task.progress([=] { report(extent); });
                return false;
            };
            return survey->run(coreCount(), progress, task.stop());
        },
        report);
    if (detail_ == Detail::Full && !counted_ && worthCounting(*index_, until))
        count();
}

void SolverWorker::count() {
    counting_.restart(
        [n = index_->problem().n](Task& task) {
            return countSolutions(n, {.threads = coreCount(), .stop = task.stop()});
        },
        [this](std::optional<Count> solutions) {
            counted_ = true;
            emit counted(solutions.value());
        });
}

void SolverWorker::rest() {
    measuring_.cancel();
    counting_.cancel();
}

void SolverWorker::findMarks(const Extent& extent) {
    if (detail_ != Detail::Full)
        return;
    marking_.post([index = index_,
                   extent](Task& task) { return solutionMarks(*index, extent.tally, task.stop()); },
                  [this](const std::vector<Count>& marks) { emit marksFound(marks); });
}

} // namespace nq
