// The pages that show steps: a picture, slides, a handout or the frames of an animation.
#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/lecture/export/handout.h"
#include "app/lecture/export/pages.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/board_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/run/blocking_seek.h"

namespace nq {
namespace {

using FramesBySlide = std::vector<std::pair<QString, std::vector<SlideFrame>>>;

constexpr QSize boardSize(600, 680);

/// The request's range of steps, as a slide.
Slide slideOfRange(const ExportRequest& request, const ProgressAndStop& progress) {
    const SharedTrace trace = request.run(progress.stop);
    const bool many = request.holdsManySteps();
    const std::unique_ptr<Walker> walker =
        reachStep(*trace, many ? request.from.value_or(1) : request.from, progress);
    const Count first = walker ? walker->step().number() : 1;
    Place place;
    place.page = request.recording ? PageKind::Code : PageKind::Watch;
    std::tie(place.problem, place.step, place.codeOptions, place.tree.form, place.recording) =
        std::tie(request.problem, first, request.codeOptions, request.treeForm, request.recording);
    if (request.showsFrames())
        place.panel = request.subject == Subject::Tree ? Panel::Tree : Panel::Code;
    return {place, first - 1 +
                       std::min<Count>(request.count.value_or(many ? noLimit : 1),
                                       SlideFrame::mostOfASlide + 1)};
}

FramesBySlide framesOf(const ExportRequest& request, const ProgressAndStop& progress) {
    if (request.slides.empty()) {
        const Slide slide = slideOfRange(request, progress);
        // A web page has room for both.
        const bool addsTree = request.type == FileType::Html && slide.place->panel != Panel::Tree;
        return {{request.recording ? tr("A recording") : ProblemWording::summary(request.problem),
                 SlideFrame::allOf(slide, progress,
                                   addsTree ? std::vector{Panel::Tree} : std::vector<Panel>())}};
    }
    FramesBySlide slides;
    std::size_t total = 0;
    for (const Slide& slide : request.slides) {
        if (!progress.proceed(static_cast<double>(slides.size()) /
                              static_cast<double>(request.slides.size())) &&
            !slides.empty())
            break;
        Slide shown = slide;
        if (request.onePerSlide && slide.place)
            shown.place = slide.end();
        const bool hasChart =
            slide.isOn(PageKind::Growth) && slide.place->problem.mode == request.problem.mode;
        std::vector<SlideFrame> frames =
            SlideFrame::allOf(shown, progress, {}, hasChart ? request.growth : GrowthTable());
        if (request.onePerSlide && !frames.empty())
            frames.erase(frames.begin(), frames.end() - 1);
        slides.emplace_back(slide.name(), std::move(frames));
        for (SlideFrame& frame : slides.back().second) {
            if (request.slides.size() > 1)
                frame.numberAs(std::ssize(slides), std::ssize(request.slides));
        }
        total += slides.back().second.size();
        if (total > ExportRequest::mostSteps)
            throw Failure(tr("An export holds at most %1, and these slides have more.")
                              .arg(Wording::steps(ExportRequest::mostSteps)));
    }
    return slides;
}

/// From the top: the board, the sentence, and which step this is.
void paintBoardAlone(QPainter& painter, QRectF area, const SlideFrame& frame, bool withSentence,
                     const Theme& theme) {
    const double unit = std::min(area.height() / 36, area.width() / 26);
    const auto takeBottom = [&](double height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.left(), area.bottom(), area.width(), height);
    };
    area.adjust(unit * .5, unit * .4, -unit * .5, -unit * .4);
    if (withSentence) {
        stampText(painter, takeBottom(unit * 1.5), frame.where,
                  fitted(withPixelSize(painter.font(), unit * .7), frame.where, area.width()),
                  theme.muted);
        paintSentence(painter, takeBottom(unit * 3.6), frame.moment.sentence, theme);
    }
    if (frame.trace && !frame.trace->hasBoard)
        return paintSlideMain(painter, area, frame, theme);
    const BoardScene& board = frame.moment.board;
    paintBoard(painter,
               BoardGeometry::fit(area, board.n, std::round(unit * 1.5), 1, board.coordinates),
               board, theme);
}

} // namespace

void Pages::composeBoards(const ExportRequest& request, const ProgressAndStop& progress) {
    slides = std::make_shared<FramesBySlide>(framesOf(request, progress));
    std::vector<const SlideFrame*> frames;
    for (const auto& [name, ofSlide] : *slides) {
        for (const SlideFrame& frame : ofSlide) {
            // On paper nothing is revealed, and of a race the result will do.
            if (request.perPage > 1 && (!frame.showsAnswer || (frame.kind == FrameKind::Race &&
                                                               &frame != &ofSlide.back())))
                continue;
            if (frame.moment.shows(Kind::Solution) || &frame == &ofSlide.back())
                highlights.push_back(static_cast<int>(frames.size()));
            frames.push_back(&frame);
        }
    }
    const int perPage = request.perPage;
    const bool asPresented = request.showsFrames() && !request.bare;
    const bool withSentence = request.withSentence && !request.bare;
    size = withSentence ? boardSize : QSize(boardSize.width(), boardSize.width());
    if (asPresented || (request.type == FileType::Pdf && !request.bare))
        size = perPage == 1 ? slideSize : a4Size;
    const bool hasTitleSlide =
        !frames.empty() && frames[0]->kind == FrameKind::Text && !frames[0]->title.isEmpty();
    title = request.title.isEmpty() || hasTitleSlide ? slides->front().first
                                                     : Slide{.title = request.title}.shownTitle();
    numbered = perPage > 1;
    if (numbered) {
        const Handout handout(frames, perPage, request.withSentence);
        count = handout.pageCount();
        paintContents = [handout, owner = slides, colors = theme](QPainter& painter, int page) {
            handout.paint(painter, page, *colors);
        };
        return;
    }
    count = static_cast<int>(frames.size());
    paintContents = [=, owner = slides, whole = size, colors = theme](QPainter& painter, int page) {
        if (asPresented)
            paintSlide(painter, whole, *frames[page], *colors);
        else
            paintBoardAlone(painter, QRect({}, whole), *frames[page], withSentence, *colors);
    };
}

} // namespace nq
