#include "app/run/tree_walk.h"

namespace nq {

std::optional<int> branchAtStep(const TreeOutline& tree, Count step) {
    for (int i = static_cast<int>(tree.size()) - 1; i > 0; --i) {
        if (tree[i].standsAt(step))
            return i;
    }
    return std::nullopt;
}

std::optional<int> branchAfter(const TreeOutline& tree, int branch, TreeMove move) {
    if (move == TreeMove::Parent)
        return tree[branch].level > 0 ? std::optional(tree[branch].parent) : std::nullopt;
    if (move == TreeMove::FirstChild) {
        const int next = branch + 1;
        return next < std::ssize(tree) && tree[next].parent == branch ? std::optional(next)
                                                                      : std::nullopt;
    }
    const int way = move == TreeMove::Next ? 1 : -1;
    for (int i = branch + way; i > 0 && i < std::ssize(tree); i += way) {
        if (tree[i].level == tree[branch].level)
            return i;
    }
    return std::nullopt;
}

} // namespace nq
