#include "app/algorithms/algorithm.h"
#include "app/algorithms/forward_checking/forward_checking.h"
#include "solver/lookahead.h"

namespace nq {
namespace {

class FewestOptionsNarrator : public LookaheadNarrator {
public:
    using LookaheadNarrator::LookaheadNarrator;

private:
    Sentence place(const Step& step) const override {
        const int row = step.square.row;
        return {tr("Place a queen on %1.").arg(name(step.square)),
                choose(nq::tr("{Row|Column} %1 had the fewest options, %2; the queen strikes out "
                              "%n square(s)",
                              nullptr, struckOut(rules_, step).size()))
                    .arg(counted(row))
                    .arg(std::popcount(rules_.free(nodeBefore(step), row))),
                Tone::Active};
    }
};

} // namespace

Algorithm fewestOptions() {
    return {.strategy = Strategy::FewestOptions,
            .name = tr("Fewest options"),
            .summary = tr("Looks ahead, and fills the tightest {row|column} first."),
            .tone = Tone::Good,
            .marker = Algorithm::Marker::Triangle,
            .choosesRows = true,
            .notes = {"fewest-options", "constraints", "pattern"},
            .styles = {{CodeStyle::Sets, {"fewest-options", makeNarrator<FewestOptionsNarrator>}}}};
}

} // namespace nq
