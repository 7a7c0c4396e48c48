#pragma once

#include "app/algorithms/statement.h"
#include "app/run/script.h"
#include "solver/rules.h"

namespace nq {

/// The lines that plain backtracking runs to make a step.
Script backtrackingScript(const Step& step, const Rules& rules);
/// Whether the subtree below a placement can run the statement. True if in doubt.
bool backtrackingMayRun(Statement statement, const Step& placement, const Tally& size,
                        const Rules& rules);

} // namespace nq
