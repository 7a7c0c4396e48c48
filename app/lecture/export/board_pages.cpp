// The pages that show steps: a picture, slides, a handout or the frames of an animation.
#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/lecture/export/pages.h"
#include "app/lecture/stage_painter.h"
#include "app/paint/board_painter.h"
#include "app/paint/sentence_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/run/reach.h"

namespace nq {
namespace {

using StagedSlides = std::vector<std::pair<QString, std::vector<Stage>>>;

constexpr QSize boardSize(600, 680);

/// The request's range of steps, as a slide.
Slide slideOfRange(const ExportRequest& request, const Supervision& supervision) {
    const SharedTrace trace = ComputedTrace::of(request.problem, request.dialect, request.trace);
    const bool many = request.holdsManySteps();
    const std::unique_ptr<Walker> walker =
        reachStep(*trace, many ? request.from.value_or(1) : request.from, supervision);
    const Count first = walker ? walker->step().number() : 1;
    Slide slide{.problem = request.problem,
                .first = first,
                .last = first +
                        std::min<Count>(request.count.value_or(many ? noLimit : 1),
                                        Stage::mostOfASlide + 1) -
                        1,
                .dialect = request.dialect,
                .tree = {request.treeForm}};
    if (request.showsStages())
        slide.panel = request.subject == Subject::Tree ? Panel::Tree : Panel::Code;
    return slide;
}

StagedSlides stagesOf(const ExportRequest& request, const Supervision& supervision) {
    if (request.slides.empty()) {
        const Slide slide = slideOfRange(request, supervision);
        // A web page has room for both.
        const bool addsTree = request.type == FileType::Html && slide.panel != Panel::Tree;
        return {{ProblemWording::summary(request.problem),
                 Stage::allOf(slide, supervision,
                              addsTree ? std::vector{Panel::Tree} : std::vector<Panel>())}};
    }
    StagedSlides slides;
    std::size_t total = 0;
    for (const Slide& slide : request.slides) {
        slides.emplace_back(slide.name(), Stage::allOf(slide, supervision, {},
                                                       slide.problem.mode == request.problem.mode
                                                           ? request.growth
                                                           : GrowthTable()));
        for (Stage& stage : slides.back().second) {
            if (request.slides.size() > 1)
                stage.numberAs(std::ssize(slides), std::ssize(request.slides));
        }
        total += slides.back().second.size();
        if (total > ExportRequest::mostSteps)
            throw Failure(Pages::tr("An export holds at most %1, and these slides have more.")
                              .arg(Wording::steps(ExportRequest::mostSteps)));
    }
    return slides;
}

/// From the top: the board, the sentence, and which step this is.
void paintBoardAlone(QPainter& painter, QRectF area, const Stage& stage, bool withSentence,
                     const Theme& theme) {
    const double unit = std::min(area.height() / 36, area.width() / 26);
    const auto takeBottom = [&](double height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.left(), area.bottom(), area.width(), height);
    };
    area.adjust(unit * .5, unit * .4, -unit * .5, -unit * .4);
    if (withSentence) {
        stampText(painter, takeBottom(unit * 1.5), stage.where,
                  fitted(withPixelSize(painter.font(), unit * .7), stage.where, area.width()),
                  theme.muted);
        paintSentence(painter, takeBottom(unit * 3.6), stage.moment.sentence, theme);
    }
    const BoardScene& board = stage.moment.board;
    paintBoard(painter,
               BoardGeometry::fit(area, board.n, std::round(unit * 1.5), 1, board.coordinates),
               board, theme);
}

/// On paper the words wrap, and keep a size of 9 points.
void paintHandoutCell(QPainter& painter, QRectF area, const Stage& stage, bool withSentence,
                      const Theme& theme) {
    painter.save();
    const QFont font = withPixelSize(painter.font(), StageLayout::textSize);
    const double line = lineHeight(font);
    area.adjust(6, 0, -6, -10);
    if (!stage.title.isEmpty()) {
        stampText(painter, {area.topLeft(), QSizeF(area.width(), line)},
                  QFontMetricsF(bold(font)).elidedText(stage.title, Qt::ElideRight, area.width()),
                  bold(font), theme.text);
        area.setTop(area.top() + line);
    }
    QRectF words = area.adjusted(0,
                                 area.height() - (!withSentence        ? 0
                                                  : area.width() < 300 ? 7
                                                                       : 5) *
                                                     line,
                                 0, 0);
    const QRectF picture(area.topLeft(), words.topRight());
    for (const auto& [text, color] :
         {std::pair(stage.moment.sentence.text, theme.text),
          {stage.moment.sentence.reason, theme.color(stage.moment.sentence.tone)},
          {stage.where, theme.muted}}) {
        QRectF used;
        painter.setFont(font);
        painter.setPen(color);
        if (!withSentence || text.isEmpty())
            continue;
        painter.drawText(words, Qt::AlignHCenter | Qt::TextWordWrap, text, &used);
        words.setTop(used.bottom());
    }
    const bool isWide =
        !stage.panels.empty() || stage.kind == SlideKind::Race || stage.kind == SlideKind::Growth;
    const QSizeF natural =
        isWide ? QSizeF(760, 380) : QSizeF(1, 1) * std::min(picture.width(), picture.height());
    const double scale =
        std::min(picture.width() / natural.width(), picture.height() / natural.height());
    painter.translate(picture.center() - QPointF(natural.width(), natural.height()) * scale / 2);
    painter.scale(scale, scale);
    const double forBoard = stage.panels.empty() ? natural.width() : 330;
    paintStageMain(painter, {0, 0, forBoard, natural.height()}, stage, theme);
    if (!stage.panels.empty())
        paintStagePanel(painter, {forBoard, 0, natural.width() - forBoard, natural.height()}, stage,
                        stage.panels.front(), theme);
    painter.restore();
}

void paintHandout(QPainter& painter, std::span<const Stage* const> stages,
                  const ExportRequest& request, const Theme& theme) {
    const QRectF area = QRect({}, Pages::a4Size).adjusted(30, 36, -30, -90);
    const int columns = request.perPage <= 3 ? 1 : request.perPage <= 8 ? 2 : 3;
    const int rows = (request.perPage + columns - 1) / columns;
    const QSizeF cell(area.width() / columns, area.height() / rows);
    Key key;
    for (int place = 0; const Stage* stage : stages) {
        const auto [row, column] = std::div(place++, columns);
        paintHandoutCell(
            painter, {area.topLeft() + QPointF(column * cell.width(), row * cell.height()), cell},
            *stage, request.withSentence, theme);
        addToKey(key, keyOf(*stage, theme));
    }
    painter.save();
    painter.setFont(withPixelSize(painter.font(), StageLayout::textSize));
    paintKey(painter, {area.bottomLeft(), QSizeF(area.width(), 52)}, key, theme, Qt::AlignHCenter);
    painter.restore();
}

} // namespace

void Pages::composeBoards(const ExportRequest& request, const Supervision& supervision) {
    slides = std::make_shared<StagedSlides>(stagesOf(request, supervision));
    std::vector<const Stage*> stages;
    for (const auto& [name, ofSlide] : *slides) {
        for (const Stage& stage : ofSlide) {
            if (stage.moment.shows(Kind::Solution) || &stage == &ofSlide.back())
                highlights.push_back(static_cast<int>(stages.size()));
            stages.push_back(&stage);
        }
    }
    const int perPage = request.perPage;
    const bool asPresented = request.showsStages() && !request.bare;
    const bool withSentence = request.withSentence && !request.bare;
    size = withSentence ? boardSize : QSize(boardSize.width(), boardSize.width());
    if (asPresented || (request.type == FileType::Pdf && !request.bare))
        size = perPage == 1 ? slideSize : a4Size;
    numbered = perPage > 1;
    count = static_cast<int>((stages.size() + perPage - 1) / perPage);
    paintContents = [=, owner = slides, whole = size, colors = theme](QPainter& painter, int page) {
        const std::span rest = std::span(stages).subspan(page * perPage);
        if (perPage > 1)
            paintHandout(painter, rest.first(std::min<std::size_t>(perPage, rest.size())), request,
                         *colors);
        else if (asPresented)
            paintStage(painter, whole, *rest.front(), *colors);
        else
            paintBoardAlone(painter, QRect({}, whole), *rest.front(), withSentence, *colors);
    };
}

} // namespace nq
