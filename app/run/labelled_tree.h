// A search tree with all that is written on it. Our searches and a person's calls both make one.
#pragma once

#include "app/base/sentence.h"
#include "solver/tree_outline.h"

namespace nq {

class Trace;

/// The part of a run's tree that a view is about.
struct TreeFocus {
    /// The branch is under way at the step, or leads to the one that a person has opened.
    bool holds(const Branch& branch) const {
        return branch.level < 0 || branch.standsAt(step) || (opened > 0 && branch.standsAt(opened));
    }
    /// Small subtrees are worth having too, since there may be room for them.
    bool needsChildren(const Branch& branch) const {
        return branch.below.placements <= 60 || holds(branch);
    }
    /// The step whose branch must be in view.
    Count centre() const { return opened > 0 ? opened : step; }
    bool operator==(const TreeFocus&) const = default;

    Count step = 1;
    /// The last step that is shown.
    Count horizon = 1;
    /// The first step of a branch; 0 for none.
    Count opened = 0;
};

struct NodeLabel {
    enum class Note : std::uint8_t { None, Repeat, MemoHit, Raises };

    /// On the node, and on the edge that leads to it.
    QString text, choice;
    /// Under the node, once its call has ended.
    QString result;
    /// Takes the place of the text once its solution is found.
    QString stored;
    /// The whole call, for a preview and a screen reader.
    QString call;
    Note note = Note::None;
    /// The step at which its call began. The root's branch begins earlier, with the run.
    Count firstStepOfCall = 0;
    /// The number of the first solution that the node finds itself; 0 if it finds none.
    Count solution = 0;
    bool isWrong = false;
    /// If it stands for several siblings, how many.
    Count merged = 0;
};

struct LabelledTree {
    /// Returns its place.
    int add(Branch branch, NodeLabel label, int parent);
    /// Adds a branch, without what is below it, to the group of siblings that was added last, or
    /// else begins such a group.
    void merge(const Branch& branch, Count siblings, int parent);

    TreeOutline branches;
    std::vector<NodeLabel> labels;
    /// Below the root, in the whole run.
    int levels = 1;
    /// Its nodes are a person's calls, and not queens.
    bool isOfCalls = false;
    /// Some node of the run has a choice, or a result, so every level needs room for one.
    bool hasChoices = false, hasResults = false;
    /// Good if its solutions are known to be right, except for those that are marked as wrong.
    Tone toneOfSolutions = Tone::Good;
    /// False while it is the answer to a question which solutions are wrong.
    bool showsWrong = true;
    /// Says what the nodes show.
    QString caption;
};

/// The number of queens that a search places for one solution.
int treeLevels(const Trace& trace);
/// A queen's column, after its row where the level does not tell that.
QString labelOf(const Branch& branch, const Trace& trace);

/// The ways in which a keyboard's cursor goes from one branch to another.
enum class TreeMove : std::uint8_t { Parent, FirstChild, Previous, Next };

/// The deepest branch whose queen stands at this step. It is never the root, which has no queen.
std::optional<int> branchAtStep(const TreeOutline& tree, Count step);
/// `Previous` and `Next` stay on the level, and pass from one parent's children to another's.
std::optional<int> branchAfter(const TreeOutline& tree, int branch, TreeMove move);

} // namespace nq
