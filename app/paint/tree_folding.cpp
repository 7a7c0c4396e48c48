#include "app/paint/nodes_layout.h"

#include <algorithm>
#include <numeric>

namespace nq {

namespace {

class TreeFolder {
public:
    TreeFolder(const LabelledTree& whole, const TreeFocus& focus, const FoldingRoom& room)
        : whole_(whole), all_(whole.branches), focus_(focus), room_(room), nodes_(all_.size()),
          onLevel_(whole.levels + 2), heldOnLevel_(whole.levels + 2) {
        for (int i = 0; i < std::ssize(all_); ++i) {
            nodes_[i].width = all_[i].level < room.firstLevel ? 0 : room.widthOf(whole.labels[i]);
            heldOnLevel_[all_[i].level + 1] += focus.holds(all_[i]) ? 1 : 0;
            if (i > 0)
                nodes_[all_[i].parent].children.push_back(i);
        }
    }

    LabelledTree fold() {
        // A parent never ranks after its child.
        const auto rank = [this](int i) {
            const Branch& branch = all_[i];
            return focus_.holds(branch) ? std::pair(0, Count{0})
                                        : std::pair(branch.below.solutions > 0 ? 1 : 2,
                                                    std::max(branch.firstStep - focus_.centre(),
                                                             focus_.centre() - branch.lastStep()));
        };
        std::vector<int> order(all_.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, rank);
        nodes_[0].isKept = true;
        hiddenSolutions_ = all_[0].below.solutions;
        for (const int i : order) {
            if (nodes_[i].isKept && all_[i].opened && all_[i].level < room_.lastLevel)
                focus_.holds(all_[i]) ? openAroundFocus(i) : openIfItFits(i);
        }
        LabelledTree kept = whole_;
        kept.branches.clear();
        kept.labels.clear();
        copy(0, none, kept);
        return kept;
    }

private:
    struct Node {
        std::vector<int> children;
        double width = 0;
        bool isKept = false, isOpen = false;
    };

    /// What the marks of folded solutions take of the last level.
    double marksWidth(Count solutions) const {
        return std::min(5 * static_cast<double>(solutions), .8 * room_.width);
    }

    void keep(int child) {
        nodes_[child].isKept = true;
        onLevel_[all_[child].level + 1] += nodes_[child].width;
        leaves_ += nodes_[child].width;
        hiddenSolutions_ -= whole_.labels[child].solution > 0 ? 1 : 0;
    }

    void openIfItFits(int parent) {
        Node& node = nodes_[parent];
        double needed = 0;
        Count hidden = hiddenSolutions_;
        for (const int child : node.children) {
            needed += nodes_[child].width;
            hidden -= whole_.labels[child].solution > 0 ? 1 : 0;
        }
        const int level = all_[parent].level + 1;
        const double marks = marksWidth(hidden);
        // With more leaves than this, the edges would slant too far to be followed.
        const bool fits =
            onLevel_[level + 1] + needed + (level == room_.lastLevel ? marks : 0) <= room_.width &&
            leaves_ + needed - node.width + marks <= 1.5 * room_.width;
        node.isOpen = fits || node.children.empty();
        if (!fits || node.children.empty())
            return;
        leaves_ -= node.width;
        for (const int child : node.children)
            keep(child);
    }

    void openAroundFocus(int parent) {
        Node& node = nodes_[parent];
        node.isOpen = true;
        if (node.children.empty())
            return;
        const auto widthOfChild = [&](std::size_t child) {
            return nodes_[node.children[child]].width;
        };
        const double ofGroup = room_.widthOf({.text = "+100"});
        const int level = all_[parent].level + 1;
        const double room = room_.width / heldOnLevel_[level] *
                            (level == room_.lastLevel && hiddenSolutions_ > 1 ? .7 : 1);
        std::size_t first = 0;
        std::size_t end = node.children.size();
        std::size_t centre = 0;
        double needed = 0;
        for (std::size_t child = 0; child < end; ++child) {
            needed += widthOfChild(child);
            centre = all_[node.children[child]].firstStep <= focus_.centre() ? child : centre;
        }
        const auto groups = [&] {
            return (first > 0 ? ofGroup : 0) + (end < node.children.size() ? ofGroup : 0);
        };
        while (needed + groups() > room && end - first > 1)
            needed -= widthOfChild(centre - first > end - 1 - centre ? first++ : --end);
        onLevel_[level + 1] += groups();
        leaves_ += groups() - node.width;
        for (; first < end; ++first)
            keep(node.children[first]);
    }

    void copy(int branch, int parent, LabelledTree& kept) const {
        const int self = kept.add(all_[branch], whole_.labels[branch], parent);
        kept.branches[self].opened = nodes_[branch].isOpen;
        if (!nodes_[branch].isOpen)
            return;
        for (const int child : nodes_[branch].children) {
            if (nodes_[child].isKept)
                copy(child, self, kept);
            else
                kept.merge(all_[child], std::max<Count>(1, whole_.labels[child].merged), self);
        }
    }

    const LabelledTree& whole_;
    const TreeOutline& all_;
    const TreeFocus& focus_;
    const FoldingRoom& room_;
    std::vector<Node> nodes_;
    /// By level, the root's first: the width that is taken, and the branches that the focus holds.
    std::vector<double> onLevel_;
    std::vector<int> heldOnLevel_;
    double leaves_ = 0;
    Count hiddenSolutions_ = 0;
};

} // namespace

LabelledTree folded(const LabelledTree& whole, const TreeFocus& focus, const FoldingRoom& room) {
    return TreeFolder(whole, focus, room).fold();
}

} // namespace nq
