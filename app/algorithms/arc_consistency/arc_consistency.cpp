#include "app/algorithms/algorithm.h"
#include "app/algorithms/forward_checking/forward_checking.h"
#include "solver/lookahead.h"

namespace nq {
namespace {

class ArcConsistencyNarrator : public LookaheadNarrator {
public:
    using LookaheadNarrator::LookaheadNarrator;

private:
    Sentence place(const Step& step) const override {
        const std::vector<Strike> strikes = strikesAfter(rules_, step);
        Sentence sentence = LookaheadNarrator::place(step);
        if (strikes.empty())
            return sentence;
        int unpartnered = 0;
        for (const Strike& strike : strikes)
            unpartnered += std::popcount(strike.cols);
        const Strike& first = strikes.front();
        sentence.reason =
            choose(tr("It strikes out %1, which attacks all that is free in {row|column} %2"))
                .arg(name({first.row, lowest(first.cols)}))
                .arg(counted(first.partnerRow));
        if (unpartnered > 1)
            sentence.reason =
                tr("%1, and %2 more in that way").arg(sentence.reason).arg(unpartnered - 1);
        return sentence;
    }

    Sentence wipeout(const Step& step) const override {
        Sentence sentence = LookaheadNarrator::wipeout(step);
        if (const std::vector<Strike> strikes = strikesAfter(rules_, step); !strikes.empty()) {
            sentence.reason =
                choose(tr("Its last square attacked all that was free in {row|column} %1"))
                    .arg(counted(strikes.back().partnerRow));
        }
        return sentence;
    }

    void describe(Moment& moment) const override {
        LookaheadNarrator::describe(moment);
        if (moment.step.kind != Kind::Place && moment.step.kind != Kind::Wipeout)
            return;
        BoardScene& scene = moment.board;
        for (auto [row, cols, partnerRow] : strikesAfter(rules_, moment.step)) {
            while (cols != 0) {
                const Square square{row, takeLowest(cols)};
                scene.struck.remove(square);
                scene.unpartnered.add(square);
                scene.labels.push_back({square, counted(partnerRow), Tone::Marked});
            }
        }
        scene.labelsMean =
            choose(tr("struck out: it attacks all that is free in that {row|column}"));
    }
};

} // namespace

Algorithm arcConsistency() {
    return {
        .strategy = Strategy::ArcConsistency,
        .name = tr("Arc consistency"),
        .summary = tr("Also rules out squares that block a whole {row|column}."),
        .tone = Tone::Marked,
        .marker = Algorithm::Marker::Star,
        .notes = {"arc-consistency", "constraints", "pattern"},
        .styles = {{CodeStyle::Sets, {"arc-consistency", makeNarrator<ArcConsistencyNarrator>}}}};
}

} // namespace nq
