#pragma once

#include "app/algorithms/code_options.h"
#include "app/algorithms/narrator.h"
#include "app/algorithms/statement.h"
#include "app/run/trace.h"

namespace nq {

/// A run of one of our strategies. No step is stored: an index of subtree sizes finds each.
class ComputedTrace : public Trace {
public:
    /// It shares what `earlier` has measured, if that is of the same problem.
    static std::shared_ptr<const ComputedTrace> of(const Problem& problem,
                                                   const CodeOptions& codeOptions = {},
                                                   const SharedTrace& earlier = {});
    /// The index is of the problem in the search's terms.
    ComputedTrace(std::shared_ptr<Index> index, const CodeOptions& wanted);

    std::unique_ptr<Walker> start() const override;
    std::optional<Step> seekLast(const Goal& goal, Count before,
                                 const std::stop_token& stop) const override;
    Measurer measurer() const override;
    TreeOutline outline(Count limit, const std::function<bool(const Branch&)>& open,
                        const std::stop_token& stop) const override {
        return nq::outline(*index_, limit, open, stop);
    }
    void forEachSolution(const std::function<bool(const Queens&)>& found,
                         const std::stop_token& stop) const override {
        nq::forEachSolution(*index_, found, stop);
    }

    std::optional<double> estimateSteps() const override;
    std::optional<Count> countSolutions(bool patient, const std::stop_token& stop) const override;
    Goal queenOn(const SquareSet& squares) const override {
        return Goal::queenOn(squares, index_->problem());
    }
    bool mayRun(Statement statement, const Step& placement, const Tally& size) const override {
        return narrator_->mayRun(statement, placement, size);
    }

    bool isLast(const Step& step) const override { return endsRun(step, problem.mode); }
    Script script(const Step& step) const override { return narrator_->script(step); }
    Sentence sentence(const Step& step) const override { return narrator_->sentence(step); }
    Moment moment(const Step& step, std::optional<int> line) const override {
        return narrator_->moment(step, line);
    }
    std::vector<Question> questionsAfter(const Step& step) const override {
        return narrator_->questionsAfter(step);
    }

private:
    std::shared_ptr<Index> index_;
    std::unique_ptr<const Narrator> narrator_;
};

} // namespace nq
