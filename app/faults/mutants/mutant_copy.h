#pragma once

#include "app/faults/mutants/mutant.h"

#include <map>
#include <set>

namespace nq {

/// One copy of a program that can run as any of its mutants, as resources/mutants/README.md
/// describes. They are numbered from 1.
struct MutantCopy {
    /// The mutants that are left out change nothing.
    static MutantCopy of(const SyntaxTree& tree, const std::vector<Mutant>& mutants,
                         const std::set<int>& leftOut);
    /// The line whose step is counted before a node runs; 0 if it runs in any case.
    static int lineOfStep(SyntaxNode node);

    ProbedProgram program;
    /// By the lines of a compiled copy, the mutants that an error there may be due to.
    std::multimap<int, int> mutantsOnLine;
};

} // namespace nq
