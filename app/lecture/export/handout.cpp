#include "app/lecture/export/handout.h"

#include "app/lecture/export/pages.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/code_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"

namespace nq {

namespace {

constexpr QRectF roomOnPage(30, 36, Pages::a4Size.width() - 60, Pages::a4Size.height() - 126);
constexpr double heightOfWideCell = 330;
constexpr std::size_t lanesInARow = 3;

QFont handoutFont() {
    return withPixelSize(Pages::font(), SlideLayout::textSize);
}

bool isWide(const SlideFrame& frame) {
    return !frame.panels.empty() || frame.title.size() > 60 || !frame.text.isEmpty() ||
           !frame.answer.isEmpty() ||
           (frame.kind != FrameKind::Run && frame.kind != FrameKind::Puzzle);
}

double heightOfTitle(const SlideFrame& frame, double width) {
    return wrappedHeight(frame.title, bold(handoutFont()), width);
}

/// With room for the whole of the search's code, so that its undo is never left out.
double leastHeightOf(const SlideFrame& frame) {
    constexpr double forSentence = 70;
    const double width = roomOnPage.width() - 12;
    double ofPicture = frame.kind == FrameKind::Text ? 24
                       : frame.lanes.size() > lanesInARow || frame.panels.size() > 1
                           ? 1.5 * heightOfWideCell
                           : heightOfWideCell;
    if (std::ranges::count(frame.panels, Panel::Code) > 0)
        ofPicture = std::max(ofPicture,
                             forSentence + static_cast<double>(frame.panels.size()) *
                                               excerptHeight(frame.trace->listing, handoutFont()));
    return ofPicture + heightOfTitle(frame, width) + heightOfWords(frame, handoutFont(), width);
}

void paintPicture(QPainter& painter, const QRectF& area, SlideFrame frame, const Theme& theme) {
    // What would need smaller type is left out.
    frame.showsCalls = false;
    if (std::min(area.width(), area.height()) < 24.0 * frame.moment.board.n + 44)
        frame.moment.board.labels.clear();
    if (const std::vector<Standings::Lane> lanes = frame.lanes; lanes.size() > lanesInARow) {
        const auto middle = lanes.begin() + (std::ssize(lanes) + 1) / 2;
        frame.lanes.assign(lanes.begin(), middle);
        paintSlideMain(painter, area.adjusted(0, 0, 0, -area.height() / 2), frame, theme);
        frame.lanes.assign(middle, lanes.end());
        return paintSlideMain(painter, area.adjusted(0, area.height() / 2, 0, 0), frame, theme);
    }
    const double forBoard = frame.panels.empty() ? area.width()
                            : !frame.trace->hasBoard
                                ? area.width() * .52
                                : std::min(area.height() + 22, area.width() * .38);
    paintSlideMain(painter, {area.topLeft(), QSizeF(forBoard, area.height())}, frame, theme);
    QRectF share(area.left() + forBoard, area.top(), area.width() - forBoard,
                 area.height() /
                     static_cast<double>(std::max<std::size_t>(1, frame.panels.size())));
    for (const Panel panel : frame.panels) {
        paintSlidePanel(painter, share, frame, panel, theme);
        share.translate(0, share.height());
    }
}

void paintCell(QPainter& painter, QRectF area, const SlideFrame& frame, bool withSentence,
               const Theme& theme) {
    const QFont font = handoutFont();
    const double line = lineHeight(font);
    painter.setFont(font);
    area.adjust(6, 0, -6, -10);
    painter.setFont(bold(font));
    painter.setPen(theme.text);
    const double spare =
        area.width() - QFontMetricsF(bold(font)).horizontalAdvance(frame.title) - 2;
    writeWrapped(painter, area.adjusted(isWide(frame) ? 0 : std::max(0.0, spare / 2), 0, 0, 0),
                 frame.title);
    area.setTop(area.top() + heightOfTitle(frame, area.width()) + 2);
    painter.setFont(font);
    paintSlideWords(painter, area, frame, theme);
    area.setTop(area.top() + heightOfWords(frame, font, area.width()));
    if (frame.kind == FrameKind::Text)
        return;
    const int lines = !withSentence ? 0 : area.width() < 300 ? 7 : area.width() < 500 ? 5 : 3;
    QRectF words = area.adjusted(0, area.height() - lines * line, 0, 0);
    paintPicture(painter, {area.topLeft(), words.topRight()}, frame, theme);
    for (const auto& [text, color] :
         {std::pair(frame.moment.sentence.text, theme.text),
          {frame.moment.sentence.reason, theme.color(frame.moment.sentence.tone)},
          {frame.where, theme.muted}}) {
        if (!withSentence || text.isEmpty())
            continue;
        QRectF used;
        painter.setFont(font);
        painter.setPen(color);
        painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap | Qt::TextDontClip, text,
                         &used);
        words.setTop(used.bottom());
    }
}

} // namespace

Handout::Handout(const std::vector<const SlideFrame*>& frames, int perPage, bool withSentence)
    : withSentence_(withSentence) {
    const int columns = perPage <= 3 ? 1 : perPage <= 8 ? 2 : 3;
    const int rows = (perPage + columns - 1) / columns;
    const QSizeF usual(roomOnPage.width() / columns, roomOnPage.height() / rows);
    QRectF last;
    for (const SlideFrame* frame : frames) {
        const QSizeF size =
            !isWide(*frame) ? usual
                            : QSizeF(roomOnPage.width(),
                                     std::max(frame->kind == FrameKind::Text ? 0 : usual.height(),
                                              leastHeightOf(*frame)));
        QRectF area(last.topRight(), size);
        if (area.right() > roomOnPage.right() + 1)
            area.moveTo(roomOnPage.left(), last.bottom());
        if (pages_.empty() || std::ssize(pages_.back()) == perPage ||
            area.bottom() > roomOnPage.bottom() + 1) {
            pages_.emplace_back();
            area.moveTo(roomOnPage.topLeft());
        }
        pages_.back().push_back({last = area, frame});
    }
}

void Handout::paint(QPainter& painter, int page, const Theme& theme) const {
    painter.save();
    Key key;
    for (const auto& [area, frame] : pages_[page]) {
        // What is taller than a page shrinks to fit one.
        const double scale = std::min(1.0, roomOnPage.height() / area.height());
        painter.save();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        paintCell(painter, {{}, area.size()}, *frame, withSentence_, theme);
        painter.restore();
        addToKey(key, keyOf(*frame, theme));
    }
    painter.setFont(handoutFont());
    paintKey(painter, {roomOnPage.bottomLeft(), QSizeF(roomOnPage.width(), 52)}, key, theme,
             Qt::AlignHCenter);
    painter.restore();
}

} // namespace nq
