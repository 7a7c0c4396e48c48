#include "app/paint/nodes_layout.h"

#include "app/paint/tree_labels.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace nq {

namespace {

constexpr double nodeGap = 3;
/// A node with more solutions than this gets no more room for their marks.
constexpr Count mostMarks = 20;

/// Where something on a level stands, and its width.
using LevelItem = std::pair<double*, double>;

/// Pushes a level's items apart, in order, and back inside the width. False if they had to overlap.
bool spread(const std::vector<LevelItem>& items, double width) {
    double needed = 0;
    for (const auto& [x, own] : items)
        needed += own;
    const double squeeze = std::min(1.0, width / needed);
    // Pushing from the left and from the right each fit, and so does their mean, which is fair.
    const auto pushed = [&](bool isMirrored) {
        std::vector<LevelItem> order = items;
        if (isMirrored)
            std::ranges::reverse(order);
        std::vector<double> places;
        double edge = 0;
        double rest = needed * squeeze;
        for (const auto& [x, whole] : order) {
            const double own = whole * squeeze;
            const double wanted = (isMirrored ? width - *x : *x) - own / 2;
            edge = std::max(edge, std::min(wanted, width - rest)) + own;
            rest -= own;
            places.push_back(edge - own / 2);
        }
        return places;
    };
    const std::vector<double> fromLeft = pushed(false);
    const std::vector<double> fromRight = pushed(true);
    for (std::size_t i = 0; i < items.size(); ++i)
        *items[i].first = (fromLeft[i] + width - fromRight[items.size() - 1 - i]) / 2;
    return needed <= width;
}

} // namespace

/// Leaves stand side by side, and a parent over its children.
class NodesLayout::Placer {
public:
    NodesLayout& layout;
    bool withRefusals = false;
    /// Each level from left to right, the root's first.
    std::vector<std::vector<LevelItem>> levels;
    double right = 0;

    /// Places a branch and all below it, which follow it in the outline. Returns the next one.
    int place(int self) {
        const TreeOutline& tree = layout.tree_.branches;
        const double crossWidth = layout.nodeHeight_ * .62;
        const auto& refused = tree[self].refusals;
        auto refusal = withRefusals ? refused.begin() : refused.end();
        std::vector<double> children;
        const auto placeRefusalsBefore = [&](Count step) {
            for (; refusal != refused.end() && *refusal < step; ++refusal) {
                children.push_back(take(crossWidth));
                layout.crosses_.push_back({self, *refusal, children.back()});
                levels[tree[self].level + 2].push_back(
                    {&layout.crosses_.back().offset, crossWidth});
            }
        };
        Slot& slot = layout.slots_[self];
        const double width = layout.isShown(self) ? layout.roomFor(layout.tree_.labels[self]) : 0;
        if (width > 0)
            levels[tree[self].level + 1].push_back({&slot.x, width});
        if (slot.marksWidth > 0)
            levels[layout.lastLevel_ + 1].push_back({&slot.marksX, slot.marksWidth + nodeGap});
        int next = self + 1;
        while (next < std::ssize(tree) && tree[next].parent == self) {
            placeRefusalsBefore(tree[next].firstStep);
            const int child = std::exchange(next, place(next));
            children.push_back(layout.slots_[child].x);
        }
        placeRefusalsBefore(noLimit);
        // A gap tells one node's crosses from its neighbour's.
        right += withRefusals && !refused.empty() ? crossWidth / 2 : 0;
        slot.x = slot.marksX = children.empty() ? take(std::max(width, slot.marksWidth + nodeGap))
                                                : (children.front() + children.back()) / 2;
        return next;
    }

private:
    double take(double width) { return (right += width) - width / 2; }
};

NodesLayout::NodesLayout(const LabelledTree& whole, const Room& room, const TreeFocus& focus)
    : room_(room) {
    tree_.isOfCalls = whole.isOfCalls;
    // A small tree of calls is written larger, as long as all of it fits.
    const int least = std::max(smallestDigits, static_cast<int>(room.textSize * .95));
    const bool isSmall = whole.isOfCalls && whole.branches.size() < 60;
    for (labelSize_ = least + (isSmall ? 4 : 0);; labelSize_ -= 2) {
        const bool isLast = labelSize_ == least;
        chooseLevels(whole, focus);
        if (whole.branches.empty())
            return;
        tree_ = folded(whole, focus,
                       {room.area.width(), firstLevel_, lastLevel_,
                        std::bind_front(&NodesLayout::roomFor, this)});
        if (isLast || (firstLevel_ == 0 && std::ranges::none_of(tree_.branches, &Branch::folded)))
            break;
    }
    if (firstLevel_ > 0)
        tree_.labels[0] = {
            .text = nq::tr("%n level(s) above", nullptr, firstLevel_ + (whole.isOfCalls ? 1 : 0))};
    if (whole.isOfCalls || whole.levels > 5 ||
        std::ranges::any_of(tree_.branches, &Branch::folded) || !arrange(true))
        arrange(false);
}

void NodesLayout::chooseLevels(const LabelledTree& whole, const TreeFocus& focus) {
    const double height = room_.area.height();
    const int rootRows = whole.isOfCalls ? 1 : 0;
    double leastPitch = smallestDigits + 6;
    if (whole.isOfCalls) {
        nodeHeight_ = std::round(labelSize_ * 1.7);
        choiceHeight_ = whole.hasChoices ? labelSize_ + 7 : 0;
        resultHeight_ = whole.hasResults ? labelSize_ + 4 : 0;
        leastPitch = nodeHeight_ + choiceHeight_ + resultHeight_ + 8;
    }
    const int shown =
        std::min(whole.levels, std::max(1, static_cast<int>(height / leastPitch) - rootRows));
    pitch_ = height / (shown + rootRows);
    if (whole.isOfCalls) {
        pitch_ = std::min(pitch_, leastPitch + 4 * labelSize_);
    } else {
        nodeHeight_ = std::floor(
            std::min(std::clamp(pitch_ * .27, room_.textSize * 1.3, room_.textSize * 2.1),
                     std::max(1.0, pitch_ - 4)));
        labelSize_ = std::max(smallestDigits, static_cast<int>(nodeHeight_ * .58));
    }

    // It turns by a third of a page, so that most steps leave it still.
    int deepest = 0;
    for (const Branch& branch : whole.branches)
        deepest = branch.standsAt(focus.centre()) ? branch.level : deepest;
    if (focus.opened > 0)
        ++deepest;
    const int page = std::max(1, shown / 3);
    const int first = (std::max(0, deepest + 1 - shown) + page - 1) / page * page;
    firstLevel_ = std::clamp(std::min(first, whole.levels - shown) + room_.levelsScrolled, 0,
                             whole.levels - shown);
    lastLevel_ = firstLevel_ + shown - 1;
}

double NodesLayout::widthOf(const QString& text) const {
    // The scripts of East Asia take two columns.
    const auto wide =
        std::ranges::count_if(text, [](QChar each) { return each.unicode() >= 0x2E80; });
    return std::ceil(labelSize_ * .61 * static_cast<double>(text.size() + wide));
}

double NodesLayout::boxWidthOf(const NodeLabel& label) const {
    const bool hasSign = label.solution > 0 && (tree_.isOfCalls || label.isWrong);
    const double text =
        std::max(widthOf(label.text) + (hasSign && label.stored.isEmpty() ? widthOf("✓ ") : 0),
                 label.stored.isEmpty() ? 0 : widthOf("✓ " + label.stored));
    return std::max(nodeHeight_, text + std::round(labelSize_ * (tree_.isOfCalls ? 1 : .4)));
}

double NodesLayout::roomFor(const NodeLabel& label) const {
    return std::max({boxWidthOf(label), widthOf(label.choice), widthOf(label.result)}) +
           (tree_.isOfCalls ? 2 : 1) * nodeGap;
}

bool NodesLayout::arrange(bool withRefusals) {
    const TreeOutline& tree = tree_.branches;
    const double width = room_.area.width();
    slots_.assign(tree.size(), {});
    double marks = 0;
    double forMarks = width;
    for (std::size_t i = 0; i < tree.size(); ++i) {
        slots_[i].width = boxWidthOf(tree_.labels[i]);
        const bool hidesSolutions =
            tree[i].below.solutions > (tree_.labels[i].solution > 0 ? 1 : 0) && tree[i].folded();
        if (tree[i].level == lastLevel_) {
            forMarks -= roomFor(tree_.labels[i]);
        } else if (hidesSolutions) {
            marks += slots_[i].marksWidth =
                static_cast<double>(std::min(tree[i].below.solutions, mostMarks));
            forMarks -= nodeGap;
        }
    }
    for (Slot& slot : slots_)
        slot.marksWidth *= std::clamp(forMarks / std::max(1.0, marks), 0.0, 10.0);

    crosses_.clear();
    // The placer points into it, so it must not move.
    crosses_.reserve(withRefusals ? tree.size() * maxN : 0);
    Placer placer{*this, withRefusals, std::vector<std::vector<LevelItem>>(tree_.levels + 2)};
    placer.place(0);
    const double scale = std::min(width / placer.right, tree_.isOfCalls ? 2.0 : 4.0);
    bool fits = true;
    for (const std::vector<LevelItem>& level : placer.levels) {
        for (const auto& [x, own] : level)
            *x = width / 2 + (*x - placer.right / 2) * scale;
        fits = spread(level, width) && fits;
    }
    if (firstLevel_ > 0)
        slots_[0].x = width / 2;
    for (Cross& cross : crosses_)
        cross.offset -= slots_[cross.parent].x;
    return fits;
}

NodesLayout NodesLayout::movedFrom(const NodesLayout& before, double share) const {
    std::unordered_map<Count, const Slot*> earlier;
    for (std::size_t i = 1; i < before.slots_.size(); ++i)
        earlier[before.tree_.branches[i].firstStep] = &before.slots_[i];
    NodesLayout moved = *this;
    for (std::size_t i = 0; i < slots_.size() && !before.slots_.empty(); ++i) {
        const Branch& branch = tree_.branches[i];
        const auto known = earlier.find(branch.firstStep);
        const Slot* was = i == 0                   ? before.slots_.data()
                          : known != earlier.end() ? known->second
                                                   : nullptr;
        // A new node moves with its parent.
        const double shift = was != nullptr
                                 ? (was->x - slots_[i].x) * (1 - share)
                                 : moved.slots_[branch.parent].x - slots_[branch.parent].x;
        moved.slots_[i].x += shift;
        moved.slots_[i].marksX += shift;
    }
    return moved;
}

QRectF NodesLayout::band(int level) const {
    if (level >= 0 && (level < firstLevel_ || level > lastLevel_))
        return {};
    const int row = (level < 0 ? -1 : level - firstLevel_) + (tree_.isOfCalls ? 1 : 0);
    return {room_.area.left(), room_.area.top() + row * pitch_, room_.area.width(), pitch_};
}

QPointF NodesLayout::pointOf(int branch) const {
    if (!isShown(branch))
        return pointOf(0);
    const QRectF own = band(tree_.branches[branch].level);
    // A call stands high in its band, since the root has no choice above it, and a wedge needs
    // room.
    const double y = tree_.isOfCalls ? own.top() + nodeHeight_ / 2 + 4
                     : branch == 0   ? room_.area.top() - room_.textSize * .7
                                     : own.center().y();
    return {std::round(room_.area.left() + slots_[branch].x), std::round(y)};
}

QRectF NodesLayout::rectOf(int branch) const {
    if (!isShown(branch))
        return rectOf(0);
    const QSizeF size(slots_[branch].width + (branch == 0 ? 4 : 0),
                      branch == 0 && !tree_.isOfCalls ? labelSize_ + 3 : nodeHeight_);
    return {(pointOf(branch) - QPointF(size.width(), size.height()) / 2).toPoint(), size};
}

QRectF NodesLayout::choiceOf(int branch) const {
    const QString& text = tree_.labels[branch].choice;
    const QSizeF size(widthOf(text), text.isEmpty() ? 0 : choiceHeight_);
    return {{pointOf(branch).x() - size.width() / 2, rectOf(branch).top() - size.height()}, size};
}

QRectF NodesLayout::resultOf(int branch) const {
    const QString& text = tree_.labels[branch].result;
    const QSizeF size(widthOf(text), text.isEmpty() ? 0 : resultHeight_);
    return {{pointOf(branch).x() - size.width() / 2, rectOf(branch).bottom()}, size};
}

QRectF NodesLayout::wedgeBelow(int branch) const {
    const double free = pitch_ - nodeHeight_ - choiceHeight_ - resultOf(branch).height() - 4;
    return {pointOf(branch).x() - nodeHeight_ / 2, resultOf(branch).bottom(), nodeHeight_,
            std::clamp(free, 3.0, nodeHeight_ + 3)};
}

QRectF NodesLayout::solutionsBelow(int branch) const {
    const Slot& slot = slots_[branch];
    const QRectF last = band(lastLevel_);
    return {room_.area.left() + slot.marksX - slot.marksWidth / 2,
            std::round(tree_.isOfCalls ? last.top() + 4 : last.center().y() - nodeHeight_ / 2),
            slot.marksWidth, nodeHeight_};
}

std::optional<NodeHit> NodesLayout::nodeAt(const QPointF& point) const {
    const TreeOutline& tree = tree_.branches;
    for (int i = 0; i < std::ssize(tree); ++i) {
        if (isShown(i) && rectOf(i).contains(point))
            return NodeHit{i, tree_.labels[i].merged > 0};
    }
    for (int i = 0; i < std::ssize(tree); ++i) {
        if (const QRectF marks = solutionsBelow(i); !marks.isEmpty() && marks.contains(point)) {
            const Count count = tree[i].below.solutions;
            const double place =
                (point.x() - marks.left()) / marks.width() * static_cast<double>(count);
            return NodeHit{
                i, true, tree[i].solutionsBefore + std::min(count, static_cast<Count>(place) + 1)};
        }
        if (isShown(i) && tree[i].folded() && wedgeBelow(i).contains(point))
            return NodeHit{i, true};
    }
    return std::nullopt;
}

} // namespace nq
