#include "solver/estimate.h"

#include "solver/random.h"

namespace nq {

Estimate estimateBelow(const Rules& rules, const Node& node, int probes) {
    Random random(1);
    Estimate sum;
    for (int probe = 0; probe < probes; ++probe) {
        double nodesLikeThis = 1;
        for (Node at = node;;) {
            if (at.emptyRows == 0 || rules.wipedOutRow(at) != none) {
                sum.steps += nodesLikeThis;
                sum.solutions += at.emptyRows == 0 && !rules.clash(at) ? nodesLikeThis : 0;
                break;
            }
            const int row = rules.nextRow(at);
            Mask free = rules.free(at, row);
            const int children = std::popcount(free);
            sum.steps += nodesLikeThis * (std::popcount(rules.tried(at, row)) + children);
            if (children == 0)
                break;
            nodesLikeThis *= children;
            sum.placements += nodesLikeThis;
            for (int skipped = random.below(children); skipped > 0; --skipped)
                takeLowest(free);
            rules.place(at, {row, lowest(free)});
        }
    }
    return {sum.steps / probes, sum.placements / probes, sum.solutions / probes};
}

} // namespace nq
