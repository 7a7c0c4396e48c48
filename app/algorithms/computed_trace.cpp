#include "app/algorithms/computed_trace.h"

#include "app/algorithms/algorithm.h"
#include "solver/estimate.h"

namespace nq {
namespace {

class SearchWalker : public Walker {
public:
    explicit SearchWalker(Index& index) : index_(index), search_(index.problem()) {}

    const Step& step() const override { return search_.step(); }
    bool next() override {
        if (search_.finished())
            return false;
        search_.next();
        return true;
    }
    bool walk(const Goal& goal, const std::stop_token& stop) override {
        return index_.walk(search_, goal, stop);
    }

private:
    Index& index_;
    Search search_;
};

} // namespace

std::shared_ptr<const ComputedTrace> ComputedTrace::of(const Problem& problem,
                                                       const CodeOptions& codeOptions,
                                                       const SharedTrace& earlier) {
    const auto* computed = dynamic_cast<const ComputedTrace*>(earlier.get());
    // The seed and the variant may differ where they play no part, and are still to be kept.
    const Problem searched = codeOptions.coordinates.oriented(problem);
    const bool same = computed != nullptr && computed->index_->problem() == searched &&
                      computed->problem.seed == problem.seed &&
                      computed->problem.variant == problem.variant;
    return std::make_shared<ComputedTrace>(
        same ? computed->index_ : std::make_shared<Index>(searched), codeOptions);
}

ComputedTrace::ComputedTrace(std::shared_ptr<Index> index, const CodeOptions& wanted)
    : index_(std::move(index)) {
    coordinates = wanted.coordinates;
    problem = coordinates.oriented(index_->problem());
    const Algorithm& algorithm = algorithmOf(problem.strategy);
    const CodeOptions codeOptions = wanted.nearestFor(problem);
    listing = listingOf(index_->problem(), codeOptions);
    narrator_ = algorithm.styles.at(codeOptions.style).narrator(*this);
    hasTree = applies(problem, Feature::Tree);
    hasLines = applies(problem, Feature::Debugger);
    for (int row = 0; row < problem.n; ++row) {
        if (index_->problem().pinned.row(row) == 0)
            levels.push_back(algorithm.choosesRows ? none : row);
    }
}

std::unique_ptr<Walker> ComputedTrace::start() const {
    return std::make_unique<SearchWalker>(*index_);
}

std::optional<Step> ComputedTrace::seekLast(const Goal& goal, Count before,
                                            const std::stop_token& stop) const {
    const std::optional<Search> found = nq::seekLast(*index_, goal, before, stop);
    return found ? std::optional(found->step()) : std::nullopt;
}

Measurer ComputedTrace::measurer() const {
    return [index = index_, indexer = std::make_shared<ParallelIndexer>(*index_)](
               int threads, const auto& enough, const std::stop_token& stop) {
        return indexer->run(threads, enough, stop);
    };
}

std::optional<double> ComputedTrace::estimateSteps() const {
    // A first-solution run stops somewhere in its tree, so the tree's size says little about it.
    const Rules& rules = index_->rules();
    if (problem.mode == Mode::First || !rules.subtreesAreIndependent())
        return std::nullopt;
    return estimateBelow(rules, rules.root(), 10'000).steps;
}

std::optional<Count> ComputedTrace::countSolutions(bool patient,
                                                   const std::stop_token& stop) const {
    // Below this range measuring ends about as soon; above it, a count would not be done before it
    // is abandoned, and it cannot be resumed.
    const bool worthIt =
        problem.n > (index_->rules().looksAhead() ? 14 : 16) && problem.n <= (patient ? 21 : 18);
    if (!worthIt || problem.mode == Mode::First || !applies(problem, Feature::Symmetry))
        return std::nullopt;
    return nq::countSolutions(problem.n, {.threads = coreCount(), .stop = stop});
}

} // namespace nq
