// Which build of the measuring kernel runs. The best is chosen at first use; tests try them all.
#pragma once

#include "solver/kernels/measure.h"

#include <vector>

namespace nq {

/// The kernels as built for one instruction set.
struct KernelTarget {
    /// Highway's name for the set, such as "AVX2" or "NEON", or "plain" for the scalar kernel.
    const char* name;
    /// As `measureRows`, for one row or more.
    std::optional<SubtreeCounts> (*measure)(const OpenRows& rows, Count budget, Diagonals tested);
    /// As `measureAhead`, for one row or more, none of them wiped out.
    std::optional<SubtreeCounts> (*measureAhead)(const OpenRows& rows, Count budget,
                                                 Lookahead lookahead);
};

/// What this machine can run, from the best to the scalar kernel. Ask from one thread at a time.
std::vector<KernelTarget> runnableTargets();
/// The target that measuring and counting use.
KernelTarget activeTarget();
/// For tests and benchmarks. Nothing may be measuring or counting meanwhile.
void useTarget(KernelTarget target);

} // namespace nq
