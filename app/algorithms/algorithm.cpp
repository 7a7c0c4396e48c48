#include "app/algorithms/algorithm.h"

#include "solver/names.h"

namespace nq {

const std::vector<Algorithm>& algorithms() {
    static const std::vector table{bruteForce(),    backtracking(),   forwardChecking(),
                                   fewestOptions(), arcConsistency(), minConflicts()};
    return table;
}

const Algorithm& algorithmOf(Strategy strategy) {
    const auto found = std::ranges::find(algorithms(), strategy, &Algorithm::strategy);
    if (found == algorithms().end())
        qFatal("The table of algorithms lacks %s", nameOf(strategy));
    return *found;
}

} // namespace nq
