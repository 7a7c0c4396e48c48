#include "app/paint/nodes_painter.h"

#include "app/base/wording.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"

namespace nq {
namespace {

/// Each has a shape of its own: filled circle, square, ring, diamonds, dashed circle.
enum class NodeState : std::uint8_t {
    OnPath,
    DeadEnd,
    LedToSolution,
    Solution,
    FalseSolution,
    Unvisited
};

NodeState stateOf(const Branch& branch, const Problem& problem, Count step) {
    if (step < branch.firstStep)
        return NodeState::Unvisited;
    if (branch.level < 0)
        return NodeState::OnPath;
    const bool solves = branch.below.solutions > 0;
    if (solves && branch.below.placements == 0 && step > branch.firstStep)
        return problem.makesMistake() && !clashes(SquareSet(branch.queens)).empty()
                   ? NodeState::FalseSolution
                   : NodeState::Solution;
    // A first solution ends the run with its queens standing.
    if (solves && problem.mode == Mode::First && step >= branch.lastStep())
        return NodeState::LedToSolution;
    if (step < branch.lastStep() || !branch.complete)
        return NodeState::OnPath;
    return solves ? NodeState::LedToSolution : NodeState::DeadEnd;
}

/// Returns the colour for its label.
QColor drawNode(QPainter& painter, const QRectF& box, NodeState state, const QColor& leads,
                const Theme& theme) {
    const double r = box.height() / 2;
    switch (state) {
    case NodeState::Unvisited:
        fillRounded(painter, box, r, theme.card, QPen(theme.faint, 1, Qt::DashLine));
        return theme.muted;
    case NodeState::OnPath: fillRounded(painter, box, r, theme.accent); return theme.onTone;
    case NodeState::DeadEnd:
        fillRounded(painter, box.adjusted(1, 1, -1, -1), r / 5, mixed(theme.card, theme.faint, .5));
        return theme.text;
    case NodeState::LedToSolution:
        fillRounded(painter, box, r, theme.card, QPen(leads, 2));
        return leads;
    default: break;
    }
    const QPointF up(0, r + 2);
    const QPointF side(box.width() / 2 + 2, 0);
    const QPointF flat(box.width() / 2 - r, 0);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(state == NodeState::Solution ? theme.good : theme.bad);
    painter.drawPolygon(QPolygonF({-up - flat, flat - up, side, up + flat, up - flat, -side})
                            .translated(box.center()));
    painter.restore();
    return theme.onTone;
}

void drawWedge(QPainter& painter, const QRectF& rect, const QColor& fill) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawPolygon(
        QPolygonF({{rect.center().x(), rect.top()}, rect.bottomRight(), rect.bottomLeft()}));
    painter.restore();
}

QPen edgePen(NodeState state, const QColor& leads, const Theme& theme) {
    switch (state) {
    case NodeState::Unvisited: return {theme.faint, 1, Qt::DotLine};
    case NodeState::DeadEnd: return {theme.faint, 1.3};
    case NodeState::OnPath: return {theme.accent, 2.5};
    default: return {leads, 2};
    }
}

} // namespace

void paintNodes(QPainter& painter, const NodesLayout& layout, const Trace& trace, Count step,
                const Theme& theme) {
    const TreeOutline& tree = layout.tree();
    const QColor leads = theme.color(toneOfSolutions(trace.problem));
    const auto state = [&](int i) { return stateOf(tree[i], trace.problem, step); };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [parent, when, x] : layout.crosses()) {
        if (when > step)
            continue;
        const QPointF at(x, layout.band(tree[parent].level + 1).center().y());
        painter.setPen(QPen(when == step ? theme.bad : theme.faint, 1));
        painter.drawLine(layout.pointOf(parent), at - QPointF(0, 8));
        stamp(painter, {at - QPointF(18, 18), QSizeF(36, 36)}, Glyph::Cross, theme.bad);
    }
    for (int i = 1; i < std::ssize(tree); ++i) {
        painter.setPen(edgePen(state(i), leads, theme));
        painter.drawLine(layout.pointOf(tree[i].parent), layout.pointOf(i));
    }
    painter.restore();

    const QFont font = withPixelSize(painter.font(), layout.digitSize());
    for (int i = 0; i < std::ssize(tree); ++i) {
        if (tree[i].folded()) {
            const bool visited = state(i) != NodeState::Unvisited;
            drawWedge(painter, layout.wedgeBelow(i),
                      mixed(theme.card, tree[i].below.solutions > 0 ? leads : theme.faint,
                            visited ? .7 : .25));
        }
        const QString label = i > 0 && layout.digitSize() > 0 ? labelOf(tree[i], trace) : QString();
        const size_t key = qHashMulti(6, label, qToUnderlying(state(i)), font, leads.rgba());
        stamp(painter, layout.rectOf(i).adjusted(-2, -2, 2, 2), key,
              [&](QPainter& sprite, const QSizeF& size) {
                  const QRectF box = QRectF({}, size).adjusted(2, 2, -2, -2);
                  sprite.setPen(drawNode(sprite, box, state(i), leads, theme));
                  sprite.setFont(font);
                  sprite.drawText(box, Qt::AlignCenter | Qt::TextDontClip, label);
              });
    }
}

Key keyOf(const NodesLayout& layout, const Problem& problem, Count step, const Theme& theme) {
    const std::array meanings{TreeWords::onPath(),
                              TreeWords::deadEnd(),
                              TreeWords::leadsToSolution(problem),
                              problem.makesMistake() ? TreeWords::tr("accepted, and true")
                                                     : Wording::find(problem),
                              TreeWords::tr("accepted, but false"),
                              TreeWords::unvisited()};
    std::set<NodeState> states;
    for (const Branch& branch : layout.tree()) {
        if (branch.level >= 0)
            states.insert(stateOf(branch, problem, step));
    }
    Key key;
    for (const NodeState state : states) {
        key.push_back(
            {meanings[qToUnderlying(state)], [state, theme, tone = toneOfSolutions(problem)](
                                                 QPainter& painter, const QRectF& rect) {
                 drawNode(painter, rect.adjusted(2, 2, -2, -2), state, theme.color(tone), theme);
             }});
    }
    if (!layout.crosses().empty() && layout.crosses().front().step <= step)
        key.push_back(
            {TreeWords::tr("refused"), [color = theme.bad](QPainter& painter, const QRectF& rect) {
                 stamp(painter, rect.adjusted(-6, -6, 6, 6), Glyph::Cross, color);
             }});
    if (std::ranges::any_of(layout.tree(), &Branch::folded))
        key.push_back(
            {TreeWords::folded(), [color = theme.faint](QPainter& painter, const QRectF& rect) {
                 drawWedge(painter, rect.adjusted(2, 2, -2, -2), color);
             }});
    return key;
}

} // namespace nq
