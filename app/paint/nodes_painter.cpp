#include "app/paint/nodes_painter.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"

#include <QPainter>

#include <set>

namespace nq {

namespace {

/// Each has a shape or a word of its own, so that its colour is never the only cue.
enum class NodeState : std::uint8_t {
    OnPath,
    DeadEnd,
    LedToSolution,
    Solution,
    FalseSolution,
    Repeat,
    MemoHit,
    Raised,
    Unvisited
};

bool isUnderWay(const Branch& branch, const Tally& now) {
    return branch.firstStep <= now.steps && (now.steps < branch.lastStep() || !branch.complete);
}

NodeState stateOf(const LabelledTree& tree, int node, const Problem& problem, const Tally& now) {
    const Branch& branch = tree.branches[node];
    const NodeLabel& label = tree.labels[node];
    if (now.steps < branch.firstStep)
        return NodeState::Unvisited;
    if (label.solution > 0 && now.solutions >= label.solution)
        return label.isWrong && tree.showsWrong ? NodeState::FalseSolution : NodeState::Solution;
    const bool leads = branch.below.solutions > 0 && now.solutions > branch.solutionsBefore;
    // A first solution ends the run with its queens standing.
    if (leads && problem.mode == Mode::First)
        return NodeState::LedToSolution;
    if (isUnderWay(branch, now))
        return NodeState::OnPath;
    return std::array{leads ? NodeState::LedToSolution : NodeState::DeadEnd, NodeState::Repeat,
                      NodeState::MemoHit, NodeState::Raised}[qToUnderlying(label.note)];
}

QString meaningOf(NodeState state, const LabelledTree& tree, const Problem& problem) {
    const bool isJudged = tree.toneOfSolutions == Tone::Good && tree.showsWrong;
    if (tree.isOfCalls)
        return std::array{tr("under way"),
                          tree.branches[0].below.solutions > 0 ? TreeWords::deadEnd()
                                                               : tr("has returned"),
                          tr("leads to a result"),
                          isJudged ? tr("a right result") : tr("a result"),
                          tr("a wrong result"),
                          tr("repeats a call"),
                          tr("answered by a memo"),
                          tr("left by an exception"),
                          tr("still ahead")}[qToUnderlying(state)];
    switch (state) {
    case NodeState::OnPath: return TreeWords::onPath();
    case NodeState::LedToSolution: return TreeWords::leadsToSolution(problem);
    case NodeState::Solution:
        return problem.makesMistake() ? tr("accepted, and a solution") : Wording::find(problem);
    case NodeState::FalseSolution: return tr("accepted, but not a solution");
    case NodeState::Unvisited: return TreeWords::unvisited();
    default: return TreeWords::deadEnd();
    }
}

void drawWedge(QPainter& painter, const QRectF& rect, const QColor& fill) {
    fillPolygon(painter, {{{rect.center().x(), rect.top()}, rect.bottomRight(), rect.bottomLeft()}},
                fill);
}

/// Returns the colour for its label.
QColor drawNode(QPainter& painter, const QRectF& box, NodeState state, const QColor& leads,
                const Theme& theme) {
    const double r = box.height() / 2;
    const auto draw = [&](double radius, const QColor& fill, const QPen& pen, const QColor& ink) {
        fillRounded(painter, box, radius, fill, pen);
        return ink;
    };
    switch (state) {
    case NodeState::Unvisited:
        return draw(r, theme.card, QPen(theme.faint, 1, Qt::DashLine), theme.muted);
    case NodeState::OnPath: return draw(r, theme.accent, Qt::NoPen, theme.onTone);
    case NodeState::DeadEnd:
        return draw(r / 5, mixed(theme.card, theme.faint, .35), Qt::NoPen, theme.text);
    case NodeState::LedToSolution: return draw(r, theme.card, QPen(leads, 2), leads);
    case NodeState::Repeat:
        return draw(r / 5, theme.tint(Tone::Marked), QPen(theme.marked, 1.5, Qt::DashLine),
                    theme.text);
    case NodeState::MemoHit: return draw(r / 5, theme.marked, Qt::NoPen, theme.onTone);
    case NodeState::Raised: return draw(r / 5, theme.card, QPen(theme.bad, 2), theme.bad);
    case NodeState::FalseSolution: return draw(r / 5, theme.bad, Qt::NoPen, theme.onTone);
    case NodeState::Solution: break;
    }
    // A diamond, which a longer label draws out.
    const bool isLong = box.width() > 2 * box.height();
    const QPointF up(0, isLong ? r : r + 2);
    const QPointF side(box.width() / 2 + 2, 0);
    const QPointF flat(box.width() / 2 - (isLong ? r / 2 : r), 0);
    fillPolygon(painter,
                QPolygonF({-up - flat, flat - up, side, up + flat, up - flat, -side})
                    .translated(box.center()),
                leads);
    return theme.onTone;
}

class NodesPainter {
public:
    NodesPainter(QPainter& painter, const NodesLayout& layout, const Trace& trace, const Tally& now,
                 const Theme& theme)
        : painter_(painter), layout_(layout), tree_(layout.tree()), trace_(trace), now_(now),
          theme_(theme), leads_(theme.color(tree_.toneOfSolutions)),
          font_(withPixelSize(tree_.isOfCalls ? codeFont(painter.font()) : painter.font(),
                              layout.labelSize())) {}

    void paint() {
        const int count = static_cast<int>(tree_.branches.size());
        for (int i = 0; i < count; ++i)
            paintFolded(i);
        painter_.save();
        painter_.setRenderHint(QPainter::Antialiasing);
        for (const auto& [parent, when, offset] : layout_.crosses()) {
            if (when > now_.steps)
                continue;
            const QPointF at(layout_.pointOf(parent).x() + offset,
                             layout_.band(tree_.branches[parent].level + 1).center().y());
            painter_.setPen(QPen(when == now_.steps ? theme_.bad : theme_.faint, 1));
            painter_.drawLine(layout_.pointOf(parent), at - QPointF(0, 8));
            stamp(painter_, {at - QPointF(18, 18), QSizeF(36, 36)}, Glyph::Cross, theme_.bad);
        }
        for (int i = 1; i < count; ++i) {
            if (layout_.isShown(i))
                paintEdge(i);
        }
        painter_.restore();
        for (int i = 0; i < count; ++i) {
            if (layout_.isShown(i))
                paintNode(i);
        }
    }

private:
    NodeState state(int node) const { return stateOf(tree_, node, trace_.problem, now_); }
    bool hasEnded(int node) const {
        return state(node) != NodeState::Unvisited && !isUnderWay(tree_.branches[node], now_);
    }
    /// Where the edges to its children begin.
    QPointF footOf(int node) const {
        return tree_.isOfCalls
                   ? QPointF(layout_.pointOf(node).x(), hasEnded(node) && layout_.isShown(node)
                                                            ? layout_.resultOf(node).bottom()
                                                            : layout_.rectOf(node).bottom())
                   : layout_.pointOf(node);
    }

    void paintEdge(int node) {
        const NodeState own = state(node);
        const bool isOnPath =
            own == NodeState::OnPath || (tree_.isOfCalls && isUnderWay(tree_.branches[node], now_));
        painter_.setPen(own == NodeState::Unvisited ? QPen(theme_.faint, 1, Qt::DotLine)
                        : isOnPath                  ? QPen(theme_.accent, 2.5)
                        : own == NodeState::LedToSolution || own == NodeState::Solution
                            ? QPen(leads_, 2)
                            : QPen(theme_.faint, 1));
        QPointF head = layout_.pointOf(node);
        if (tree_.isOfCalls)
            head.setY(layout_.choiceOf(node).top());
        painter_.drawLine(footOf(tree_.branches[node].parent), head);
    }

    void paintFolded(int node) {
        const Branch& branch = tree_.branches[node];
        if (!branch.folded())
            return;
        const bool isVisited = state(node) != NodeState::Unvisited;
        const QRectF marks = layout_.solutionsBelow(node);
        if (!marks.isEmpty()) {
            fillPolygon(painter_, {{footOf(node), marks.topRight(), marks.topLeft()}},
                        faded(isVisited ? leads_ : theme_.faint, .14));
            paintMarks(branch, marks);
        }
        if (!layout_.isShown(node))
            return;
        const QColor fill =
            mixed(theme_.card, branch.below.solutions > 0 && isVisited ? leads_ : theme_.faint,
                  isVisited ? .7 : .25);
        stamp(painter_, layout_.wedgeBelow(node), qHashMulti(7, fill.rgba()),
              [&](QPainter& sprite, const QSizeF& size) {
                  drawWedge(sprite, {{}, size}, fill);
              });
    }

    /// A stroke for each solution, or a bar with their number where they are too many.
    void paintMarks(const Branch& branch, const QRectF& marks) {
        const Count count = branch.below.solutions;
        const double each = marks.width() / static_cast<double>(count);
        const auto markOf = [&](Count number) {
            const double left =
                marks.left() + static_cast<double>(number - branch.solutionsBefore - 1) * each;
            return QRectF(std::round(left), marks.top(), std::max(1.0, std::floor(each * .7)),
                          marks.height());
        };
        const auto colorOf = [&](Count number) {
            return number <= now_.solutions ? leads_ : mixed(theme_.card, theme_.faint, .5);
        };
        const Count first = branch.solutionsBefore + 1;
        if (each < 3)
            painter_.fillRect(marks, colorOf(first));
        for (Count number = first; each >= 3 && number < first + count; ++number)
            painter_.fillRect(markOf(number), colorOf(number));
        // A wrong one is longer, too.
        int pixel = none;
        for (auto wrong = trace_.wrongSolutions.lower_bound(first);
             tree_.showsWrong && wrong != trace_.wrongSolutions.end() &&
             wrong->first < first + count && wrong->first <= now_.solutions;
             ++wrong) {
            if (const QRectF mark = markOf(wrong->first);
                std::exchange(pixel, qRound(mark.left())) != pixel)
                painter_.fillRect(mark.adjusted(0, -4, 0, 4), theme_.bad);
        }
        if (const QString number = grouped(count);
            each < 3 && first <= now_.solutions &&
            QFontMetricsF(font_).horizontalAdvance(number) <= marks.width())
            stampText(painter_, marks, number, font_, theme_.onTone);
    }

    void paintNode(int node) {
        const NodeLabel& label = tree_.labels[node];
        const NodeState own = state(node);
        QString text = label.text;
        if (own == NodeState::Solution || own == NodeState::FalseSolution) {
            const bool isRight =
                tree_.isOfCalls && tree_.toneOfSolutions == Tone::Good && tree_.showsWrong;
            text = (own == NodeState::FalseSolution ? "✗ "
                    : isRight                       ? "✓ "
                                                    : "") +
                   (label.stored.isEmpty() ? text : label.stored);
        }
        const bool hasRing =
            tree_.isOfCalls && own != NodeState::OnPath && isUnderWay(tree_.branches[node], now_);
        const size_t key = qHashMulti(6, text, qToUnderlying(own), font_, leads_.rgba(),
                                      theme_.card.rgba(), hasRing);
        stamp(painter_, layout_.rectOf(node).adjusted(-3, -3, 3, 3), key,
              [&](QPainter& sprite, const QSizeF& size) {
                  const QRectF box = QRectF({}, size).adjusted(3, 3, -3, -3);
                  if (hasRing)
                      fillRounded(sprite, {{}, size}, 5, theme_.card, QPen(theme_.accent, 2));
                  sprite.setPen(drawNode(sprite, box, own, leads_, theme_));
                  sprite.setFont(font_);
                  sprite.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
              });
        if (!label.choice.isEmpty() && node > 0)
            stampText(painter_, layout_.choiceOf(node).adjusted(-2, 0, 2, 0), label.choice,
                      own == NodeState::Unvisited ? font_ : bold(font_),
                      isUnderWay(tree_.branches[node], now_) ? theme_.accent : theme_.muted);
        if (!label.result.isEmpty() && hasEnded(node))
            stampText(painter_, layout_.resultOf(node).adjusted(-2, 1, 2, 1), label.result, font_,
                      own == NodeState::Raised ? theme_.bad : theme_.text);
    }

    QPainter& painter_;
    const NodesLayout& layout_;
    const LabelledTree& tree_;
    const Trace& trace_;
    const Tally& now_;
    const Theme& theme_;
    QColor leads_;
    QFont font_;
};

} // namespace

void paintNodes(QPainter& painter, const NodesLayout& layout, const Trace& trace, const Tally& now,
                const Theme& theme) {
    const LabelledTree& tree = layout.tree();
    const QRectF& area = layout.area();
    const QFont font = painter.font();
    if (tree.isOfCalls)
        stampText(painter,
                  {area.left(), area.top() - lineHeight(font), area.width(), lineHeight(font)},
                  elided(font, tree.caption, area.width()), font, theme.muted,
                  Qt::AlignLeft | Qt::AlignVCenter);
    if (!tree.isOfCalls && tree.branches.size() == 1 && layout.crosses().empty()) {
        painter.setPen(theme.muted);
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Each queen that is placed becomes a node of this tree."));
    }
    NodesPainter(painter, layout, trace, now, theme).paint();
}

Key keyOf(const NodesLayout& layout, const Problem& problem, const Tally& now, const Theme& theme) {
    const LabelledTree& tree = layout.tree();
    const QColor leads = theme.color(tree.toneOfSolutions);
    std::set<NodeState> states;
    bool hasWedges = false;
    bool hasMarks = false;
    for (int i = tree.isOfCalls ? 0 : 1; i < std::ssize(tree.branches); ++i) {
        if (layout.isShown(i))
            states.insert(stateOf(tree, i, problem, now));
        hasWedges = hasWedges || tree.branches[i].folded();
        hasMarks = hasMarks || !layout.solutionsBelow(i).isEmpty();
    }
    Key key;
    for (const NodeState state : states) {
        key.push_back({meaningOf(state, tree, problem), [=](QPainter& painter, const QRectF& rect) {
                           drawNode(painter, rect.adjusted(2, 2, -2, -2), state, leads, theme);
                       }});
    }
    if (!layout.crosses().empty() && layout.crosses().front().step <= now.steps)
        key.push_back({tr("refused"), [color = theme.bad](QPainter& painter, const QRectF& rect) {
                           stamp(painter, rect.adjusted(-6, -6, 6, 6), Glyph::Cross, color);
                       }});
    if (hasWedges)
        key.push_back(
            {TreeWords::folded(), [color = theme.faint](QPainter& painter, const QRectF& rect) {
                 drawWedge(painter, rect.adjusted(2, 2, -2, -2), color);
             }});
    if (hasMarks)
        key.push_back({tree.isOfCalls ? tr("results") : Wording::finds(problem).toLower(),
                       [leads](QPainter& painter, const QRectF& rect) {
                           for (const double x : {2, 7, 12})
                               painter.fillRect(
                                   QRectF(rect.left() + x, rect.top() + 2, 3, rect.height() - 4),
                                   leads);
                       }});
    return key;
}

} // namespace nq
