#include "app/run/labelled_tree.h"

#include "app/run/trace.h"

namespace nq {

int LabelledTree::add(Branch branch, NodeLabel label, int parent) {
    branch.parent = parent;
    branches.push_back(std::move(branch));
    labels.push_back(std::move(label));
    return static_cast<int>(branches.size()) - 1;
}

void LabelledTree::merge(const Branch& branch, Count siblings, int parent) {
    if (labels.back().merged == 0 || branches.back().parent != parent)
        add({.queens = branches[parent].queens,
             .level = branch.level,
             .firstStep = branch.firstStep,
             .solutionsBefore = branch.solutionsBefore},
            {}, parent);
    Branch& group = branches.back();
    group.below.placements += branch.below.placements + 1;
    group.below.solutions += branch.below.solutions;
    group.below.steps = branch.firstStep + branch.below.steps - group.firstStep;
    group.complete = branch.complete;
    labels.back().merged += siblings;
    labels.back().text = u'+' + QString::number(labels.back().merged);
}

int treeLevels(const Trace& trace) {
    return std::max(1, static_cast<int>(trace.levels.size()));
}

QString labelOf(const Branch& branch, const Trace& trace) {
    const Square square = trace.coordinates.counted(branch.square);
    return trace.levels[branch.level] == none
               ? QStringLiteral("%1,%2").arg(square.row).arg(square.col)
               : QString::number(square.col);
}

LabelledTree Trace::labelledTree(const TreeFocus& focus, const std::stop_token& stop) const {
    LabelledTree tree{
        .branches = outline(focus.horizon, std::bind_front(&TreeFocus::needsChildren, focus), stop),
        .levels = treeLevels(*this),
        .toneOfSolutions = toneOfSolutions(problem)};
    for (const Branch& branch : tree.branches) {
        NodeLabel& label = tree.labels.emplace_back();
        label.text = branch.level < 0 ? tr("start") : labelOf(branch, *this);
        if (branch.level >= 0 && branch.below.solutions > 0 && branch.below.placements == 0) {
            label.solution = branch.solutionsBefore + 1;
            label.isWrong = !clashes(SquareSet(branch.queens)).empty();
        }
    }
    return tree;
}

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
