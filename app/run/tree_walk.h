// Ways from one branch of an outline to another, for a keyboard's cursor.
#pragma once

#include "solver/tree_outline.h"

namespace nq {

enum class TreeMove : std::uint8_t { Parent, FirstChild, Previous, Next };

/// The deepest branch whose queen stands at this step. It is never the root, which has no queen.
std::optional<int> branchAtStep(const TreeOutline& tree, Count step);
/// `Previous` and `Next` stay on the level, and pass from one parent's children to another's.
std::optional<int> branchAfter(const TreeOutline& tree, int branch, TreeMove move);

} // namespace nq
