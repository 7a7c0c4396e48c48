// The pages that show boards: a picture, slides, a handout or the frames of an animation.
#include "app/algorithms/computed_trace.h"
#include "app/algorithms/problem_wording.h"
#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/lecture/export/pages.h"
#include "app/paint/board_painter.h"
#include "app/paint/sentence_painter.h"
#include "app/paint/sprites.h"
#include "app/paint/text.h"
#include "app/run/reach.h"

#include <cmath>

namespace nq {

namespace {

constexpr QSize boardSize(600, 680);
/// A4, at the 96 pixels an inch of everything else here.
constexpr QSize handoutSize(794, 1123);

struct Shot {
    Problem problem;
    Moment moment;
    QString caption;
};

void refuseIfTooMany(Count steps) {
    if (steps > ExportRequest::mostSteps) {
        throw Failure(Pages::tr("An export holds at most %1. Choose a shorter range.")
                          .arg(Wording::steps(ExportRequest::mostSteps)));
    }
}

std::vector<Shot> shotsOf(const ExportRequest& request, const Supervision& supervision) {
    std::vector<Shot> shots;
    refuseIfTooMany(std::max(std::ssize(request.bookmarks), request.count.value_or(0)));
    SharedTrace trace = request.trace;
    for (const Bookmark& bookmark : request.bookmarks) {
        trace = ComputedTrace::of(bookmark.problem, request.dialect, trace);
        if (const std::unique_ptr<Walker> walker =
                reachStepOrEnd(*trace, bookmark.step, supervision))
            shots.push_back({trace->problem, trace->moment(walker->step(), {}), bookmark.title()});
    }
    if (!request.bookmarks.empty())
        return shots;

    trace = ComputedTrace::of(request.problem, request.dialect, trace);
    const bool many = request.holdsManySteps();
    const std::unique_ptr<Walker> walker =
        reachStep(*trace, many ? request.from.value_or(1) : request.from, supervision);
    for (const Count count = request.count.value_or(many ? noLimit : 1); walker;) {
        shots.push_back({trace->problem, trace->moment(walker->step(), {}), {}});
        refuseIfTooMany(std::ssize(shots));
        if (std::ssize(shots) == count || !walker->next())
            break;
    }
    return shots;
}

/// From the top: the caption, the board, the sentence, and which step this is.
void paintShot(QPainter& painter, QRectF area, const Shot& shot, const ExportRequest& request,
               const Theme& theme) {
    const double unit = std::min(area.height() / 36, area.width() / 26);
    const auto takeBottom = [&](double height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.left(), area.bottom(), area.width(), height);
    };
    area.adjust(unit * .5, unit * .4, -unit * .5, -unit * .4);
    if (!request.bookmarks.empty()) {
        const double height = std::max(30.0, unit * 2.8);
        paintCaption(painter, {area.topLeft(), QSizeF(area.width(), height)}, shot.caption, theme);
        area.setTop(area.top() + height);
    }
    const Moment& moment = shot.moment;
    if (request.withSentence) {
        const QString which = ProblemWording::whichStep(shot.problem, moment.step.number());
        const QFont small = withPixelSize(painter.font(), std::max(11.0, unit * .7));
        stampText(painter, takeBottom(std::max(16.0, unit * 1.5)), which,
                  fitted(small, which, area.width()), theme.muted);
        paintSentence(painter, takeBottom(std::max(42.0, unit * 3.6)), moment.sentence, theme);
    }
    paintBoard(painter,
               BoardGeometry::fit(area, shot.problem.n, std::round(unit * 1.5), 1,
                                  moment.board.coordinates),
               moment.board, theme);
}

} // namespace

void Pages::composeBoards(const ExportRequest& request, const Supervision& supervision) {
    const std::vector<Shot> shots = shotsOf(request, supervision);
    const int perPage = request.perPage;
    size = request.withSentence ? boardSize : QSize(boardSize.width(), boardSize.width());
    if (request.type == FileType::Pdf)
        size = perPage == 1 ? slideSize : handoutSize;
    numbered = perPage > 1;
    count = static_cast<int>((shots.size() + perPage - 1) / perPage);
    for (int i = 0; i < std::ssize(shots); ++i) {
        if (shots[i].moment.shows(Kind::Solution) || !request.bookmarks.empty() ||
            i + 1 == std::ssize(shots))
            highlights.push_back(i);
    }

    const int margin = perPage == 1 ? 0 : 36;
    const QRectF area = QRect({}, size).adjusted(margin, margin, -margin, -margin);
    const int columns = perPage <= 3 ? 1 : perPage <= 8 ? 2 : 3;
    const int rows = (perPage + columns - 1) / columns;
    const QSizeF cell(area.width() / columns, area.height() / rows);
    paintContents = [=, colors = theme](QPainter& painter, int page) {
        for (int i = 0; i < perPage && page * perPage + i < std::ssize(shots); ++i) {
            const auto [row, column] = std::div(i, columns);
            const QPointF corner =
                area.topLeft() + QPointF(column * cell.width(), row * cell.height());
            paintShot(painter, QRectF(corner, cell).adjusted(0, 0, 0, -margin / 2.0),
                      shots[page * perPage + i], request, *colors);
        }
    };
}

} // namespace nq
