#include "app/lecture/slide_painter.h"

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
#include "app/paint/notes_painter.h"
#include "app/paint/sentence_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"
#include "app/paint/variables_painter.h"
#include "app/run/tree_model.h"

namespace nq {

namespace {

constexpr double numbersMargin = 22;
constexpr double callsWidth = 175;
/// The board gives way to the calls down to this size.
constexpr double leastBoard = 270;
constexpr int wrapping = Qt::TextWordWrap | Qt::AlignTop;

bool hasRoomForCalls(const QRectF& area, const SlideFrame& frame) {
    return frame.showsCalls && frame.trace && frame.trace->hasTree &&
           area.width() >= std::min(area.height(), leastBoard) + callsWidth;
}

BoardGeometry boardIn(const QRectF& area, const SlideFrame& frame) {
    const BoardScene& board = frame.moment.board;
    const QRectF room = hasRoomForCalls(area, frame) ? area.adjusted(0, 0, -callsWidth, -22) : area;
    return BoardGeometry::fit(room, board.n, numbersMargin, 1, board.coordinates);
}

void paintLanes(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                const Theme& theme) {
    const int lanes = static_cast<int>(frame.lanes.size());
    const int across = area.height() > area.width() ? 2 : lanes;
    const int rows = (lanes + across - 1) / across;
    const double width = area.width() / across;
    const double height = area.height() / rows;
    const double line = lineHeight(painter.font()) * 1.3;
    const double side = std::min(width, height - 4 * line);
    QFont heading = bold(painter.font());
    QFont detail = painter.font();
    for (const Standings::Lane& standing : frame.lanes) {
        for (const QString& text : {standing.name, standing.placed})
            heading = fitted(heading, text, width - 6);
        for (const QString& text : {standing.checked, standing.result})
            detail = fitted(detail, text, width - 6);
    }
    for (int place = 0; const Standings::Lane& standing : frame.lanes) {
        const auto [row, col] = std::div(place++, across);
        const QRectF lane(area.left() + col * width,
                          area.top() + (row + .5) * height - side / 2 - line, width, side);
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
        write(where.board().top() - line - 4, standing.name, heading, theme.text);
        write(below, standing.placed, heading, theme.text);
        write(below + line, standing.checked, detail, theme.muted);
        write(below + 2 * line, standing.result, detail, theme.color(standing.tone));
    }
}

/// At the right, with the step and the slide on a second line. Returns the width that it took.
double paintPlace(QPainter& painter, const QRectF& area, double share, const SlideFrame& frame,
                  const Theme& theme) {
    const QString dot = " · ";
    QStringList below = frame.where.split(dot);
    const QString problem = below.takeFirst();
    if (!frame.whichSlide.isEmpty())
        below << frame.whichSlide;
    const QFontMetricsF metrics(painter.font());
    QRectF line(area.topLeft(), QSizeF(area.width(), area.height() / 2));
    double widest = 0;
    painter.setPen(theme.muted);
    for (const QString& text : {problem, below.join(dot)}) {
        const QString shown = metrics.elidedText(text, Qt::ElideRight, area.width() * share);
        writeLine(painter, line, Qt::AlignRight, shown);
        widest = std::max(widest, metrics.horizontalAdvance(shown));
        line.translate(0, line.height());
    }
    return widest;
}

void paintSlideTree(QPainter& painter, const QRectF& whole, const SlideFrame& frame,
                    const Theme& theme) {
    const Trace& trace = *frame.trace;
    const Count step = frame.moment.step.number();
    if (!trace.hasTree)
        return paintConflicts(painter, {whole, frame.conflicts, painter.font()}, frame.conflicts,
                              step, theme);
    const QRectF area =
        whole.adjusted(levelNamesWidth(painter.font()), numbersMargin, 0, -numbersMargin / 4);
    if (frame.barsSpan) {
        const BarsLayout layout(area, *frame.barsSpan, frame.tree, treeLevels(trace), 14);
        paintLevelNames(
            painter, trace, [&](int level) { return layout.band(level); }, theme);
        paintBars(painter, frame.tree, layout, trace, step, theme);
        return paintBarsAtStep(painter, frame.tree, layout, trace, step, frame.horizon, theme);
    }
    const NodesLayout layout(frame.tree, NodesLayout::roomFor(trace, area, painter.font()), step);
    paintLevelNames(
        painter, trace, [&](int level) { return layout.band(level); }, theme);
    paintNodes(painter, layout, trace, step, theme);
}

void paintSlideSteps(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                     const Theme& theme) {
    QRectF line(area.topLeft(),
                QSizeF(area.width(), std::max(lineHeight(painter.font()) + 2, area.height() / 14)));
    const auto fitting =
        std::min(frame.steps.size(), static_cast<std::size_t>(area.height() / line.height() + .01));
    for (const auto& [number, sentence] : std::span(frame.steps).last(fitting)) {
        if (number == frame.moment.step.number())
            painter.fillRect(line, theme.highlight);
        painter.setPen(theme.text);
        writeLine(painter, line.adjusted(4, 0, 0, 0), Qt::AlignLeft,
                  QFontMetricsF(painter.font())
                      .elidedText(grouped(number) + "  " + sentence.text, Qt::ElideRight,
                                  line.width() - 6));
        line.translate(0, line.height());
    }
}

void paintSlideSolutions(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                         const Theme& theme) {
    const double line = lineHeight(painter.font()) + 6;
    const QSizeF tile = area.size() / 3;
    for (int place = 0; const auto& [number, queens] : frame.solutions) {
        const auto [row, col] = std::div(place++, 3);
        const QRectF rect(area.topLeft() + QPointF(col * tile.width(), row * tile.height()), tile);
        paintThumbnail(painter, rect.adjusted(4, 0, -4, -line), queens, frame.trace->coordinates,
                       theme);
        stampText(painter, rect.adjusted(0, rect.height() - line, 0, -4), grouped(number),
                  painter.font(), theme.muted);
    }
    if (frame.solutions.empty())
        stampText(painter, area,
                  SlideFrame::tr("No %1 yet.").arg(Wording::find(frame.trace->problem)),
                  painter.font(), theme.muted);
}

} // namespace

SlideLayout::SlideLayout(const QSizeF& size, const SlideFrame& frame, const QFont& font) {
    const bool isUpright = size.height() > size.width();
    const QSizeF room = isUpright ? leastUpright : least;
    scale = std::max(.01, std::min(size.width() / room.width(), size.height() / room.height()));
    const QRectF page = QRectF({}, size / scale).adjusted(12, 8, -12, -6);
    title = {page.topLeft(), QSizeF(page.width(), 32)};
    place = title.translated(0, isUpright ? title.height() : 0);
    sentence = {page.left(), page.bottom() - 50, page.width(), 50};
    key = {page.left(), sentence.top() - 32, page.width(), 30};
    main = {place.bottomLeft() + QPointF(0, 4), key.topRight()};
    const bool isAlone = frame.kind == SlideKind::Text;
    words = isAlone ? QRectF(main.topLeft(), page.bottomRight()).adjusted(0, 20, 0, 0)
                    : QRectF(main.topLeft(), QSizeF(main.width(), main.height() * .4));
    for (int pixels = isAlone ? 26 : 17; pixels >= textSize; --pixels) {
        wordsFont = withPixelSize(font, pixels);
        wordsFont.setHintingPreference(QFont::PreferNoHinting);
        if (heightOfWords(frame, wordsFont, words.width()) <=
            words.height() * (isAlone || pixels < 15 ? 1 : .6))
            break;
    }
    main.setTop(main.top() +
                std::min(words.height(), heightOfWords(frame, wordsFont, words.width())));
    if (frame.panels.empty())
        return;
    if (isUpright) {
        panel = main.adjusted(0, main.height() * .55, 0, 0);
        main.setBottom(panel.top());
        return;
    }
    const double forPanel =
        std::ranges::count(frame.panels, Panel::Code) > 0
            ? std::clamp(excerptWidth(frame.trace->listing, withPixelSize(font, textSize)),
                         page.width() * .36, page.width() * .64)
            : page.width() * .48;
    const double left = page.width() - forPanel;
    const bool hasCalls = hasRoomForCalls({0, 0, left, main.height()}, frame);
    const double forBoard = std::min(left, main.height() + (hasCalls ? callsWidth : numbersMargin));
    panel = main.adjusted(forBoard, 0, 0, 0);
    main.setWidth(forBoard);
}

std::optional<Square> SlideLayout::squareAt(const QPointF& point, const SlideFrame& frame) const {
    return boardIn(main, frame).squareAt(point / scale);
}

void paintSlideMain(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                    const Theme& theme) {
    if (frame.kind == SlideKind::Text)
        return;
    if (frame.kind == SlideKind::Race)
        return paintLanes(painter, area, frame, theme);
    if (frame.kind == SlideKind::Growth)
        return paintGrowth(painter, {area, frame.growth, painter.font()}, frame.growth,
                           frame.compared, theme);
    if (frame.moment.grid)
        return paintGrid(painter, area.adjusted(0, 0, -8, 0), *frame.moment.grid, theme);
    if (frame.trace && !frame.trace->hasBoard)
        return paintCallStack(painter, area.adjusted(0, 0, -8, 0), frame.moment.calls, theme);
    const BoardGeometry where = boardIn(area, frame);
    paintBoard(painter, where, frame.moment.board, theme);
    if (!hasRoomForCalls(area, frame))
        return;
    const QRectF rows = where.board();
    paintCalls(painter,
               {{rows.right() + numbersMargin, rows.top(), callsWidth - 14, rows.height()},
                where.n,
                32,
                withPixelSize(painter.font(), painter.font().pixelSize() * 1.12)},
               frame.moment.calls, {}, theme);
}

void paintSlidePanel(QPainter& painter, const QRectF& area, const SlideFrame& frame, Panel panel,
                     const Theme& theme) {
    switch (panel) {
    case Panel::Code: return paintExcerpt(painter, area, frame.trace->listing, frame.moment, theme);
    case Panel::Tree: return paintSlideTree(painter, area, frame, theme);
    case Panel::Steps: return paintSlideSteps(painter, area, frame, theme);
    case Panel::Solutions: return paintSlideSolutions(painter, area, frame, theme);
    case Panel::Notes:
        return paintNotes(painter, area.adjusted(6, 0, 0, 0), frame.notes, frame.notesFrom, theme);
    }
}

double heightOfWords(const SlideFrame& frame, const QFont& font, double width) {
    double height = 0;
    for (const auto& [words, own] : {std::pair(frame.text, font), {frame.answer, bold(font)}}) {
        if (!words.isEmpty())
            height +=
                QFontMetricsF(own).boundingRect({0, 0, width, 1e5}, wrapping, words).height() +
                lineHeight(font) * .4;
    }
    return height;
}

void paintSlideWords(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                     const Theme& theme) {
    const QFont font = painter.font();
    const double ofText = heightOfWords({.text = frame.text}, font, area.width());
    // A text that is too long gives way to its answer.
    const double answerAt = std::min(
        ofText, std::max(area.height() / 2, area.height() - heightOfWords({.answer = frame.answer},
                                                                          font, area.width())));
    painter.setPen(theme.text);
    painter.drawText(QRectF(area.topLeft(), QSizeF(area.width(), answerAt)), wrapping, frame.text);
    painter.setFont(bold(font));
    painter.setPen(theme.good);
    if (frame.showsAnswer)
        painter.drawText(area.adjusted(0, answerAt, 0, 0), wrapping, frame.answer);
    painter.setFont(font);
}

Key keyOf(const SlideFrame& frame, const Theme& theme) {
    Key key = keyOf(frame.moment.board, theme);
    for (const Standings::Lane& lane : frame.lanes) {
        BoardScene board = lane.board;
        board.labels.clear();
        addToKey(key, keyOf(board, theme));
    }
    if (frame.barsSpan) {
        addToKey(key,
                 barsKey(frame.trace->problem, frame.horizon > frame.moment.step.number(), theme));
    } else if (!frame.tree.empty()) {
        const Count step = frame.moment.step.number();
        const NodesLayout layout(frame.tree,
                                 NodesLayout::roomFor(*frame.trace, {0, 0, 280, 340},
                                                      withPixelSize({}, SlideLayout::textSize)),
                                 step);
        addToKey(key, keyOf(layout, frame.trace->problem, step, theme));
    }
    return key;
}

void paintSlide(QPainter& painter, const QSizeF& size, const SlideFrame& frame,
                const Theme& theme) {
    const SlideLayout layout(size, frame, painter.font());
    painter.save();
    painter.scale(layout.scale, layout.scale);
    QFont font = withPixelSize(painter.font(), SlideLayout::textSize);
    // Hinted letters would be spaced for the size before enlarging.
    font.setHintingPreference(QFont::PreferNoHinting);
    painter.setFont(font);
    paintSlideMain(painter, layout.main, frame, theme);
    QRectF share(layout.panel.topLeft(),
                 QSizeF(layout.panel.width(),
                        layout.panel.height() /
                            static_cast<double>(std::max<std::size_t>(1, frame.panels.size()))));
    for (const Panel panel : frame.panels) {
        paintSlidePanel(painter, share, frame, panel, theme);
        share.translate(0, share.height());
    }
    painter.setFont(layout.wordsFont);
    paintSlideWords(painter, layout.words, frame, theme);
    painter.setFont(font);
    paintKey(painter, layout.key, keyOf(frame, theme), theme);
    paintSentence(painter, layout.sentence, frame.moment.sentence, theme, Qt::AlignLeft);

    const bool sharesLine = layout.place == layout.title && !frame.title.isEmpty();
    const double taken = paintPlace(painter, layout.place, sharesLine ? .5 : 1, frame, theme);
    const double room = layout.title.width() - (sharesLine ? taken + 12 : 0);
    const QFont large = fitted(bold(scaled(font, 1.8)), frame.title, room);
    painter.setFont(withPixelSize(large, std::max(SlideLayout::textSize + 1, large.pixelSize())));
    painter.setPen(theme.text);
    writeLine(painter, layout.title, Qt::AlignLeft,
              QFontMetricsF(painter.font()).elidedText(frame.title, Qt::ElideRight, room));
    painter.restore();
}

} // namespace nq
