#include "app/export/pages.h"

#include "app/paint/board_painter.h"
#include "app/paint/chart_painter.h"
#include "app/paint/tree_painter.h"
#include "app/playback/time_limit.h"
#include "app/playback/wording.h"
#include "app/study/failure.h"
#include "app/study/reach.h"
#include "app/study/tree_model.h"

#include <QGuiApplication>

namespace nq {
namespace {

constexpr QSize boardSize(600, 680);
constexpr QSize wideSize(1280, 560);
constexpr QSize slideSize(1280, 720);
/// A4, at the 96 pixels an inch of everything else here.
constexpr QSize handoutSize(794, 1123);

struct Shot {
    Moment moment;
    QString caption;
};

QFont pageFont() {
    return withPixelSize(QGuiApplication::font(), 15);
}

QString whichStep(const Problem& problem, Count step) {
    return Pages::tr("%1 · step %2").arg(Wording::summary(problem), grouped(step));
}

std::shared_ptr<Index> indexFor(const Problem& problem, const std::shared_ptr<Index>& atHand) {
    return atHand && atHand->problem() == problem ? atHand : std::make_shared<Index>(problem);
}

void refuseIfTooMany(Count steps) {
    if (steps > ExportRequest::mostSteps) {
        throw Failure(Pages::tr("An export holds at most %1. Choose a shorter range.")
                          .arg(Wording::steps(ExportRequest::mostSteps)));
    }
}

std::vector<Shot> shotsOf(const ExportRequest& request, const Supervision& supervision) {
    std::vector<Shot> shots;
    refuseIfTooMany(std::max(std::ssize(request.bookmarks), request.count.value_or(0)));
    std::shared_ptr<Index> index = request.index;
    for (const Bookmark& bookmark : request.bookmarks) {
        index = indexFor(bookmark.problem, index);
        if (const std::optional<Search> search = reachStep(*index, bookmark.step, supervision))
            shots.push_back({{index->rules(), search->step()}, bookmark.caption});
    }
    if (!request.bookmarks.empty())
        return shots;

    index = indexFor(request.problem, index);
    const bool many = request.holdsManySteps();
    std::optional<Search> search =
        reachStep(*index, many ? request.from.value_or(1) : request.from, supervision);
    for (const Count count = request.count.value_or(many ? noLimit : 1); search; search->next()) {
        shots.push_back({{index->rules(), search->step()}, {}});
        refuseIfTooMany(std::ssize(shots));
        if (search->finished() || std::ssize(shots) == count)
            break;
    }
    return shots;
}

/// From the top: the caption, the board, the sentence, and which step this is.
void paintShot(QPainter& painter, QRectF area, const Shot& shot, const ExportRequest& request,
               const Theme& theme) {
    const double unit = std::min(area.height() / 36, area.width() / 26);
    const auto line = [&](const QRectF& rect, const QString& text, const QFont& font,
                          const QColor& color) {
        painter.save();
        painter.setFont(fitted(font, text, rect.width()));
        painter.setPen(color);
        painter.drawText(rect, Qt::AlignCenter, text);
        painter.restore();
    };
    const auto takeBottom = [&](double height) {
        area.setBottom(area.bottom() - height);
        return QRectF(area.left(), area.bottom(), area.width(), height);
    };
    area.adjust(unit * .5, unit * .4, -unit * .5, -unit * .4);
    if (!request.bookmarks.empty()) {
        line({area.topLeft(), QSizeF(area.width(), unit * 2.8)}, shot.caption.simplified(),
             bold(withPixelSize(painter.font(), unit * 1.5)), theme.text);
        area.setTop(area.top() + unit * 2.8);
    }
    const Moment& moment = shot.moment;
    if (request.withSentence) {
        line(takeBottom(std::max(16.0, unit * 1.5)),
             whichStep(moment.problem(), moment.step().number()),
             withPixelSize(painter.font(), std::max(11.0, unit * .7)), theme.muted);
        paintSentence(painter, takeBottom(std::max(42.0, unit * 3.6)), Narrator::tell(moment),
                      theme);
    }
    paintBoard(painter, BoardGeometry::fit(area, moment.problem().n, std::round(unit * 1.5)),
               BoardScene::of(moment), theme);
}

void composeBoards(Pages& pages, const ExportRequest& request, const Supervision& supervision) {
    const std::vector<Shot> shots = shotsOf(request, supervision);
    const int perPage = request.perPage;
    pages.size = request.withSentence ? boardSize : QSize(boardSize.width(), boardSize.width());
    if (request.type == FileType::Pdf)
        pages.size = perPage == 1 ? slideSize : handoutSize;
    pages.count = static_cast<int>((shots.size() + perPage - 1) / perPage);
    for (int i = 0; i < std::ssize(shots); ++i) {
        if (shots[i].moment.shows(Kind::Solution) || !request.bookmarks.empty() ||
            i + 1 == std::ssize(shots))
            pages.highlights.push_back(i);
    }

    const int margin = perPage == 1 ? 0 : 36;
    const QRectF area = QRect({}, pages.size).adjusted(margin, margin, -margin, -margin);
    const int columns = perPage <= 3 ? 1 : perPage <= 8 ? 2 : 3;
    const int rows = (perPage + columns - 1) / columns;
    const QSizeF cell(area.width() / columns, area.height() / rows);
    pages.paintContents = [=, theme = pages.theme](QPainter& painter, int page) {
        for (int i = 0; i < perPage && page * perPage + i < std::ssize(shots); ++i) {
            const auto [row, column] = std::div(i, columns);
            const QPointF corner =
                area.topLeft() + QPointF(column * cell.width(), row * cell.height());
            paintShot(painter, QRectF(corner, cell).adjusted(0, 0, 0, -margin / 2.0),
                      shots[page * perPage + i], request, *theme);
        }
    };
}

void composeTree(Pages& pages, const ExportRequest& request, std::chrono::milliseconds patience,
                 const Supervision& supervision) {
    const Problem& problem = request.problem;
    const Theme* theme = pages.theme;
    const std::shared_ptr<Index> shared = indexFor(problem, request.index);
    Index& index = *shared;
    const TimeLimit limit(patience, supervision.stop);
    Count steps = measure(index, {limit.token(), supervision.progress}).tally.steps;
    const std::optional<Search> shown = reachStep(index, request.from.value_or(steps), supervision);
    if (!shown)
        return;
    const Count step = shown->step().number();
    steps = std::max(steps, step);
    pages.size = wideSize;
    QRectF area = QRect({}, wideSize).adjusted(24, 24, -24, -44);
    if (request.withSentence)
        pages.footer = whichStep(problem, step);

    if (!applies(problem, Feature::Tree)) {
        pages.paintContents = [=, conflicts = conflictHistory(problem)](QPainter& painter, int) {
            paintConflicts(painter, {area, conflicts, painter.font()}, conflicts, step, *theme);
        };
        return;
    }
    const bool small =
        index.seek(Goal::step(steps))->step().tally.placements <= placementsOfSmallRun;
    const StepSpan span = StepSpan::whole(steps);
    const Outline tree = outline(index, steps, [&](const Branch& branch) {
        return small || BarsLayout::needsChildren(branch, span, area.width());
    });
    const int levels = treeLevels(problem);
    if (small) {
        const NodesLayout layout = NodesLayout::forWidth(tree, area.width());
        pages.paintContents = [=](QPainter& painter, int) {
            paintNodes(painter, area, tree, layout, NodesViewport::fit(area, layout, levels), step,
                       *theme);
        };
        return;
    }
    area.setLeft(area.left() + bandNamesWidth(pageFont()));
    pages.paintContents = [=](QPainter& painter, int) {
        const BarsLayout layout(area, span, tree, levels, 16);
        paintBandNames(painter, layout, problem, *theme);
        paintBars(painter, tree, layout, step, *theme);
        paintBarsAtStep(painter, tree, layout, step, *theme);
    };
}

void composeGrowth(Pages& pages, Mode mode, std::chrono::milliseconds patience,
                   const Supervision& supervision) {
    GrowthTable table;
    computeGrowth(mode, patience / 10, supervision.stop, [&](const GrowthPoint& point) {
        table.push_back(point);
        supervision.proceed(static_cast<double>(point.n) / maxN);
    });
    pages.size = slideSize;
    pages.paintContents = [table, theme = pages.theme](QPainter& painter, int) {
        const QRect area = QRect({}, slideSize).adjusted(12, 12, -12, -12);
        paintGrowth(painter, {area, table, painter.font()}, table, *theme);
    };
}

} // namespace

std::optional<Pages> Pages::of(const ExportRequest& request, std::chrono::milliseconds patience,
                               const Supervision& supervision) {
    Pages pages;
    pages.theme = request.dark ? &Theme::dark() : &Theme::light();
    switch (request.subject) {
    case Subject::Board: composeBoards(pages, request, supervision); break;
    case Subject::Tree: composeTree(pages, request, patience, supervision); break;
    case Subject::Growth: composeGrowth(pages, request.problem.mode, patience, supervision); break;
    }
    return supervision.stop.stop_requested() ? std::nullopt : std::optional(pages);
}

void Pages::paint(QPainter& painter, int page) const {
    painter.fillRect(QRect({}, size), theme->card);
    painter.setFont(pageFont());
    paintContents(painter, page);
    painter.setPen(theme->muted);
    painter.drawText(QRect({}, size).adjusted(0, 0, 0, -12), Qt::AlignHCenter | Qt::AlignBottom,
                     footer);
}

QImage Pages::image(int page, double pixelRatio) const {
    QImage picture(size * pixelRatio, QImage::Format_ARGB32_Premultiplied);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(painter, page);
    painter.end();
    return picture.convertToFormat(QImage::Format_RGB32);
}

} // namespace nq
