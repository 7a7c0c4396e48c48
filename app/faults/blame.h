#pragma once

#include "app/faults/mutants/mutant_runner.h"

namespace nq {

/// The lines that may cause a wrong result, as found by trying small changes.
struct Blame {
    /// A repair that passes fewer tests than this proves little.
    static constexpr int fewestTestsForProof = 8;

    static constexpr std::size_t mostSuspects = 3;

    /// Whether small changes can be tried on this program at all.
    static bool canBeFound(const Judgement& judgement);
    /// `involved` are the lines that its recording points to, the likeliest first.
    static Blame find(const Judgement& judgement, MutantRunner& runner,
                      const std::vector<int>& involved);

    /// The likeliest first.
    std::vector<int> suspects;
    /// How many tests or sizes a change on the first passes, if that is all of them; else 0.
    int passed = 0;
    bool isCertain = false;
    /// The kind of that change, and the change itself. Neither is shown unless it is asked for.
    QString hint, repair;
};

} // namespace nq
