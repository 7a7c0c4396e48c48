#include "app/paint/nodes_painter.h"

#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"

#include <QLocale>

namespace nq {
namespace {

/// Each has a shape of its own: dashed circle, filled circle, square, ring, diamond.
enum class NodeState : std::uint8_t { Unvisited, OnPath, DeadEnd, LedToSolution, Solution };

NodeState stateOf(const Branch& branch, Count step) {
    if (step < branch.firstStep)
        return NodeState::Unvisited;
    if (branch.below.solutions > 0 && branch.below.placements == 0 && step > branch.firstStep)
        return NodeState::Solution;
    if (step < branch.lastStep() || !branch.complete)
        return NodeState::OnPath;
    return branch.below.solutions > 0 ? NodeState::LedToSolution : NodeState::DeadEnd;
}

/// "850", "12k", "3.4M": short enough for a wedge.
QString compact(Count count) {
    auto value = static_cast<double>(count);
    int thousands = 0;
    for (; value >= 999.5 && thousands < 4; ++thousands)
        value /= 1000;
    const QString digits = QLocale().toString(value, 'f', thousands > 0 && value < 9.95 ? 1 : 0);
    return thousands == 0 ? digits : digits + QStringView(u" kMGT")[thousands];
}

class NodesPainter {
public:
    NodesPainter(QPainter& painter, const NodesViewport& viewport, const Theme& theme)
        : painter_(painter), viewport_(viewport), theme_(theme), radius_(viewport.radius()) {}

    void edge(const QPointF& from, const QPointF& to, NodeState state) {
        const double width = std::max(1.0, radius_ / 9);
        QPen pen(theme_.faint, width);
        if (state == NodeState::Unvisited)
            pen.setColor(theme_.border);
        else if (state == NodeState::OnPath)
            pen = QPen(theme_.accent, 2 * width);
        else if (state != NodeState::DeadEnd)
            pen = QPen(theme_.good, 1.5 * width);
        painter_.setPen(pen);
        painter_.drawLine(from, to);
    }

    void refusal(const QPointF& parent, const QPointF& at, bool isCurrent) {
        const QColor color = isCurrent ? theme_.bad : theme_.muted;
        const double reach = std::min(radius_ * .36, viewport_.pitch.width() * .17);
        painter_.setPen(QPen(isCurrent ? color : mixed(theme_.border, theme_.faint, .35), 1));
        painter_.drawLine(parent, at - QPointF(0, reach * 1.8));
        cross(at, reach, color, std::max(1.2, radius_ / (isCurrent ? 5 : 8)));
    }

    void cross(const QPointF& at, double reach, const QColor& color, double stroke) {
        painter_.setPen(QPen(color, stroke, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(at - QPointF(reach, reach), at + QPointF(reach, reach));
        painter_.drawLine(at - QPointF(reach, -reach), at + QPointF(reach, -reach));
    }

    void wedge(const QPointF& node, const Branch& branch, NodeState state) {
        const bool visited = state != NodeState::Unvisited;
        const QColor color = branch.below.solutions > 0 ? theme_.good : theme_.faint;
        const QColor fill = mixed(theme_.card, color, visited ? .34 : .13);
        const QRectF rect = viewport_.wedgeBelow(node);
        stamp(painter_, rect, qHashMulti(5, fill.rgba()),
              [&](QPainter& sprite, const QSizeF& size) {
                  const double width = size.width();
                  sprite.setPen(Qt::NoPen);
                  sprite.setBrush(fill);
                  sprite.drawPolygon(
                      QPolygonF({{width / 2, 0}, {width, size.height()}, {0, size.height()}}));
              });
        const double size = std::min(rect.width() * .31, rect.height() * .5);
        if (size >= 8) {
            stampText(painter_, rect.adjusted(-2, 0, 2, 0), compact(branch.below.placements),
                      withPixelSize(painter_.font(), size), visited ? theme_.text : theme_.muted,
                      Qt::AlignHCenter | Qt::AlignBottom);
        }
    }

    void node(const QPointF& centre, int col, NodeState state) {
        const double half = std::ceil(radius_ * 1.3) + 1;
        stamp(painter_, QRectF(centre - QPointF(half, half), QSizeF(2 * half, 2 * half)),
              qHashMulti(6, col, static_cast<int>(state), radius_, theme_.good.rgba()),
              [&](QPainter& sprite, const QSizeF&) {
                  sprite.translate(half, half);
                  drawNode(sprite, col, state);
              });
    }

private:
    void drawNode(QPainter& painter, int col, NodeState state) const {
        const double r = col == none ? radius_ * .45 : radius_;
        const double line = std::max(1.0, r / 8);
        const QRectF box(-r, -r, 2 * r, 2 * r);
        QColor text = theme_.onTone;
        painter.setPen(Qt::NoPen);
        switch (state) {
        case NodeState::Unvisited:
            fillRounded(painter, box, r, theme_.card, QPen(theme_.faint, 1, Qt::DashLine));
            text = theme_.muted;
            break;
        case NodeState::OnPath: fillRounded(painter, box, r, theme_.accent); break;
        case NodeState::DeadEnd:
            fillRounded(painter, box.adjusted(line, line, -line, -line), r / 5,
                        mixed(theme_.card, theme_.faint, .55));
            text = theme_.text;
            break;
        case NodeState::LedToSolution:
            fillRounded(painter, box, r, theme_.card, QPen(theme_.good, 1.5 * line));
            text = theme_.good;
            break;
        case NodeState::Solution:
            painter.setBrush(theme_.good);
            painter.drawPolygon(
                QPolygonF({{0, -1.3 * r}, {1.3 * r, 0}, {0, 1.3 * r}, {-1.3 * r, 0}}));
            break;
        }
        if (col == none || r < 5.5)
            return;
        painter.setFont(withPixelSize(painter_.font(), r * (col < 10 ? 1.25 : 1.05)));
        painter.setPen(text);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, QString::number(col));
    }

    QPainter& painter_;
    const NodesViewport& viewport_;
    const Theme& theme_;
    double radius_;
};

} // namespace

void paintNodes(QPainter& painter, const QRectF& visible, const Outline& tree,
                const NodesLayout& layout, const NodesViewport& viewport, Count step,
                const Theme& theme) {
    const auto pointOf = [&](int i) { return viewport.pointOf(layout.x[i], tree[i].level); };
    const double margin = std::max(viewport.pitch.width(), 1.5 * viewport.pitch.height());
    const auto inView = [&](const QPointF& a, const QPointF& b) {
        return QRectF(a, b)
            .normalized()
            .adjusted(-margin, -margin, margin, margin)
            .intersects(visible);
    };
    std::vector<int> shown;
    for (int i = 0; i < std::ssize(tree); ++i) {
        if (inView(pointOf(i), pointOf(std::max(0, tree[i].parent))))
            shown.push_back(i);
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    NodesPainter nodes(painter, viewport, theme);
    for (const auto& [parent, when, x] : layout.crosses) {
        const QPointF at = viewport.pointOf(x, tree[parent].level + 1);
        if (when <= step && inView(at, pointOf(parent)))
            nodes.refusal(pointOf(parent), at, when == step);
    }
    for (const int i : shown) {
        if (tree[i].parent != none)
            nodes.edge(pointOf(tree[i].parent), pointOf(i), stateOf(tree[i], step));
    }
    for (const int i : shown) {
        const NodeState state = i == 0 ? NodeState::OnPath : stateOf(tree[i], step);
        if (tree[i].folded())
            nodes.wedge(pointOf(i), tree[i], state);
        nodes.node(pointOf(i), tree[i].square.col, state);
    }
    painter.restore();
}

void paintNodesLegend(QPainter& painter, const QRectF& area, const Problem& problem,
                      const Theme& theme) {
    // Without a column a node is drawn small, as the root is.
    const NodesViewport viewport{{}, {42, 56}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    NodesPainter nodes(painter, viewport, theme);
    const auto sample = [&nodes](NodeState state) {
        return [&nodes, state](const QPointF& centre) { nodes.node(centre, none, state); };
    };
    paintLegend(painter, area,
                {{TreeWords::onPath(), sample(NodeState::OnPath)},
                 {TreeWords::tr("refused"),
                  [&](const QPointF& centre) { nodes.cross(centre, 5, theme.muted, 2); }},
                 {TreeWords::deadEnd(), sample(NodeState::DeadEnd)},
                 {TreeWords::leadsToSolution(problem), sample(NodeState::LedToSolution)},
                 {TreeWords::solution(problem), sample(NodeState::Solution)},
                 {TreeWords::unvisited(), sample(NodeState::Unvisited)}},
                theme);
    painter.restore();
}

} // namespace nq
