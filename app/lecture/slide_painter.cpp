#include "app/lecture/slide_painter.h"

#include "app/algorithms/algorithm.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/paint/bars.h"
#include "app/paint/board_painter.h"
#include "app/paint/board_symbols.h"
#include "app/paint/calls_painter.h"
#include "app/paint/code_painter.h"
#include "app/paint/conflicts_painter.h"
#include "app/paint/grid_painter.h"
#include "app/paint/growth_painter.h"
#include "app/paint/nodes_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/paint/tree_labels.h"

#include <cmath>

namespace nq {

namespace {

constexpr double numbersMargin = 22;
constexpr double callsWidth = 175;
/// The board gives way to the calls down to this size.
constexpr double leastBoard = 270;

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

/// The problem, and under it the step and the slide.
QStringList linesOfPlace(const SlideFrame& frame) {
    const QString dot = " · ";
    QStringList below = frame.where.split(dot);
    const QString problem = below.takeFirst();
    if (!frame.whichSlide.isEmpty())
        below << frame.whichSlide;
    return {problem, below.join(dot)};
}

QFont slideFont(const QFont& font, double pixels) {
    QFont sized = withPixelSize(font, pixels);
    // Hinted letters would be spaced for the size before enlarging.
    sized.setHintingPreference(QFont::PreferNoHinting);
    return sized;
}

/// The grid, if there is one, stands before the tree of calls.
void paintRecursion(QPainter& painter, QRectF area, const SlideFrame& frame, const Theme& theme) {
    area.adjust(0, 0, -8, 0);
    if (const std::optional<GridScene>& grid = frame.moment.grid) {
        const QRectF share(area.topLeft(), QSizeF(area.width() * .48, area.height()));
        paintGrid(painter, share, *grid, theme);
        area.setLeft(share.right());
    }
    paintSlideTree(painter, area, frame, theme);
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
        stampText(painter, area, tr("No %1 yet.").arg(Wording::find(frame.trace->problem)),
                  painter.font(), theme.muted);
}

} // namespace

SlideLayout::SlideLayout(const QSizeF& size, const SlideFrame& frame, const QFont& font) {
    const bool isUpright = size.height() > size.width();
    // A phone held sideways shows fewer lines, since smaller ones could not be read.
    const bool isLow = size.height() < least.height() && size.width() > 1.85 * size.height();
    const QSizeF room = isUpright ? leastUpright : isLow ? QSizeF(least.width(), 330) : least;
    scale = std::max(.01, std::min(size.width() / room.width(), size.height() / room.height()));
    // Words are never cut: where they do not fit in their least type, the whole slide shrinks.
    for (double excess = 0; (excess = placeWords(size / scale, frame, font)) > 1;)
        scale /= std::clamp(std::sqrt(excess), 1.05, 4.0);
    const QRectF page = QRectF({}, size / scale).adjusted(12, 8, -12, -6);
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
                         page.width() * .36, page.width() * (frame.trace->hasBoard ? .64 : .46))
            : page.width() * .48;
    const double left = page.width() - forPanel;
    const bool hasCalls = hasRoomForCalls({0, 0, left, main.height()}, frame);
    const double forBoard =
        !frame.trace->hasBoard
            ? left
            : std::min(left, main.height() + (hasCalls ? callsWidth : numbersMargin));
    panel = main.adjusted(forBoard, 0, 0, 0);
    main.setWidth(forBoard);
}

double SlideLayout::placeWords(const QSizeF& size, const SlideFrame& frame, const QFont& font) {
    const QRectF page = QRectF({}, size).adjusted(12, 8, -12, -6);
    const bool sharesLine = size.height() <= size.width();
    double forPlace = 0;
    // With room for more digits, so that the title holds still as the steps go by.
    for (const QString& line : linesOfPlace(frame))
        forPlace = std::max(
            forPlace,
            std::ceil(QFontMetricsF(slideFont(font, textSize)).horizontalAdvance(line) / 40) * 40);
    forPlace =
        sharesLine && !frame.title.isEmpty() ? std::min(forPlace, page.width() / 2) : page.width();
    const double forTitle = page.width() - (sharesLine ? forPlace + 12 : 0);
    const QFont large = fitted(bold(slideFont(font, textSize * 1.8)), frame.title, forTitle - 2);
    titleFont = withPixelSize(large, std::max(textSize + 3, large.pixelSize()));
    const double ofTitle = wrappedHeight(frame.title, titleFont, forTitle);
    title = {page.left(), page.top() + std::max(0.0, 16 - ofTitle / 2), forTitle, ofTitle};
    const double belowTitle = page.top() + std::max(32.0, ofTitle);
    place = {page.right() - forPlace, sharesLine ? page.top() : belowTitle, forPlace, 32};
    sentence = {page.left(), page.bottom() - 50, page.width(), 50};
    const double ofKey = sharesLine ? 30 : 46;
    key = {page.left(), sentence.top() - ofKey - 2, page.width(), ofKey};
    main = {QPointF(page.left(), std::max(belowTitle, place.bottom()) + 4), key.topRight()};

    const bool isAlone = frame.kind == FrameKind::Text;
    words = {main.topLeft() + QPointF(0, isAlone ? 20 : 0), main.size()};
    double most = 0;
    for (int pixels = isAlone ? 26 : 17; pixels >= textSize; --pixels) {
        wordsFont = slideFont(font, pixels);
        words.setHeight(heightOfWords(frame, wordsFont, words.width()));
        most = isAlone ? page.bottom() - words.top()
                       : main.height() * (pixels == textSize ? .5
                                          : pixels < 15      ? .4
                                                             : .24);
        if (words.height() <= most)
            break;
    }
    main.setTop(words.bottom());
    return words.isEmpty() ? 0 : words.height() / std::max(1.0, most);
}

std::optional<Square> SlideLayout::squareAt(const QPointF& point, const SlideFrame& frame) const {
    return boardIn(main, frame).squareAt(point / scale);
}

void paintSlideMain(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                    const Theme& theme) {
    if (frame.kind == FrameKind::Text)
        return;
    if (frame.kind == FrameKind::Race)
        return paintLanes(painter, area, frame, theme);
    if (frame.kind == FrameKind::Growth)
        return paintGrowth(painter, {area, frame.growth, painter.font()}, frame.growth,
                           frame.compared, theme);
    if (frame.trace && !frame.trace->hasBoard)
        return paintRecursion(painter, area, frame, theme);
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

Key paintSlideTree(QPainter& painter, const QRectF& whole, const SlideFrame& frame,
                   const Theme& theme) {
    const Trace& trace = *frame.trace;
    const Tally& now = frame.moment.step.tally;
    if (!trace.hasTree) {
        paintConflicts(painter, {whole, frame.conflicts, painter.font()}, frame.conflicts,
                       now.steps, theme);
        return {};
    }
    const QRectF area = whole.adjusted(levelNamesWidth(trace, painter.font()), numbersMargin, 0,
                                       -numbersMargin / 4);
    const double textSize = QFontInfo(painter.font()).pixelSize();
    if (frame.barsSpan) {
        const TreeOutline& tree = frame.tree.branches;
        const BarsLayout layout(area, *frame.barsSpan, tree, treeLevels(trace), textSize + 2);
        paintLevelNames(
            painter, trace, [&](int level) { return layout.band(level); }, theme);
        paintBars(painter, tree, layout, trace, now.steps, theme);
        paintBarsAtStep(painter, tree, layout, trace, now.steps, frame.horizon, theme);
        return barsKey(trace.problem, frame.horizon > now.steps, theme);
    }
    const NodesLayout layout(frame.tree, {area, textSize}, {now.steps, frame.horizon});
    paintLevelNames(
        painter, trace, [&](int level) { return layout.band(level); }, theme);
    paintNodes(painter, layout, trace, now, theme);
    return keyOf(layout, trace.problem, now, theme);
}

void paintSlidePanel(QPainter& painter, const QRectF& area, const SlideFrame& frame, Panel panel,
                     const Theme& theme) {
    switch (panel) {
    case Panel::Code:
        return paintExcerpt(painter, area, frame.trace->listing, frame.moment, frame.showsAnswer,
                            theme);
    case Panel::Tree: paintSlideTree(painter, area, frame, theme); return;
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
            height += wrappedHeight(words, own, width) + lineHeight(font) * .4;
    }
    return height;
}

void paintSlideWords(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                     const Theme& theme) {
    const QFont font = painter.font();
    painter.setPen(theme.text);
    writeWrapped(painter, area, frame.text);
    painter.setFont(bold(font));
    painter.setPen(theme.good);
    if (frame.showsAnswer)
        writeWrapped(painter,
                     area.translated(0, heightOfWords({.text = frame.text}, font, area.width())),
                     frame.answer);
    painter.setFont(font);
}

Key keyOf(const SlideFrame& frame, const Theme& theme) {
    Key key =
        frame.moment.grid ? keyOf(*frame.moment.grid, theme) : keyOf(frame.moment.board, theme);
    for (const Standings::Lane& lane : frame.lanes) {
        BoardScene board = lane.board;
        board.labels.clear();
        addToKey(key, keyOf(board, theme));
    }
    if (frame.barsSpan) {
        addToKey(key,
                 barsKey(frame.trace->problem, frame.horizon > frame.moment.step.number(), theme));
    } else if (!frame.tree.branches.empty()) {
        const Tally& now = frame.moment.step.tally;
        const NodesLayout layout(frame.tree, {{0, 0, 280, 340}, SlideLayout::textSize},
                                 {now.steps});
        addToKey(key, keyOf(layout, frame.trace->problem, now, theme));
    }
    return key;
}

void paintSlide(QPainter& painter, const QSizeF& size, const SlideFrame& frame,
                const Theme& theme) {
    const SlideLayout layout(size, frame, painter.font());
    painter.save();
    painter.scale(layout.scale, layout.scale);
    const QFont font = slideFont(painter.font(), SlideLayout::textSize);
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

    painter.setPen(theme.muted);
    for (QRectF line = layout.place.adjusted(0, 0, 0, -16);
         const QString& text : linesOfPlace(frame)) {
        writeLine(painter, line, Qt::AlignRight, elided(font, text, line.width()));
        line.translate(0, line.height());
    }
    painter.setFont(layout.titleFont);
    painter.setPen(theme.text);
    writeWrapped(painter, layout.title, frame.title);
    painter.restore();
}

} // namespace nq
