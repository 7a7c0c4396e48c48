#include "app/lecture/stage_painter.h"

#include "app/algorithms/algorithm.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/bars_painter.h"
#include "app/paint/board_marks.h"
#include "app/paint/board_painter.h"
#include "app/paint/calls_painter.h"
#include "app/paint/conflicts_painter.h"
#include "app/paint/excerpt_painter.h"
#include "app/paint/growth_painter.h"
#include "app/paint/nodes_painter.h"
#include "app/paint/sentence_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"
#include "app/run/tree_model.h"

namespace nq {

namespace {

constexpr double numbersMargin = 22;
constexpr double callsWidth = 175;

bool hasRoomForCalls(const QRectF& area, const Stage& stage) {
    return stage.trace && stage.trace->hasTree && area.width() >= area.height() + callsWidth;
}

BoardGeometry boardIn(const QRectF& area, const Stage& stage) {
    const BoardScene& board = stage.moment.board;
    const QRectF room = hasRoomForCalls(area, stage) ? area.adjusted(0, 0, -callsWidth, -22) : area;
    return BoardGeometry::fit(room, board.n, numbersMargin, 1, board.coordinates);
}

void paintLanes(QPainter& painter, const QRectF& area, const Stage& stage, const Theme& theme) {
    const double width = area.width() / static_cast<double>(stage.lanes.size());
    const double line = lineHeight(painter.font()) * 1.3;
    const double side = std::min(width, area.height() - 4 * line);
    QFont heading = bold(painter.font());
    QFont detail = painter.font();
    for (const Standings::Lane& standing : stage.lanes) {
        for (const QString& text : {algorithmOf(standing.strategy).name, standing.placed})
            heading = fitted(heading, text, width - 6);
        for (const QString& text : {standing.checked, standing.result})
            detail = fitted(detail, text, width - 6);
    }
    QRectF lane(area.left(), area.center().y() - side / 2 - line, width, side);
    for (const Standings::Lane& standing : stage.lanes) {
        BoardScene board = standing.board;
        board.labels.clear();
        const BoardGeometry where =
            BoardGeometry::fit(lane.adjusted(8, 4, -8, -4), board.n, 0, 1, board.coordinates);
        paintBoard(painter, where, board, theme);
        const auto write = [&](double top, const QString& text, const QFont& font,
                               const QColor& color) {
            stampText(painter, {lane.left(), top, width, line}, text, font, color);
        };
        const double below = where.board().bottom() + 4;
        write(where.board().top() - line - 4, algorithmOf(standing.strategy).name, heading,
              theme.text);
        write(below, standing.placed, heading, theme.text);
        write(below + line, standing.checked, detail, theme.muted);
        write(below + 2 * line, standing.result, detail, theme.color(standing.tone));
        lane.translate(width, 0);
    }
}

/// At the right, with the step and the slide on a second line. Returns the width that it took.
double paintPlace(QPainter& painter, const QRectF& area, const Stage& stage, const Theme& theme) {
    const QString dot = " · ";
    QStringList below = stage.where.split(dot);
    const QString problem = below.takeFirst();
    if (!stage.whichSlide.isEmpty())
        below << stage.whichSlide;
    const QFontMetricsF metrics(painter.font());
    QRectF line(area.topLeft(), QSizeF(area.width(), area.height() / 2));
    double widest = 0;
    painter.setPen(theme.muted);
    for (const QString& text : {problem, below.join(dot)}) {
        const QString shown = metrics.elidedText(text, Qt::ElideRight,
                                                 area.width() * (stage.title.isEmpty() ? 1 : .5));
        writeLine(painter, line, Qt::AlignRight, shown);
        widest = std::max(widest, metrics.horizontalAdvance(shown));
        line.translate(0, line.height());
    }
    return widest;
}

void paintStageTree(QPainter& painter, const QRectF& whole, const Stage& stage,
                    const Theme& theme) {
    const Trace& trace = *stage.trace;
    const Count step = stage.moment.step.number();
    if (!trace.hasTree)
        return paintConflicts(painter, {whole, stage.conflicts, painter.font()}, stage.conflicts,
                              step, theme);
    const QRectF area =
        whole.adjusted(levelNamesWidth(painter.font()), numbersMargin, 0, -numbersMargin / 4);
    if (stage.barsSpan) {
        const BarsLayout layout(area, *stage.barsSpan, stage.tree, treeLevels(trace), 14);
        paintLevelNames(
            painter, trace, [&](int level) { return layout.band(level); }, theme);
        paintBars(painter, stage.tree, layout, trace, step, theme);
        return paintBarsAtStep(painter, stage.tree, layout, trace, step, stage.horizon, theme);
    }
    const NodesLayout layout(stage.tree, NodesLayout::roomFor(trace, area, painter.font()), step);
    paintLevelNames(
        painter, trace, [&](int level) { return layout.band(level); }, theme);
    paintNodes(painter, layout, trace, step, theme);
}

void paintStageSteps(QPainter& painter, const QRectF& area, const Stage& stage,
                     const Theme& theme) {
    QRectF line(area.topLeft(), QSizeF(area.width(), area.height() / 14));
    for (const auto& [number, sentence] : stage.steps) {
        if (number == stage.moment.step.number())
            painter.fillRect(line, theme.highlight);
        painter.setPen(theme.text);
        writeLine(painter, line.adjusted(4, 0, 0, 0), Qt::AlignLeft,
                  QFontMetricsF(painter.font())
                      .elidedText(grouped(number) + "  " + sentence.text, Qt::ElideRight,
                                  line.width() - 6));
        line.translate(0, line.height());
    }
}

void paintStageSolutions(QPainter& painter, const QRectF& area, const Stage& stage,
                         const Theme& theme) {
    const double line = lineHeight(painter.font()) + 6;
    const QSizeF tile = area.size() / 3;
    for (int place = 0; const auto& [number, queens] : stage.solutions) {
        const auto [row, col] = std::div(place++, 3);
        const QRectF rect(area.topLeft() + QPointF(col * tile.width(), row * tile.height()), tile);
        paintThumbnail(painter, rect.adjusted(4, 0, -4, -line), queens, stage.trace->coordinates,
                       theme);
        stampText(painter, rect.adjusted(0, rect.height() - line, 0, -4), grouped(number),
                  painter.font(), theme.muted);
    }
    if (stage.solutions.empty())
        stampText(painter, area, Stage::tr("No %1 yet.").arg(Wording::find(stage.trace->problem)),
                  painter.font(), theme.muted);
}

} // namespace

StageLayout::StageLayout(const QSizeF& size, const Stage& stage, const QFont& font)
    : scale(std::max(.01, std::min(size.width() / least.width(), size.height() / least.height()))) {
    const QRectF page = QRectF({}, size / scale).adjusted(12, 8, -12, -6);
    title = {page.topLeft(), QSizeF(page.width(), 32)};
    sentence = {page.left(), page.bottom() - 50, page.width(), 50};
    key = {page.left(), sentence.top() - 32, page.width(), 30};
    main = {title.bottomLeft() + QPointF(0, 4), key.topRight()};
    if (stage.panels.empty())
        return;
    const double forPanel =
        stage.panels.front() == Panel::Code
            ? std::min(excerptWidth(stage.trace->listing, withPixelSize(font, textSize)),
                       page.width() * .64)
            : page.width() * .48;
    const double forBoard = std::min(
        page.width() - forPanel,
        main.height() +
            (page.width() - forPanel >= main.height() + callsWidth ? callsWidth : numbersMargin));
    panel = main.adjusted(forBoard, 0, 0, 0);
    main.setWidth(forBoard);
}

std::optional<Square> StageLayout::squareAt(const QPointF& point, const Stage& stage) const {
    return boardIn(main, stage).squareAt(point / scale);
}

void paintStageMain(QPainter& painter, const QRectF& area, const Stage& stage, const Theme& theme) {
    if (stage.kind == SlideKind::Race)
        return paintLanes(painter, area, stage, theme);
    if (stage.kind == SlideKind::Growth)
        return paintGrowth(painter, {area, stage.growth, painter.font()}, stage.growth,
                           stage.compared, theme);
    const BoardGeometry where = boardIn(area, stage);
    paintBoard(painter, where, stage.moment.board, theme);
    if (!hasRoomForCalls(area, stage))
        return;
    const QRectF rows = where.board();
    paintCalls(painter,
               {{rows.right() + numbersMargin, rows.top(), callsWidth - 6, rows.height()},
                where.n,
                32,
                withPixelSize(painter.font(), painter.font().pixelSize() * 1.12)},
               stage.moment.calls, {}, theme);
}

void paintStagePanel(QPainter& painter, const QRectF& area, const Stage& stage, Panel panel,
                     const Theme& theme) {
    switch (panel) {
    case Panel::Code: return paintExcerpt(painter, area, stage.trace->listing, stage.moment, theme);
    case Panel::Tree: return paintStageTree(painter, area, stage, theme);
    case Panel::Steps: return paintStageSteps(painter, area, stage, theme);
    case Panel::Solutions: return paintStageSolutions(painter, area, stage, theme);
    case Panel::Notes: return;
    }
}

Key keyOf(const Stage& stage, const Theme& theme) {
    Key key = keyOf(stage.moment.board, theme);
    for (const Standings::Lane& lane : stage.lanes) {
        BoardScene board = lane.board;
        board.labels.clear();
        addToKey(key, keyOf(board, theme));
    }
    if (stage.barsSpan) {
        addToKey(key,
                 barsKey(stage.trace->problem, stage.horizon > stage.moment.step.number(), theme));
    } else if (!stage.tree.empty()) {
        const Count step = stage.moment.step.number();
        const NodesLayout layout(stage.tree,
                                 NodesLayout::roomFor(*stage.trace, {0, 0, 280, 340},
                                                      withPixelSize({}, StageLayout::textSize)),
                                 step);
        addToKey(key, keyOf(layout, stage.trace->problem, step, theme));
    }
    return key;
}

void paintStage(QPainter& painter, const QSizeF& size, const Stage& stage, const Theme& theme) {
    const StageLayout layout(size, stage, painter.font());
    painter.save();
    painter.scale(layout.scale, layout.scale);
    QFont font = withPixelSize(painter.font(), StageLayout::textSize);
    // Hinted letters would be spaced for the size before enlarging.
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    paintStageMain(painter, layout.main, stage, theme);
    if (!stage.panels.empty())
        paintStagePanel(painter, layout.panel, stage, stage.panels.front(), theme);
    paintKey(painter, layout.key, keyOf(stage, theme), theme);
    paintSentence(painter, layout.sentence, stage.moment.sentence, theme, Qt::AlignLeft);

    const double room = layout.title.width() - paintPlace(painter, layout.title, stage, theme) - 12;
    const QFont large = fitted(bold(scaled(font, 1.8)), stage.title, room);
    painter.setFont(withPixelSize(large, std::max(StageLayout::textSize + 1, large.pixelSize())));
    painter.setPen(theme.text);
    writeLine(painter, layout.title, Qt::AlignLeft,
              QFontMetricsF(painter.font()).elidedText(stage.title, Qt::ElideRight, room));
    painter.restore();
}

} // namespace nq
