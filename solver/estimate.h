// Knuth's estimate of a tree's size: follow random paths down, and pretend at each node that all
// its children are like the one chosen. Unbiased, but any one answer may be far off.
#pragma once

#include "solver/rules.h"

namespace nq {

struct Estimate {
    double steps = 0;
    double placements = 0;
    double solutions = 0;
};

/// The work below a node. The same arguments give the same answer.
Estimate estimateBelow(const Rules& rules, const Node& node, int probes);

} // namespace nq
